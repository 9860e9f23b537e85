"""Cards and checkpoints as versioned msgpack."""
