"""Text about the turn structure, the outcome of the game, and chance."""
