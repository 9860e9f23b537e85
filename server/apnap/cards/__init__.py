"""Card data, the library of compiled cards, decks and formats."""
