"""Entries for cards under M."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged, EnterWith
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import CastWay, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import GRAVEYARD, NOWHERE
from apnap.engine.phrases.amounts import StatOf
from apnap.engine.phrases.event_patterns import dies
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.selectors import THIS, YOU, Within
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Mosswood Dreadknight // Dread Whispers", "e0e1e298231e")
def mosswood_dreadknight() -> Ability:
    adventure = MayPlay(YOU, spells=HasSubtype("Adventure"))
    lasts = said("duration", "until the end of your next turn")
    return Triggered(dies(THIS), Apply(Within(THIS, GRAVEYARD), (adventure,), lasts))


@written("Molten Exhale", "35159a2d1ace")
def molten_exhale() -> tuple[Ability, ...]:
    way = CastWay(WayToCast.FLASH, NOWHERE, extra=said("cost act", "behold a Dragon"), flash=True)
    return way, said("spell", "~ deals 4 damage to target creature or planeswalker.")


@written("Master Biomancer", "68f19c94b09e")
def master_biomancer() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.POWER, THIS))
    mutant = EnterChanged((AddTypes(0, ("Mutant",)),))
    return own(
        AsEnters(said("group", "each other creature you control"), sequence(counters, mutant))
    )
