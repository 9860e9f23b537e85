"""Effects on how spells are cast, what they cost, and their copies (601, 707.10)."""
