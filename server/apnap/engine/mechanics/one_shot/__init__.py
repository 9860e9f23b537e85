"""One-shot effects (610) that are not keyword actions."""
