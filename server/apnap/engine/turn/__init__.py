"""The course of a game: its opening (103), its steps (500), priority (117) and loops (732)."""
