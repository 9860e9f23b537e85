"""The compiler from Oracle text to ability nodes."""
