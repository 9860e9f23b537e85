"""Searches that do something with the cards that were not found."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Spell
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import EXILE, GRAVEYARD, LIBRARY
from apnap.engine.phrases.filters import Among, Non, OwnedBy, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.selectors import YOU, All
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Doomsday", "a61c539963a1")
def doomsday() -> Ability:
    search = said("instructions", "Search your library and graveyard for five cards.")
    rest = All(all_of(OwnedBy(YOU), Non(Among(PILE))), LIBRARY | GRAVEYARD)
    after = said(
        "instructions",
        "Put the rest on top of your library in any order. You lose half your life, rounded up.",
    )
    return Spell(sequence(search, Put(rest, EXILE), after))
