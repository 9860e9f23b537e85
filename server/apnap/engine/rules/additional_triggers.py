"""Effects that make abilities trigger additional times (603.2d), or not at all."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Final

from apnap.engine.model.abilities import Keyword, Triggered
from apnap.engine.model.english import any_one
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Rule, Selector, Trigger
from apnap.engine.model.lasting import Bound
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.event_patterns import Moves

if TYPE_CHECKING:
    from apnap.engine.model.game import Game

_ACTIONS: Final = (Verb.CREATED, Verb.DESTROYED, Verb.MANIFESTED, Verb.PLAYED, Verb.SACRIFICED)


@dataclass(frozen=True)
class Retrigger(Rule):
    """Put on the player whose abilities it affects: those of `sources`, set off by `cause`."""

    sources: Selector | None
    cause: Trigger | None
    never: bool = field(default=False, kw_only=True)
    keyword: str = ""  # only the abilities that it stands for

    def key(self) -> RuleKey:
        return RuleKey.RETRIGGER

    def text(self) -> str:
        sources = f" of {any_one(self.sources.text())}" if self.sources is not None else ""
        cause = f" because {self.cause.text()}" if self.cause is not None else ""
        often = "doesn't trigger" if self.never else "triggers an additional time"
        kind = f"A {self.keyword}" if self.keyword else "An"
        return f"{kind} ability{sources} that would trigger{cause} {often}"


def is_stopped(game: Game, ability: Bound, event: Event) -> bool:
    """Whether an event that the ability matches does not cause it to trigger after all."""
    return any(rule.never for rule in _in_force(game, ability, [event]))


def times_triggered(game: Game, ability: Bound, events: list[Event]) -> int:
    """How often an ability that the events match triggers. Ask it when they are matched."""
    return 1 + sum([not rule.never for rule in _in_force(game, ability, events)])


def _in_force(game: Game, ability: Bound, events: list[Event]) -> list[Retrigger]:
    found: list[Retrigger] = []
    for bound in game.rules_on(RuleKey.RETRIGGER, ability.ctx.controller):
        rule, ctx = bound.node, bound.ctx
        assert isinstance(rule, Retrigger)
        cause, sources = rule.cause, rule.sources
        if sources is not None and (
            ability.effect or not sources.includes(game, ctx, ability.ctx.source)
        ):
            continue  # a delayed ability is no object's own
        if rule.keyword and not any(
            isinstance(own, Keyword) and own.name == rule.keyword and ability.node in own.parts
            for own in game.objects[ability.ctx.source].chars.abilities
        ):
            continue
        if cause is None or any(
            event.kind in cause.kinds()
            and cause.matches(game, ctx, event)
            and not _waits_for_the_action(game, ability, event)
            for event in events
        ):
            found.append(rule)
    return found


def is_cause_by_entering(game: Game, ability: Bound, event: Event) -> bool:
    """Whether it is a permanent's entering that triggers the ability, which the event matches."""
    entering = event.kind is EventKind.MOVE and event.to == BATTLEFIELD
    return entering and not _waits_for_the_action(game, ability, event)


def _waits_for_the_action(game: Game, ability: Bound, event: Event) -> bool:
    """A sacrifice is not the death that it leads to, nor is playing a land its entering."""
    assert isinstance(ability.node, Triggered)
    pattern = ability.node.trigger.matching(game, ability.ctx, event)
    return isinstance(pattern, Moves) and pattern.verb in _ACTIONS
