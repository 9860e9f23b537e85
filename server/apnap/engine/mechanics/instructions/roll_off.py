"""Dice that several players roll, to compare the results (706)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.dice import RollDice, roll_dice
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play


@dataclass(frozen=True)
class RollOff(RollDice):
    """Each player's result is then their `NumberOf`."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        results = yield from roll_dice(game, ctx, seat, self.sides, 1)
        ctx.set_number((Memory.NUMBER, seat), sum(results))
