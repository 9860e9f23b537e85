"""All that happens outside a match: identities, decks, tables, the queue and ratings."""
