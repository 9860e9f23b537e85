"""The entries that no restatement can express, by their card's initial."""
