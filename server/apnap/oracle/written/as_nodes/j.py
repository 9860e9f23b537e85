"""Entries for cards under J."""

from __future__ import annotations

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.phrases.selectors import OPPONENTS
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Jolene, the Plunder Queen", "b7d1d7659819")
def jolene_the_plunder_queen() -> Ability:
    attack = On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL)
    return Triggered(attack, said("instructions", "The attacking player creates a Treasure token."))
