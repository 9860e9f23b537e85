"""Sentences, and how each bears on the ones before. `sentences` is a tuple of effects."""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from apnap.engine.abilities import Spell, Triggered
from apnap.engine.node import Node, changed, walk
from apnap.engine.nodes.base import Amount, Condition, Effect, Selector
from apnap.engine.nodes.flow import (
    AnyoneMay,
    As,
    Attempt,
    Delay,
    If,
    Modal,
    Reflexive,
    Sequence,
    WhenDone,
    sequence,
)
from apnap.engine.nodes.occasions import OnceEachTurn
from apnap.engine.nodes.references import Target
from apnap.engine.nodes.selectors import ACTOR, YOU, You
from apnap.oracle.grammar.clauses import by
from apnap.oracle.mentions import is_announced
from apnap.oracle.parser import alias, phrases, rule
from apnap.oracle.pronouns import It, ThatPlayer, ThisWay, WhereX
from apnap.oracle.trees import contains

Sentences = tuple[Effect, ...]
E = TypeVar("E", bound=Effect)

alias("statement", "<effect>")
rule("statement", "<effect> , where X is <amount>")(WhereX)
rule("statement", "if <condition> , [then] <statement>")(If)
alias("sentence", "[then] <statement> .")
rule("sentences", "<sentence>")(lambda effect: (effect,))


def amend(effect: Effect, cls: type[E], change: Callable[[E], Effect | None]) -> Effect | None:
    """`effect` with its last instruction changed, if that is of the class; else None."""
    if isinstance(effect, cls):
        return change(effect)
    if isinstance(effect, Sequence):
        last = amend(effect.parts[-1], cls, change)
        return last and sequence(*effect.parts[:-1], last)
    field = _last_field(effect)
    inner = field and amend(getattr(effect, field), cls, change)
    return changed(effect, **{field: inner}) if inner else None


def _last_field(effect: Effect) -> str:
    if isinstance(effect, (If, Attempt)):
        return "otherwise" if effect.otherwise else "then" if effect.then else "effect"
    return "effect" if isinstance(effect, (As, WhereX)) else ""


def amend_last(
    sentences: Sentences, cls: type[E], change: Callable[[E], Effect | None]
) -> Sentences | None:
    """For a sentence that modifies the instruction before it: "They can't be regenerated"."""
    last = amend(sentences[-1], cls, change)
    return (*sentences[:-1], last) if last is not None else None


def _refers_back(effect: Effect) -> bool:
    return any(isinstance(node, (It, ThisWay, ThatPlayer)) for node in walk(effect))


def _continued(earlier: Effect, later: Effect) -> Effect | None:
    """`earlier` with `later` inside its condition, if that is where the later sentence belongs.

    It does if it follows "when you do", or refers back to what a condition's branch names.
    """
    if isinstance(earlier, Sequence):
        last = _continued(earlier.parts[-1], later)
        return last and sequence(*earlier.parts[:-1], last)
    if isinstance(earlier, (Reflexive, Delay)):
        inner = earlier.ability.effect
        if isinstance(earlier, Delay) and not (_refers_back(later) and _introduces(inner)):
            return None
        inner = _continued(inner, later) or sequence(inner, later)
        return changed(earlier, ability=changed(earlier.ability, effect=inner))
    if not isinstance(earlier, (If, Attempt)) or earlier.otherwise is not None:
        return None
    field = _last_field(earlier)
    branch: Effect = getattr(earlier, field)
    inside = _continued(branch, later)
    if inside is None and _refers_back(later) and _introduces(branch):
        if isinstance(later, If) and isinstance(earlier, If) and contains(earlier.condition, It):
            return None  # "If it's a land, ... If it's a creature, ..." are parallel
        inside = sequence(branch, later)
    return changed(earlier, **{field: inside}) if inside else None


def _introduces(branch: Node) -> bool:
    """Whether a branch names an object that a following pronoun would mean."""
    from_selectors = any(
        isinstance(getattr(node, field, None), Node)
        for node in walk(branch)
        if isinstance(node, Effect)
        for field in ("what", "affects", "on", "one")
    )
    made = any(isinstance(node, Effect) and node.introduces() for node in walk(branch))
    return from_selectors or made or contains(branch, Target)


@rule("sentences", "<sentences> <sentence>")
def then(earlier: Sentences, later: Effect) -> Sentences:
    inside = _continued(earlier[-1], later)
    return (*earlier[:-1], inside) if inside else (*earlier, later)


# "If you do" (118.12)

phrases("did", {"do|does": True, "don't|doesn't|can't|do not": False})


def _attempt(effect: Effect, branch: Effect, done: bool) -> Effect | None:
    """`effect`, with `branch` hung on whether its last instruction was carried out."""
    if isinstance(effect, Sequence):
        last = _attempt(effect.parts[-1], branch, done)
        return last and sequence(*effect.parts[:-1], last)
    if isinstance(effect, If) and effect.otherwise is None:
        inner = _attempt(effect.then, branch, done)
        return inner and If(effect.condition, inner)
    if isinstance(effect, WhereX):
        inner = _attempt(effect.effect, branch, done)
        return inner and WhereX(inner, effect.amount)
    if isinstance(effect, Attempt):
        field = "then" if done else "otherwise"
        if done and effect.then is not None:
            inner = _attempt(effect.then, branch, done)
            return inner and changed(effect, then=inner)
        return changed(effect, **{field: branch}) if getattr(effect, field) is None else None
    inner = effect.effect if isinstance(effect, As) else effect
    if type(inner).possible is Effect.possible and not done:
        return None  # the instruction cannot tell when it fails
    who = getattr(effect, "who", YOU)
    if who.is_group():
        return None
    return Attempt(effect, who, False, branch if done else None, None if done else branch)


