"""Cards with a frame of their own (709 to 722)."""
