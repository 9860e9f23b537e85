"""The parts that abilities are made of, by topic."""
