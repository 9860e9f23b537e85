"""Putting event patterns together: with a subject, with each other, or as a batch (603.2c)."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD
from apnap.engine.phrases.event_patterns import EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import AnyOf, State, Status
from apnap.engine.phrases.narrowed_events import FromZone, Narrowed, Nth
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import All, Attached
from apnap.oracle.resolving.pronouns import HOLE, Hole
from apnap.oracle.trees import find, rewrite

ATTACKERS = All(Status(State.ATTACKING))
ON_STACK = AnyOf((IsA(Sort.SPELL), IsA(Sort.ABILITY)))


def either(*patterns: Trigger) -> Trigger:
    """One pattern that matches whatever any of them does."""
    parts = [p for one in patterns for p in (one.parts if isinstance(one, EitherEvent) else (one,))]
    first, last = parts[0], parts[-1]
    if isinstance(first, Moves) and first.verb is Verb.PLAYED and isinstance(last, FromZone):
        if first.origin == ANYWHERE:  # "play a land or cast a spell from exile"
            parts[0] = changed(first, origin=last.origin)
    return parts[0] if len(parts) == 1 else EitherEvent(tuple(parts))


def about(subject: Selector, pattern: Trigger) -> Trigger | None:
    """The pattern with its subject. What is not a card can only move from the battlefield."""
    for move in find(pattern, Moves):
        on_board = isinstance(subject, Attached) or any(
            group.zone == BATTLEFIELD for group in find(subject, All)[:1]
        )
        if move.what == HOLE and on_board and BATTLEFIELD not in (move.origin, move.to):
            return None
    return rewrite(pattern, Hole, lambda _: subject)


def batched(pattern: Trigger) -> Trigger | None:
    """ "One or more": simultaneous events trigger once (603.2c)."""
    if isinstance(pattern, Moves):
        return changed(pattern, batch=True)
    if isinstance(pattern, On):
        victim = pattern.kind is EventKind.DAMAGE and pattern.source == HOLE and pattern.subject
        attacked = pattern.kind is EventKind.ATTACK and pattern.source is not None
        return changed(
            pattern, once_per=Per.SUBJECT if victim else Per.SOURCE if attacked else Per.ALL
        )
    if isinstance(pattern, Narrowed) and not isinstance(pattern, Nth):
        inner = batched(pattern.pattern)
        return inner and changed(pattern, pattern=inner)
    return None
