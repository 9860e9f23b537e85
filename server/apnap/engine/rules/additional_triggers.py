"""Effects that make abilities trigger additional times (603.2d), or not at all."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from apnap.engine.model.english import any_one
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Rule, Selector, Trigger
from apnap.engine.model.lasting import Bound
from apnap.engine.model.rule_keys import RuleKey

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


@dataclass(frozen=True)
class Retrigger(Rule):
    """Put on the player whose abilities it affects: those of `sources`, set off by `cause`."""

    sources: Selector | None
    cause: Trigger | None
    never: bool = False

    def key(self) -> RuleKey:
        return RuleKey.RETRIGGER

    def text(self) -> str:
        sources = f" of {any_one(self.sources.text())}" if self.sources is not None else ""
        cause = f" because {self.cause.text()}" if self.cause is not None else ""
        often = "doesn't trigger" if self.never else "triggers an additional time"
        return f"An ability{sources} that would trigger{cause} {often}"


def times_triggered(game: Game, ability: Bound, events: list[Event]) -> int:
    """How often an ability that the events match triggers. Ask it when they are matched."""
    times = 1
    for bound in game.rules_on(RuleKey.RETRIGGER, ability.ctx.controller):
        rule, ctx = bound.node, bound.ctx
        assert isinstance(rule, Retrigger)
        cause, sources = rule.cause, rule.sources
        if sources is not None and (
            ability.effect or not sources.includes(game, ctx, ability.ctx.source)
        ):
            continue  # a delayed ability is no object's own
        caused = [
            cause is None or (event.kind in cause.kinds() and cause.matches(game, ctx, event))
            for event in events
        ]
        if rule.never and all(caused):
            return 0
        times += not rule.never and any(caused)
    return times
