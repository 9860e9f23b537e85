"""All that the server keeps in Redis."""
