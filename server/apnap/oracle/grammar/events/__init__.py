"""Trigger conditions, and the triggered abilities (603) that are made of them."""
