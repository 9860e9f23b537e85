"""Entries for cards under O."""

from __future__ import annotations

from apnap.engine.mechanics.actions.search import ExilesFinds
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import NO_COST, CastWay, Spell, Static
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.kinds import Ability
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, NOWHERE
from apnap.engine.phrases.conditions import Not, at_least
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.selectors import OPPONENTS, YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Once Upon a Time", "1211f6459110")
def once_upon_a_time() -> tuple[Ability, ...]:
    first = Not(at_least(Noted(Note.HAS_CAST, YOU)))
    look = said(
        "instructions",
        "Look at the top five cards of your library. You may reveal a creature or land card from"
        " among them and put it into your hand. Put the rest on the bottom of your library in a"
        " random order.",
    )
    return CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, condition=first), Spell(look)


@written("Opposition Agent", "1900a1d483c1")
def controls_searches() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_UNDER_CONTROL),))


@written("Opposition Agent", "b36b5f1b6815")
def keeps_finds() -> Ability:
    permission = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Static(OPPONENTS, (ExilesFinds((permission,)),))
