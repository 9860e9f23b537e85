"""Cards and decks that need no download."""
