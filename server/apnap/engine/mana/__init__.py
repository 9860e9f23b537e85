"""Mana: costs, production and payment (rules 106, 605)."""
