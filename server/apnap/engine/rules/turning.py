"""What applies "as" a permanent is turned face up (708.11) or transforms."""

from __future__ import annotations

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import This
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.triggers import Match, ability_of, context_for, run_immediate


def _applies_as(ability: Triggered, event: Event) -> bool:
    """Such a static ability is kept as an immediate one, whose pronouns can mean the event."""
    pattern = ability.trigger
    own = (
        isinstance(pattern, On) and pattern.kind is event.kind and isinstance(pattern.subject, This)
    )
    return ability.immediate and own


def _apply_own(game: Game, event: Event) -> Play[None]:
    """One of them may make it a copy, and so give it more."""
    obj, done = game.objects[event.subject], list[Triggered]()
    while True:
        refresh(game)
        left = [one for one in obj.chars.kit.triggered if _applies_as(one, event)]
        left = [one for one in left if one not in done]
        if not left:
            return
        done.append(left[0])
        bound = context_for(game, Match(Bound(left[0], obj.context()), event))
        yield from left[0].effect.run(game, bound.ctx)


def finish_turning(game: Game, events: list[Event]) -> Play[None]:
    """The permanents have been turned over. Triggers see them as their own abilities leave them."""
    for event in events:
        yield from _apply_own(game, event)
    commit(game, events)
    game.waiting = [
        bound
        for bound in game.waiting
        if not any(
            bound.ctx.source == e.subject and _applies_as(ability_of(bound), e) for e in events
        )
    ]
    yield from run_immediate(game)
