"""The nodes that act, a file to a mechanic. The folders follow the rule book."""
