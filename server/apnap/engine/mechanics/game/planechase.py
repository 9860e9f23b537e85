"""Instructions for Planechase (901), which no format here uses."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect


@dataclass(frozen=True)
class RollPlanarDie(Effect):
    """With no planar deck, no face of the die has any effect (901.9)."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.log("roll", f"${ctx.actor} rolls the planar die, to no effect", "901.9")

    def text(self) -> str:
        return "roll the planar die"
