"""Entries for cards under L."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    COMMAND,
    CREATURE,
    EXILE,
    GRAVEYARD,
    LAND,
    LIBRARY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import CastWith
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Lavinia, Azorius Renegade", "21ae1660e104")
def lavinia_azorius_renegade() -> Ability:
    lands = CountOf(All(all_of(HasType(LAND), ControlledBy(Recall(Memory.RULED)))))
    dear = all_of(Non(HasType(CREATURE)), HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, lands))
    return Static(
        OPPONENTS, (Ruling(RuleKey.CANT_CAST, All(all_of(IsA(Sort.SPELL), dear), STACK)),)
    )


@written("Laelia, the Blade Reforged", "e4cfd5386399")
def laelia_the_blade_reforged() -> Ability:
    cards = All(IsA(Sort.CARD), ANYWHERE)
    exiled = Moves(cards, LIBRARY | GRAVEYARD, EXILE, batch=True, owner=YOU)
    return Triggered(exiled, AddCounters(THIS, PLUS_ONE))


@written("Longstalk Brawl", "f3dbe0f9bd5a")
def longstalk_brawl() -> Ability:
    mine = said("target", "target creature you control")
    theirs = said("target", "target creature you don't control")
    gift = Is(THIS, CastWith(ExtraCost.GIFT))
    return Spell(
        sequence(
            Choose(mine), Choose(theirs), If(gift, AddCounters(mine, PLUS_ONE)), Fight(mine, theirs)
        )
    )


@written("Leadership Vacuum", "9e48b5d0ca47")
def leadership_vacuum() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), ControlledBy(ACTOR)))
    back = Put(commanders, COMMAND, who=said("player", "target player"))
    return Spell(sequence(back, Draw(YOU, ONE)))
