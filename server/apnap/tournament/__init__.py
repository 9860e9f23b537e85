"""The rules of tournaments: pairings, standings and brackets. No I/O, and no clock."""
