"""Keyword actions (701) and keyword abilities (702)."""
