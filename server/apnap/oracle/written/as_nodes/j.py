"""Entries for cards under J."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.abilities import Activated, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.phrases.filters import OwnedBy
from apnap.engine.phrases.players import HighestOf
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, Those
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Jace's Archivist", "f1561c2c9bf9")
def jaces_archivist() -> Ability:
    most = HighestOf(EVERYONE, CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))))
    return Activated(
        said("cost", "{U}, {T}"),
        sequence(said("instructions", "Each player discards their hand."), Draw(EVERYONE, most)),
    )


@written("Jolene, the Plunder Queen", "b7d1d7659819")
def jolene_the_plunder_queen() -> Ability:
    attack = On(EventKind.ATTACK, source=OPPONENTS, once_per=Per.ALL)
    return Triggered(attack, said("instructions", "The attacking player creates a Treasure token."))
