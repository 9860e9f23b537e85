"""Cards with two faces or halves, or with a frame of their own (709 to 722)."""
