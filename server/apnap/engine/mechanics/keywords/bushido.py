"""Bushido (702.45)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.node import walk


@dataclass(frozen=True)
class PointsOfBushido(Amount):
    """The total of the bonuses that the bushido abilities of `what` would give now."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        total = 0
        for obj in self.what.known(game, ctx):
            own = [a for a in obj.chars.abilities if isinstance(a, Keyword) and a.name == "bushido"]
            bonuses = [node for one in own for node in walk(one) if isinstance(node, Pump)]
            total += sum([bonus.power.count(game, obj.context()) for bonus in bonuses])
        return total

    def text(self) -> str:
        return f"({possessive(self.what.text())} points of bushido)"
