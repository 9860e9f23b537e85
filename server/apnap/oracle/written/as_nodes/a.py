"""Entries for cards under A."""

from __future__ import annotations

from apnap.engine.mechanics.spells.permissions import PayInstead
from apnap.engine.model.abilities import NO_COST, CastWay, Static
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Aluren", "d8dde892bad2")
def aluren() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, flash=True)
    return Static(
        EVERYONE, (PayInstead(said("spells", "creature spells with mana value 3 or less"), way),)
    )


@written("Ashiok, Dream Render", "d9d79b1635d5")
def ashiok_dream_render() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_SEARCH_UNPROMPTED),))


@written("Aven Mindcensor", "e4efb4550433")
def aven_mindcensor() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_TOP, amount=Num(4)),))
