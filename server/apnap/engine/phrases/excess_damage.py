"""Lethal and excess damage (120.4a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.memory import Memory


@dataclass(frozen=True)
class LethalDamage(Amount):
    """How much damage from `source` would be lethal to a creature now."""

    to: Selector
    source: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        lethal = sum([max(0, o.chars.toughness - o.damage) for o in self.to.known(game, ctx)])
        deathtouch = any(obj.has("deathtouch") for obj in self.source.known(game, ctx))
        return min(lethal, 1) if deathtouch else lethal

    def text(self) -> str:
        return f"(lethal damage to {self.to.text()})"


@dataclass(frozen=True)
class ExcessDealtTo(Amount):
    """By this ability's latest damage to it."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum(
            [ctx.numbers.get((Memory.EXCESS, ref), 0) for ref in self.what.select(game, ctx)]
        )

    def text(self) -> str:
        return f"(the excess damage dealt to {self.what.text()} this way)"
