"""Effects that add mana, and the strings attached to it (106)."""
