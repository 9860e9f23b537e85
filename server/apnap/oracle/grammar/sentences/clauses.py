"""Subjects with their verbs, and the ways in which clauses join.

An `act` is a verb phrase for a player, built with `ACTOR` as its `who`. A `predicate` is one for
an object, built with `HOLE` as its subject. A `clause` is complete.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import Sequence, sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.model.english import does
from apnap.engine.model.kinds import Condition, Effect, Selector
from apnap.engine.model.node import changed
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.piles import Pile
from apnap.engine.phrases.players import AnOpponent, ControllerOf, OwnerOf
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, YOU, Attached, This
from apnap.oracle.parsing.parser import F, add_rule, alias, listing, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.mentions import is_players
from apnap.oracle.resolving.pronouns import Aside, Hole, It, ThatMuch, ThatPlayer, ThisWay
from apnap.oracle.resolving.scaling import scaled
from apnap.oracle.trees import N, arguments, contains, find, rewrite


def _third_person(item: str) -> str:
    if item.startswith("<"):
        return {"<act>": "<does>"}[item]
    return {"have": "has", "do": "does"}.get(item) or does("it", item).removeprefix("it ")


def act(
    *patterns: str, preference: Preference | None = None, placed: bool = False
) -> Callable[[F], F]:
    """A rule for "draw a card" that serves for "draws a card" too. It starts with its verb."""

    def register(action: F) -> F:
        for pattern in patterns:
            add_rule("act", pattern, action, preference=preference, placed=placed)
            add_rule(
                "does", pattern, action, preference=preference, placed=placed, first=_third_person
            )
        return action

    return register


def _is_one_process(effect: Effect) -> bool:
    """Whether later parts depend on what the same player did in earlier ones."""
    return contains(effect, ThatMuch, It, ThisWay, Pile)


def by(who: Selector, effect: Effect) -> Effect:
    """An act, with its player."""
    if isinstance(effect, Sequence) and not (who.is_group() and _is_one_process(effect)):
        return sequence(*[by(who, part) for part in effect.parts])
    if effect.roles().actor == ACTOR:
        return changed(effect, who=who)
    if who == YOU and isinstance(effect, AddCounters) and effect.on == ACTOR:
        return As(who, changed(effect, on=who))
    if who == YOU and isinstance(effect, Repeat):
        return As(who, changed(effect, effect=by(who, effect.effect)))
    if who == YOU and isinstance(effect, If):
        otherwise = effect.otherwise and by(who, effect.otherwise)
        return type(effect)(effect.condition, by(who, effect.then), otherwise)
    return As(who, effect)


def _series(category: str, item: str) -> None:
    """One item or several, in order. A trailing condition after "and" is unclear, so refused."""

    def both(parts: tuple[Effect, ...]) -> Effect | None:
        unclear = isinstance(parts[-1], If) and not isinstance(parts[0], If)
        return None if unclear else sequence(*parts)

    listing(f"{category} and", item, "[,] and")
    alias(f"{category} step", f"<{item}>")
    rule(f"{category} step", f"<{category} and>")(both)
    alias(category, f"<{category} step>")
    rule(category, f"<{category} and run> (then|and then) <{category} step>")(
        lambda parts, last: sequence(*parts, last)
    )
    rule(category, f"<{category}> (, then|, and then|and then) <{category} step>")(sequence)


_series("acts", "act")
_series("does acts", "does")
_series("predicates", "predicate")
_series("effect", "clause")

act("<act> for each <per>")(scaled)
rule("predicate", "<predicate> for each <per>")(scaled)

# A subject covers as many of the verbs after it as it can.
rule("clause", "<act>", preference=Preference.IMPLIED_SUBJECT)(lambda effect: by(YOU, effect))
rule("clause", "<plural player> [each] <acts>", "<third player> [also] <does acts>")(by)


@rule("clause", "<object> [also] <predicates>")
def with_subject(subject: Selector, effect: Effect) -> Effect | None:
    if len(find(effect, Hole)) > 1 and contains(subject, Some):
        return None
    return rewrite(effect, Hole, lambda _: subject)


@rule("clause", "<player> may <acts>")
def may(who: Selector, effect: Effect) -> Effect:
    return Attempt(by(YOU, effect) if who == YOU else effect, who)


def _after(effect: Effect, later: N) -> N:
    """`later` follows `effect` in the text but is read first: its "it" is what `effect` acts on."""
    while isinstance(effect, (As, Attempt)):
        effect = effect.effect
    things = [what for what in arguments(effect) if not is_players(what)]
    last = things[-1] if things else None
    if not (isinstance(last, (This, Attached)) or (isinstance(last, It) and last.noun)):
        return later
    if contains(later, This, Attached) or any(it.noun for it in find(later, It)):
        return later
    return rewrite(later, It, lambda it: last if it.plural is False else it)


def _then(delay: Delay, effect: Effect | None) -> Effect | None:
    """An "if" or "unless" that follows "at the beginning of..." is settled at that time."""
    return effect and changed(delay, ability=changed(delay.ability, effect=effect))


def conditional(effect: Effect, word: str, condition: Condition) -> Effect | None:
    """An instruction with a trailing "if" or "unless"."""
    if isinstance(effect, (Sequence, If)):
        return None  # it belongs to the last instruction
    if isinstance(effect, Delay):
        return _then(effect, conditional(effect.ability.effect, word, condition))
    condition = _after(effect, condition)
    return If(condition if word == "if" else Not(condition), effect)


act("<act> <:if|unless> <condition>", preference=Preference.TRAILING)(conditional)
rule("clause", "<clause> <:if|unless> <condition>")(conditional)


def unless(effect: Effect, who: Selector, alternative: Effect) -> Effect | None:
    """Rule 118.12a. "Unless they pay" is asked of whoever would suffer the instruction."""
    if isinstance(effect, Sequence):
        return None
    if isinstance(effect, Delay):
        return _then(effect, unless(effect.ability.effect, who, alternative))
    subject = effect.roles().actor
    if isinstance(who, ThatPlayer) and subject is not None and subject not in (YOU, ACTOR):
        who, effect = subject, changed(effect, who=ACTOR)
    elif who.is_group() or (isinstance(who, ThatPlayer) and _names_group(effect)):
        return None
    who = _after(effect, who) if isinstance(who, (ControllerOf, OwnerOf)) else who
    alternative = Aside(by(YOU, alternative) if who == YOU else alternative)
    return Attempt(alternative, who, otherwise=effect)


def _names_group(effect: Effect) -> bool:
    return any(what.is_group() for what in arguments(effect))


@rule("clause", "<clause> unless (<plural player> <acts>|<third player> <does acts>)")
def unless_player(effect: Effect, *given: Any) -> Effect | None:
    who, alternative = [part for part in given if part is not None]
    if _names_group(effect) and contains(who, It):
        return None  # each object's controller would be asked about that object
    return unless(effect, who, alternative)


@act("choose <recipient>")
def choose(what: Selector) -> Effect | None:
    return Choose(what) if contains(what, Target, Some) else None


rule("clause", "an opponent <does acts>", preference=Preference.UNNAMED_OPPONENT)(
    lambda effect: As(AnOpponent(), effect)
)
rule("clause", "any <player kind> may <acts>")(lambda who, effect: AnyoneMay(effect, who))
rule("clause", "<clause> unless any <player kind> <does acts>")(
    lambda effect, who, way: (
        None if isinstance(effect, Sequence) else AnyoneMay(Aside(way), who, otherwise=effect)
    )
)


@rule("clause", "<player> may have <object> <predicates>")
def may_have(who: Selector, subject: Selector, effect: Effect) -> Effect | None:
    clause = with_subject(subject, effect)
    return clause and Attempt(clause, who)


rule("clause", "<player> may have <player> <acts>")(
    lambda who, other, e: Attempt(by(other, e), who)
)


@rule("clause", "any <player kind> may have <object> <predicates>")
def anyone_may_have(who: Selector, subject: Selector, effect: Effect) -> Effect | None:
    clause = with_subject(subject, effect)
    return clause and AnyoneMay(clause, who)
