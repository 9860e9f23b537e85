"""Static abilities (604), with the continuous, replacement and prevention effects they make."""
