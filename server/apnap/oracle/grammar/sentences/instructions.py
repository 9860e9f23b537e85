"""Sentences, and how each bears on the ones before. `sentences` is a tuple of effects."""

from __future__ import annotations

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.open_payments import PayChosenAmount
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Spell, Triggered
from apnap.engine.model.kinds import Amount, Condition, Effect, Selector
from apnap.engine.model.node import changed
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, THIS, YOU, You
from apnap.oracle.grammar.sentences.clauses import by
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.resolving.pronouns import FullStop, It, Sequel, WhereX
from apnap.oracle.resolving.scopes import is_open, last_branch, with_last_branch
from apnap.oracle.resolving.targets import is_announced
from apnap.oracle.trees import contains, find, rewrite

Sentences = tuple[Effect, ...]
E = TypeVar("E", bound=Effect)

alias("statement", "<effect>")
rule("statement", "<effect> , where X is <amount>")(WhereX)
rule("statement", "if <condition> , [then] <statement>")(If)
alias("sentence", "<statement> .")
rule("sentences", "[then] <sentence>")(lambda effect: (effect,))


def amend(effect: Effect, cls: type[E], change: Callable[[E], Effect | None]) -> Effect | None:
    """`effect` with its last instruction changed, if that is of the class; else None."""
    if isinstance(effect, cls):
        return change(effect)
    if isinstance(effect, Sequence):
        last = amend(effect.parts[-1], cls, change)
        return last and sequence(*effect.parts[:-1], last)
    if isinstance(effect, If) and effect.instead and effect.otherwise:  # it is about both
        new, old = amend(effect.then, cls, change), amend(effect.otherwise, cls, change)
        return changed(effect, then=new, otherwise=old) if new and old else None
    if isinstance(effect, (If, Attempt)):
        branch = amend(last_branch(effect), cls, change)
        return branch and with_last_branch(effect, branch)
    if isinstance(effect, (As, WhereX)):
        inner = amend(effect.effect, cls, change)
        return inner and changed(effect, effect=inner)
    return None


def amend_last(
    sentences: Sentences, cls: type[E], change: Callable[[E], Effect | None]
) -> Sentences | None:
    """For a sentence that modifies the instruction before it: "They can't be regenerated"."""
    last = amend(sentences[-1], cls, change)
    return (*sentences[:-1], last) if last is not None else None


@rule("sentences", "<sentences> <sentence>")
def then(earlier: Sentences, later: Effect, *, afresh: bool = False) -> Sentences:
    """Adds a sentence. Whether it falls under an earlier one is left to `resolving.scopes`."""
    if is_open(earlier[-1]) or (len(earlier) > 1 and isinstance(earlier[-2], FullStop)):
        return (*earlier, FullStop(afresh), later)
    return (*earlier, later)


def passage(sentences: Sentences) -> Effect:
    """The sentences as one effect, once no later one can amend them."""
    parts = [sentences[0]]
    for before, part in pairwise(sentences):
        if not isinstance(part, FullStop):
            parts.append(Sequel(part, before.afresh) if isinstance(before, FullStop) else part)
    return sequence(*parts)


rule("sentences", "<sentences> then <statement> .")(lambda a, b: then(a, b, afresh=True))


# "If you do" (118.12)

phrases("did", {"do|does": True, "don't|doesn't|can't|do not": False})


def _attempt(effect: Effect, branch: Effect, *, done: bool) -> Effect | None:
    """`effect`, with `branch` hung on whether its last instruction was carried out."""
    if isinstance(effect, Sequence):
        last = _attempt(effect.parts[-1], branch, done=done)
        return last and sequence(*effect.parts[:-1], last)
    if isinstance(effect, If) and effect.otherwise is None:
        inner = _attempt(effect.then, branch, done=done)
        if done or inner is None:
            return inner and If(effect.condition, inner)
        clear = contains(effect.condition, It) and not contains(branch, Target)
        return If(effect.condition, inner, branch) if clear else None  # nor do you if you can't
    if isinstance(effect, (Delay, Reflexive)):
        inner = _attempt(effect.ability.effect, branch, done=done)
        return inner and changed(effect, ability=changed(effect.ability, effect=inner))
    if isinstance(effect, WhereX):
        inner = _attempt(effect.effect, branch, done=done)
        return inner and WhereX(inner, effect.amount)
    if isinstance(effect, Attempt):
        if done and effect.then is not None:
            inner = _attempt(effect.then, branch, done=done)
            return inner and changed(effect, then=inner)
        if done:
            return changed(effect, then=branch)
        return changed(effect, otherwise=branch) if effect.otherwise is None else None
    if isinstance(effect, PayChosenAmount):  # paying 0 is paying, so only "may" can be declined
        offer = Attempt(changed(effect, optional=False), effect.who)
        return _attempt(offer, branch, done=done) if effect.optional else None
    inner = effect.effect if isinstance(effect, As) else effect
    if isinstance(inner, Apply) and contains(inner, MayPlay):
        return None  # whether the permission is used is not known until later
    if type(inner).possible is Effect.possible and not done:
        return None  # the instruction cannot tell when it fails
    who = effect.roles().actor or YOU
    if who.is_group():
        return None
    return Attempt(
        effect,
        who,
        optional=False,
        then=branch if done else None,
        otherwise=None if done else branch,
    )


