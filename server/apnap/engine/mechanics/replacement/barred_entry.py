"""A permanent that goes elsewhere instead of entering the battlefield (614.12)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.terms import BATTLEFIELD, EXILE
from apnap.engine.rules.zones import Move


@dataclass(frozen=True)
class ExiledUnless(Replacement):
    """The source is exiled instead of entering, unless the condition holds for it."""

    condition: Condition

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.MOVE,)

    def on_own_entry(self) -> bool:
        return True

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        entering = event.to == BATTLEFIELD and event.new == ctx.source
        return entering and not self.condition.holds(game, ctx)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        assert isinstance(event, Move)
        event.redirect(EXILE)
        return [event]

    def text(self) -> str:
        return f"If ~ would enter, exile it instead unless {self.condition.text()}"
