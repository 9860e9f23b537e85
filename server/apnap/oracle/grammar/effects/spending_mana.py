"""What mana may be spent on (106.6), and mana that is left unspent (106.4)."""

from apnap.engine.casting.mana.unspent import KeepsMana, Unspent
from apnap.engine.mechanics.actions.performing import Performed
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, LoseMana
from apnap.engine.mechanics.mana.restrictions import (
    KeptUntil,
    NotForGeneric,
    SpendOnly,
    SpendOnX,
    WhenSpent,
)
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Amount, Effect, Filter
from apnap.engine.model.mana_pool import ManaRider
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, CLEANUP, COLORLESS, END_COMBAT, RED, STACK
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, All
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.trees import contains, rewrite

# Strings attached (106.6)


def _spells(noun: Noun) -> Filter | None:
    return noun.what() if noun.zone == STACK else None


rule("spells", "[a|an] <noun>")(_spells)
rule("spells", "<spells> or (a|an) <one>")(lambda a, b: _spells(b) and any_of(a, b.what()))
rule("mana use", "cast <spells>")(SpendOnly)
rule("mana use", "activate <abilities>")(lambda kind: SpendOnly(abilities=kind))
rule("mana use", "cast <spells> or [to] activate <abilities>")(SpendOnly)
rule("mana use", "activate <abilities> or [to] cast <spells>")(lambda a, s: SpendOnly(s, a))
rule("rider", "spend this mana only to <mana use>")(lambda only: (only,))
rule("rider", "this mana can't be spent to <mana use>")(lambda use: (changed(use, forbids=True),))
_UNCOUNTERABLE = (Ruling(RuleKey.CANT_BE_COUNTERED),)
rule("rider", "spend this mana only to cast <spells> , and that spell can't be countered")(
    lambda spells: (SpendOnly(spells), WhenSpent(spells, _UNCOUNTERABLE))
)
rule("rider", "if that mana is spent on <spells> , that spell can't be countered")(
    lambda spells: (WhenSpent(spells, _UNCOUNTERABLE),)
)
rule("rider", "if that mana is spent on <spells> , it gains haste [<:until end of turn>]")(
    lambda spells, ends: (
        WhenSpent(spells, (Grant((Keyword("haste"),)),), THIS_TURN if ends else None),
    )
)
rule("rider", "until end of <:turn|combat> , you don't lose this mana as steps [and phases] end")(
    lambda end: (KeptUntil(CLEANUP if end == "turn" else END_COMBAT),)
)


@rule("rider", "when (you spend this mana|that mana is spent) to cast <spells> , <statement>")
def when_spent(spells: Filter, effect: Effect) -> tuple[ManaRider, ...] | None:
    if contains(effect, Target):
        return None
    return (WhenSpent(spells, ability=Triggered(On(EventKind.CAST, All(spells, STACK)), effect)),)


@rule("sentences", "<sentences> <rider> .")
def with_rider(earlier: Sentences, riders: tuple[ManaRider, ...]) -> Sentences | None:
    last = rewrite(earlier[-1], AddMana, lambda add: changed(add, riders=add.riders + riders))
    return (*earlier[:-1], last) if contains(last, AddMana) else None


@rule("keyword", "firebending <figure> [, where X is <amount>]")
def firebending(count: Amount, x: Amount | None) -> Keyword | None:
    """Rule 702.189a."""
    if isinstance(count, Num) == (x is not None):
        return None
    fire = AddMana(YOU, ((RED,),), amount=x or count, riders=(KeptUntil(END_COMBAT),))
    bend = sequence(fire, Performed(EventKind.FIREBEND))  # 702.189b
    return Keyword("firebending", (Triggered(On(EventKind.ATTACK, THIS), bend),), count.text())


phrases("rider", {"spend this mana only on costs that contain {X}": (SpendOnX(),)})
rule("spells", "<spells> <cast from>")(all_of)
phrases("spells", {"your commander": all_of(IsA(Sort.COMMANDER), OwnedBy(YOU))})

# Unspent mana (106.4)
rule("unspent", "unspent [<color>] mana")(lambda color: color or ANY_TYPE)
rule("player mod", "don't lose <unspent> as steps and phases end")(
    lambda types: (KeepsMana(types),)
)
rule(
    "plain static", "if you would lose unspent mana , that mana becomes (<color>|colorless) instead"
)(lambda color: (Static(YOU, (KeepsMana(becomes=color or COLORLESS),)),))
act("lose all unspent mana")(lambda: LoseMana(ACTOR))
rule("per", "<unspent> you have")(Unspent)
rule("term", "the amount of <unspent> you have")(Unspent)


rule("rider", "this mana can't be spent to pay generic mana costs")(lambda: (NotForGeneric(),))
