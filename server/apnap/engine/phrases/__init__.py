"""The nodes that only read: amounts, filters, selectors, conditions, patterns and durations."""
