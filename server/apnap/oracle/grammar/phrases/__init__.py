"""What only names or measures: nouns, objects, players, amounts, conditions and durations."""
