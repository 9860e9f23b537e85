"""Phrases about the symbols in mana costs (107.4), and about making mana this turn."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Filter, Selector
from apnap.engine.model.mana_cost import PHYREXIAN
from apnap.engine.model.node import READS_BEFORE_SIZE
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import COLOR_NAMES


@dataclass(frozen=True)
class ManaSymbols(Amount):
    """How many symbols of a colour some objects' mana costs have. Hybrid ones count (107.4e)."""

    color: int
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        costs = [obj.chars.face.cost for obj in self.among.known(game, ctx)]
        return sum([bool(pip & self.color) for cost in costs if cost for pip in cost.pips])

    def own_reads(self) -> int:
        return READS_BEFORE_SIZE

    def text(self) -> str:
        among = together(self.among.text())
        color = COLOR_NAMES.get(self.color, "colored")
        return f"(the number of {color} mana symbols in the costs of {among})"


@dataclass(frozen=True)
class HasPhyrexian(Filter):
    """Rule 107.4g."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        cost = obj.chars.face.cost
        return cost is not None and any(pip & PHYREXIAN for pip in cost.pips)

    def text(self) -> str:
        return "with {H} in its mana cost"


@dataclass(frozen=True)
class TappedLand(Condition):
    """The actor has tapped a land for mana this turn (106.12)."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.TAPPED_LAND, ctx.actor) in game.uses

    def text(self) -> str:
        return "they tapped a land for mana this turn"
