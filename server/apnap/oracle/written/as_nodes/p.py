"""Entries for cards under P."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES, AddTypes
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.one_shot.exiling import ExileUntil
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.model.abilities import Static, Triggered
from apnap.engine.model.kinds import Ability
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import ANYWHERE
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.event_patterns import enters
from apnap.engine.phrases.selectors import THIS, YOU
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Planar Nexus", "fe22203bb239")
def planar_nexus() -> Ability:
    nonbasic = sorted(set(LAND_TYPES) - set(BASIC_LAND_TYPES))
    return Static(THIS, (AddTypes(0, tuple(nonbasic)),), zone=ANYWHERE)


@written("Palace Jailer", "2a562a778d63")
def palace_jailer() -> Ability:
    creature = said("target", "target creature an opponent controls")
    crowned = said("event", "an opponent becomes the monarch")
    return Triggered(enters(THIS), ExileUntil(creature, ends=crowned))


@written("Phyrexian Dreadnought", "4bee8218e7e3")
def phyrexian_dreadnought() -> Ability:
    twelve = UseTotal(
        Spending.SACRIFICE, said("group", "creatures you control"), Stat.POWER, Num(12)
    )
    return Triggered(enters(THIS), Attempt(Pay(paying(twelve)), otherwise=Sacrifice(YOU, THIS)))
