"""Keyword actions (701)."""
