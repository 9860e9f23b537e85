"""Scenarios: a board, a script and the expected outcome, played through the real engine."""