@rule("sentences", "<sentences> if (you|they|the player|that player) <did> , <statement> .")
def if_done(earlier: Sentences, done: bool, branch: Effect) -> Sentences | None:
    last = _attempt(earlier[-1], branch, done)
    return (*earlier[:-1], last) if last else None


@rule(
    "sentences",
    "<sentences> when you do , [if <condition> ,] (<effect> [, where X is <amount>] .|<modal>)",
)
def when_done(
    earlier: Sentences,
    condition: Condition | None,
    effect: Effect | None,
    x: Amount | None,
    modal: Effect | None,
) -> Sentences | None:
    body = WhereX(effect, x) if effect and x else effect or modal
    if body is None:
        return None
    return if_done(earlier, True, Reflexive(Triggered(WhenDone(), body, condition)))


@rule("sentences", "<sentences> if <:a player does|no one does|no player does> , <statement> .")
def if_anyone(earlier: Sentences, words: str, branch: Effect) -> Sentences | None:
    return if_done(earlier, words[0] == "a", branch) if contains(earlier[-1], AnyoneMay) else None


@rule("sentences", "<sentences> each <player kind> who <did> <does acts> .")
def each_who(earlier: Sentences, kind: Selector, done: bool, branch: Effect) -> Sentences | None:
    last = earlier[-1]
    if getattr(last, "who", None) != kind or isinstance(last, AnyoneMay):
        return None
    if not isinstance(last, Attempt):
        inner = last.effect if isinstance(last, As) else changed(last, who=ACTOR)
        if type(inner).possible is Effect.possible:
            return None
        last = Attempt(inner, kind, False)
    return if_done((*earlier[:-1], last), done, branch)


@rule("sentences", "<sentences> do this only once each turn .")
def only_once(earlier: Sentences) -> Sentences | None:
    first = earlier[0]
    if isinstance(first, WhereX):
        inner = only_once((first.effect, *earlier[1:]))
        return inner and (WhereX(inner[0], first.amount), *inner[1:])
    if type(first) is not Attempt or not first.optional:
        return None
    return (changed(first, effect=OnceEachTurn(first.effect)), *earlier[1:])


@rule("sentences", "<sentences> <third player> does the same .")
def the_same(earlier: Sentences, who: Selector) -> Sentences | None:
    last = earlier[-1]
    if len(earlier) > 1 or getattr(last, "who", None) != YOU or contains(last, Target, It):
        return None
    again = changed(last, who=ACTOR)
    return None if contains(again, You) else (*earlier, by(who, again))


@rule("sentences", "<sentences> otherwise , <statement> .")
def otherwise(earlier: Sentences, branch: Effect) -> Sentences | None:
    def complete(choice: If | Attempt) -> Effect | None:
        if isinstance(choice, If) and isinstance(choice.then, Attempt):
            return None if choice.otherwise else changed(choice, otherwise=branch)
        return None if choice.otherwise or not choice.then else changed(choice, otherwise=branch)

    return amend_last(earlier, If, complete) or amend_last(earlier, Attempt, complete)


# Self-replacement (614.15)


def _shape(effect: Effect) -> list[type]:
    parts = effect.parts if isinstance(effect, Sequence) else (effect,)
    return [type(part.effect if isinstance(part, (As, WhereX)) else part) for part in parts]


def instead(earlier: Sentences, condition: Condition, effect: Effect) -> Sentences | None:
    """It replaces the sentence before, or the one instruction there that is of its kind."""
    old = earlier[-1]
    if isinstance(old, Modal) or (contains(effect, Target) and not is_announced(condition)):
        return None
    if isinstance(old, Attempt) and (old.then or not contains(effect, type(old.otherwise or old))):
        return None
    if isinstance(old, If):
        return (*earlier[:-1], If(condition, effect, old)) if old.otherwise else None
    if not isinstance(old, Sequence) or set(_shape(old)) <= set(_shape(effect)):
        if len(earlier) > 1 and _shape(old)[0] not in _shape(effect):
            return None  # it may be about an earlier sentence
        return (*earlier[:-1], If(condition, effect, old))
    return None


@rule("sentences", "<sentences> if <condition> , (instead <statement>|<statement> instead) .")
def if_instead(
    earlier: Sentences, condition: Condition, one: Effect | None, other: Effect | None
) -> Sentences | None:
    effect = one or other
    return instead(earlier, condition, effect) if effect else None


rule("sentences", "<sentences> <effect> instead if <condition> .")(
    lambda earlier, effect, condition: instead(earlier, condition, effect)
)

rule("instructions", "<sentences>")(lambda sentences: sequence(*sentences))
rule("spell", "<instructions>")(Spell)
