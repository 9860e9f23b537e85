"""Losing mana, where the amount matters later (106.4)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.mana.adding import LoseMana
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play


@dataclass(frozen=True)
class LoseCountedMana(LoseMana):
    """How much was lost is kept as the number `MANA_LOST`."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        before = len(game.players[seat].pool)
        yield from LoseMana.act(self, game, ctx, seat)
        ctx.set_number(Memory.MANA_LOST, before - len(game.players[seat].pool))
