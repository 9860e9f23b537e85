"""From text to words, and from words to every reading that the grammar allows."""