@rule("sentences", "<sentences> if (you|they|the player|that player) <did> , <statement> .")
def if_done(earlier: Sentences, done: bool, branch: Effect) -> Sentences | None:
    last = _attempt(earlier[-1], branch, done=done)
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
    if last.roles().actor != kind or isinstance(last, AnyoneMay):
        return None
    if not isinstance(last, Attempt):
        inner = last.effect if isinstance(last, As) else changed(last, who=ACTOR)
        if type(inner).possible is Effect.possible:
            return None
        last = Attempt(inner, kind, optional=False)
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
    if len(earlier) > 1 or last.roles().actor != YOU or contains(last, Target, It):
        return None
    again = changed(last, who=ACTOR)
    return None if contains(again, You) else (*earlier, by(who, again))


def _up_to_otherwise(earlier: Sentences) -> Sentences:
    """All that stands between an "if" and its "otherwise" falls under the "if"."""
    at = len(earlier) - 1
    while at > 1 and isinstance(earlier[at - 1], FullStop) and not _has_branch(earlier[at]):
        at -= 2
    if at == len(earlier) - 1:
        return earlier

    def extend(choice: If | Attempt) -> Effect:
        return with_last_branch(choice, passage((last_branch(choice), *earlier[at + 1 :])))

    opening = earlier[: at + 1]
    return amend_last(opening, If, extend) or amend_last(opening, Attempt, extend) or earlier


def _has_branch(effect: Effect) -> bool:
    return any(amend(effect, cls, lambda choice: choice) for cls in (If, Attempt))


@rule("sentences", "<sentences> otherwise , <statement> .")
def otherwise(earlier: Sentences, branch: Effect) -> Sentences | None:
    earlier = _up_to_otherwise(earlier)
    before, last = [part for part in earlier if not isinstance(part, FullStop)][-2:][0], earlier[-1]
    if isinstance(before, If) and isinstance(last, If) and before is not last:
        if contains(before.condition, It) and contains(last.condition, It) and not before.otherwise:
            branch = If(Not(before.condition), branch)  # neither of two parallel cases

    def complete(choice: If | Attempt) -> Effect | None:
        if isinstance(choice, If) and isinstance(choice.then, Attempt):
            may = choice.then
            if choice.otherwise or may.otherwise:
                return None
            if contains(may, Put) and contains(branch, Put) and not contains(branch, Target):
                if all(isinstance(put.what, It) for put in find(may, Put)):
                    if may.who == YOU:  # a card that is not put in one place goes to the other
                        may = changed(may, otherwise=branch)
            return changed(choice, then=may, otherwise=branch)
        return None if choice.otherwise or not choice.then else changed(choice, otherwise=branch)

    return amend_last(earlier, If, complete) or amend_last(earlier, Attempt, complete)


# Self-replacement (614.15)


def _shape(effect: Effect) -> list[type]:
    parts = effect.parts if isinstance(effect, Sequence) else (effect,)
    return [type(part.effect if isinstance(part, (As, WhereX)) else part) for part in parts]


def _dealt_by_this(damage: DealDamage) -> Effect:
    """ "~ deals 2 damage. If..., instead it deals 3 damage": the later sentence is read first."""
    bare = isinstance(damage.source, It) and not damage.source.noun
    return changed(damage, source=THIS) if bare else damage


def instead(earlier: Sentences, condition: Condition, effect: Effect) -> Sentences | None:
    """It replaces the sentence before, or the one instruction there that is of its kind."""
    old = earlier[-1]
    if any(damage.source == THIS for damage in find(old, DealDamage)):
        effect = rewrite(effect, DealDamage, _dealt_by_this)
    if isinstance(old, Modal) or (contains(effect, Target) and not is_announced(condition)):
        return None
    if isinstance(old, Attempt) and (old.then or not contains(effect, type(old.otherwise or old))):
        return None
    if type(effect) is Attempt and effect.optional and not (effect.then or effect.otherwise):
        effect = changed(effect, otherwise=old)  # who declines "instead" does the first thing
    if isinstance(old, If):
        alike = isinstance(effect, If) and _shape(effect.then) == _shape(old.then)
        return (
            (*earlier[:-1], If(condition, effect, old, instead=True))
            if old.otherwise or alike
            else None
        )
    if not isinstance(old, Sequence) or set(_shape(old)) <= set(_shape(effect)):
        if len(earlier) > 1 and _shape(old)[0] not in _shape(effect):
            return None  # it may be about an earlier sentence
        return (*earlier[:-1], If(condition, effect, old, instead=True))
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

rule("instructions", "<sentences>")(passage)
rule("spell", "<instructions>")(Spell)
rule("spell", "<instructions> ¶ <spell>")(lambda first, rest: Spell(sequence(first, rest.effect)))
