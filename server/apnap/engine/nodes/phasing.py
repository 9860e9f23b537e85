"""Phasing out by an effect (702.26)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Effect, Selector
from apnap.engine.phasing import phase


@dataclass(frozen=True)
class PhaseOut(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        phase(game, (yield from self.what.permanents(game, ctx)), [])

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def text(self) -> str:
        return f"{self.what.text()} phases out"
