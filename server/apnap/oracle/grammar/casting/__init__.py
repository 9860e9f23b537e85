"""Costs, mana, activated abilities, ways to cast, and card layouts."""
