"""Paragraphs that the grammar cannot read, restated in plainer words or written as nodes."""
