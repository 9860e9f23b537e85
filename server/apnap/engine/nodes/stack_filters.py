"""Tests of abilities on the stack."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.abilities import Activated, Triggered
from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.nodes.base import NOUN, Filter
from apnap.engine.objects import Obj


@dataclass(frozen=True)
class AbilityOfKind(Filter):
    triggered: bool

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if self.triggered:
            return isinstance(obj.ability, Triggered)
        return isinstance(obj.ability, Activated)

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return "triggered ability" if self.triggered else "activated ability"


@dataclass(frozen=True)
class FromSource(Filter):
    fits: Filter

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        source = game.objects.get(obj.ctx.source) if obj.ctx is not None else None
        return source is not None and self.fits.test(game, ctx, source)

    def text(self) -> str:
        return f"whose source is {self.fits.text()}"
