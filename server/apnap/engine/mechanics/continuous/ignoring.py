"""Special actions that let a player ignore a static ability's effect for a while (116.2d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect, Selector
from apnap.engine.model.notes import TurnNote


@dataclass(frozen=True)
class IgnoreEffect(Effect):
    """Until end of turn, `Ignores` holds of the actor for this source."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.use((TurnNote.IGNORED, ctx.source, ctx.actor))
        game.cache.invalidate()
        game.log("status", f"${ctx.actor} ignores {game.name_of(ctx.source)}", "116.2d")

    def text(self) -> str:
        return "ignore this effect until end of turn"


@dataclass(frozen=True)
class Ignores(Condition):
    who: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        seats = self.who.seats(game, ctx)
        return any((TurnNote.IGNORED, ctx.source, seat) in game.uses for seat in seats)

    def text(self) -> str:
        return does(self.who.text(), "ignore this effect")
