"""Effects that keep mana from paying for what it otherwise could (106.6)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import AS_THOUGH, FLOOR, CostChange
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.terms import ANY_COLOR, COLOR_NAMES, COLORLESS
from apnap.engine.phrases.filters import AnyOf


@dataclass(frozen=True)
class SpendNoMana(CostChange):
    """A spell's own: only other ways to pay, such as convoke, can pay for the mana in its cost."""

    def stage(self) -> int:
        return FLOOR

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        proposal.sources = AnyOf(())
        return costs

    def text(self) -> str:
        return "you can't spend mana to cast this spell"


@dataclass(frozen=True)
class SpendOthersAsColorless(CostChange):
    """Mana of one `color` pays for any colour, and other mana only as colourless mana would."""

    color: int

    def stage(self) -> int:
        return AS_THOUGH

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        pips: list[int] = []
        for pip in costs.mana.pips:
            paid_by = ANY_COLOR & ~self.color if pip & COLORLESS else 0
            pips.append(pip & ~ANY_COLOR | paid_by | (self.color if pip & ANY_COLOR else 0))
        return Costs(ManaCost(costs.mana.generic, tuple(pips)), costs.parts)

    def text(self) -> str:
        color = COLOR_NAMES[self.color]
        return f"may spend {color} mana as any color, and other mana only as colorless mana"
