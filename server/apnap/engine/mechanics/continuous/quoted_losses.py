"""Losing an ability that the effect quotes (613.1f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import LoseThisAbility
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Mod


@dataclass(frozen=True)
class LoseQuoted(LoseThisAbility):
    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return self

    def text(self) -> str:
        return f'loses "{self.ability.text() if self.ability is not None else ""}"'
