"""Keyword abilities (702), by when they matter."""
