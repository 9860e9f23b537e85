"""Abilities that trigger when another ability does (603.3b)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector, Trigger
from apnap.engine.model.memory import Memory


@dataclass(frozen=True)
class CausesTriggering(Trigger):
    """The entering of one of `what` triggers an ability: with `own`, one of its own.

    With `attacking`, it is its attacking that does so, and the ability is always its own.
    """

    what: Selector
    own: bool = field(default=False, kw_only=True)
    attacking: bool = field(default=False, kw_only=True)

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.TRIGGER,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if (event.manner is Manner.AS_ATTACKER) != self.attacking:
            return False
        whose = not self.own or event.source == event.subject
        return whose and self.what.includes(game, ctx, event.subject)

    def text(self) -> str:
        ability = "a triggered ability" + (" of its own" if self.own else "")
        doing = "attacking" if self.attacking else "entering"
        return f"{any_one(self.what.text())} {doing} causes {ability} to trigger"


@dataclass(frozen=True)
class ThatTriggered(Selector):
    """After `CausesTriggering`: the ability on the stack, which is older than any copy of it."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        mark = ctx.numbers[Memory.AMOUNT]
        for obj in [*game.stack, *game.objects.values()]:
            if obj.ctx is not None and obj.ctx.numbers.get(Memory.TRIGGERING) == mark:
                return [obj.id]
        return []

    def text(self) -> str:
        return "that ability"
