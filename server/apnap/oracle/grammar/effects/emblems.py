"""Emblems (114)."""

from __future__ import annotations

from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.model.abilities import Activated, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.node import changed
from apnap.engine.model.terms import COMMAND
from apnap.engine.phrases.selectors import ACTOR
from apnap.oracle.grammar.sentences.clauses import act

# Emblems (114) and the Ring (701.54)


@act("get an emblem with <token abilities>")
def emblem(abilities: tuple[Ability, ...]) -> Effect | None:
    if not all(isinstance(ability, (Static, Triggered, Activated)) for ability in abilities):
        return None
    working = tuple([changed(ability, zone=COMMAND) for ability in abilities])
    return GetEmblem(ACTOR, Face("Emblem", abilities=working))
