"""Patterns that tell one player's event, or a turn's first, from the others (603.2c)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.notes import TurnNote
from apnap.engine.phrases.narrowed_events import Narrowed


@dataclass(frozen=True)
class ForEachPlayer(Narrowed):
    """Simultaneous events trigger once for each player who did them."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return True

    def group(self, event: Event) -> int | None:
        return event.player

    def text(self) -> str:
        return f"{self.pattern.text()} (once for each player)"


@dataclass(frozen=True)
class FirstDraw(Narrowed):
    """The first draw that its player would make this turn. One that was replaced counts."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        drew = any(e.kind is EventKind.DRAW and e.player == event.player for e in game.history)
        return not drew and (TurnNote.DRAW_REPLACED, event.player) not in game.uses

    def text(self) -> str:
        return f"{self.pattern.text()} for the first time in a turn"
