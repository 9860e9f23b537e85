"""Entries for cards under U."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, IsPlayed, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import END, UNTAP
from apnap.engine.phrases.amounts import Num, StatOf
from apnap.engine.phrases.conditions import TurnOf, at_least
from apnap.engine.phrases.durations import Soonest, UntilMove, UntilNext
from apnap.engine.phrases.event_patterns import dies
from apnap.engine.phrases.filters import all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.actions.as_costs import collect_evidence
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Ugin's Mastery", "1bd67a566df2")
def ugins_mastery() -> Ability:
    strong = at_least(StatOf(Stat.POWER, ATTACKERS), Num(6))
    turn = said("instructions", "You may turn a face-down creature you control face up.")
    return Triggered(While(said("event", "you attack"), strong), turn)


@written("Ulamog, the Defiler", "b8468af596d8")
def ulamog_the_defiler() -> Ability:
    toll = said(
        "ability",
        "Whenever ~ attacks, defending player sacrifices X permanents of their choice,"
        " where X is the number of +1/+1 counters on ~.",
    )
    return Keyword("annihilator", (toll,), "X")


@written("Umbra Mystic", "531c563bb661")
def umbra_mystic() -> Ability:
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(said("group", "permanents you control"))))
    return Static(auras, said("mod", "have umbra armor"))


@written("Undiscovered Paradise", "c2f50faf2056")
def undiscovered_paradise() -> Ability:
    returns = Ruling(RuleKey.RETURNS_AS_UNTAPPING, condition=TurnOf(YOU))
    later = Apply(THIS, (returns,), UntilNext(YOU, UNTAP, through=True))
    return Activated(
        said("cost", "{T}"), sequence(said("instructions", "Add one mana of any color."), later)
    )


@written("Unlucky Witness", "482ed3e97075")
def unlucky_witness() -> Ability:
    cards = ThisWay(Verb.EXILED)
    how = changed(PERMITTED, name=WayToCast.PERMITTED_THIS_WAY)
    lasts = Soonest((UntilNext(YOU, END), UntilMove(IsPlayed(cards))))
    exile = said("instructions", "Exile the top two cards of your library.")
    return Triggered(
        dies(THIS), sequence(exile, Apply(cards, (MayPlay(YOU, how, lands=True),), lasts))
    )


@written("Urgent Necropsy", "6ac1dc26d090")
def urgent_necropsy() -> tuple[Ability, ...]:
    evidence = changed(collect_evidence(0).parts[0], amount=StatOf(Stat.MANA_VALUE, OwnTargets()))
    destroy = said(
        "spell",
        "Destroy up to one target artifact, up to one target creature, up to one target"
        " enchantment, and up to one target planeswalker.",
    )
    return OwnCost(ChangeCost(FREE, more=True, aimed=True, parts=(evidence,))), destroy


@written("Urza's Rage", "411c56554a8d")
def urzas_rage() -> Ability:
    more, less = (
        DealDamage(THIS, Targeted(0), Num(10), preventable=False),
        DealDamage(THIS, Targeted(0), Num(3)),
    )
    return Spell(
        sequence(
            Choose(said("recipient", "any target")), If(cast_with(ExtraCost.KICKER), more, less)
        )
    )
