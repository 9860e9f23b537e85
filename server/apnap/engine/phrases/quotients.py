"""Dividing one amount evenly by another (107.1a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.phrases.amounts import Derived


@dataclass(frozen=True)
class Quotient(Derived):
    """Rounded down."""

    amount: Amount
    parts: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return self.amount.count(game, ctx) // max(1, self.parts.count(game, ctx))

    def text(self) -> str:
        return f"({self.amount.text()} divided by {bare(self.parts.text())}, rounded down)"
