"""The rules of drafts, sealed pools and their decks. No I/O, and no clock."""
