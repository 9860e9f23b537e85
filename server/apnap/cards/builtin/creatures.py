"""Creatures that several decks play."""

from apnap.cards.builtin.building import (
    creature,
    taps_for,
)
from apnap.engine.model.terms import GREEN

LLANOWAR_ELVES = creature("Llanowar Elves", "{G}", "Elf Druid", (1, 1), taps_for(GREEN))
