"""Replacement effects (614) and prevention effects (615)."""
