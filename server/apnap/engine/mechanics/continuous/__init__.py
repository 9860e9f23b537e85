"""Continuous effects (611), by what they change."""
