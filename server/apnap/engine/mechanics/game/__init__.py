"""Effects on the game as a whole: how it begins and ends, its turns, and designations."""
