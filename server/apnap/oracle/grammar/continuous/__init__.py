"""Continuous, replacement and prevention effects, and the keywords made of them."""
