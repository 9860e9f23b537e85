"""One match as a state machine. Nothing here does I/O or reads a clock."""
