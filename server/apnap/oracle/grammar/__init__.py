"""The rules of the grammar, a file to a topic. `docs/adding-cards.md` lists the categories."""
