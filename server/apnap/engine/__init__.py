"""The rules of Magic: no I/O, no clock, no card names."""
