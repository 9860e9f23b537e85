"""One-shot instructions (608.2c), and the keywords that stand for them."""
