"""Costs (118), what changes them, and activated abilities (602)."""
