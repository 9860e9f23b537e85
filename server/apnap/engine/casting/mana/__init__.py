"""Mana abilities and payment (106, 605)."""
