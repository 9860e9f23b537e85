"""What a game is made of: terms, cards, objects, events, and the kinds of node and ability."""
