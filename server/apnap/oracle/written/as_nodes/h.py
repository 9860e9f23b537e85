"""Entries for cards under H."""

from __future__ import annotations

from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.terms import EXILE
from apnap.engine.phrases.amounts import Num, Tally
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.references import SUBJECT
from apnap.engine.phrases.selectors import EVERYONE, THIS
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Hidetsugu Consumes All // Vessel of the All-Consuming", "c34574aa98d1")
def hidetsugu_consumes_all() -> Ability:
    dealt = Tally(On(EventKind.DAMAGE, SUBJECT, THIS), total=True)
    return Triggered(
        On(EventKind.DAMAGE, EVERYONE, THIS), LoseGame(SUBJECT), at_least(dealt, Num(10))
    )


@written("Halo Forager", "073edabffc3e")
def halo_forager() -> Ability:
    card = said("object", "target instant or sorcery card with mana value X from a graveyard")
    casting = Attempt(CastNow(card, FREE_CAST.provided(spent_to=EXILE)))
    paid = changed(
        said("instructions", "You may pay {X}."), then=Reflexive(Triggered(WhenDone(), casting))
    )
    return Triggered(THIS_ENTERS, paid)
