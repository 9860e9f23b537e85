"""What a seat may know of a game (400.2)."""
