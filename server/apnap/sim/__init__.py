"""Games in this process: between bots, in batches, for search and for learning."""
