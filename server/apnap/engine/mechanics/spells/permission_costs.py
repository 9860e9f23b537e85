"""Changes to the cost of what is cast by one permission, and by no other (601.2f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.announced import Rebate
from apnap.engine.casting.proposal import Proposal
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.notes import TurnNote


@dataclass(frozen=True)
class Discount(Rebate):
    """As an extra cost of a way to cast: the spell costs that much less."""

    less: ManaCost

    def rebate(self) -> ManaCost:
        return self.less

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()

    def reluctance(self) -> int:
        return 0

    def text(self) -> str:
        return f"pay {self.less.text()} less"


@dataclass(frozen=True)
class ChangePermittedCost(ChangeCost):
    """Only for a spell that is cast by the `linked` permission that the same ability gives."""

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        way, own = proposal.way, (TurnNote.PERMISSION_USED, ctx.source, ctx.stack_id, 0)
        if way is None or way.provisos.tally != own:
            return costs
        return ChangeCost.adjust(self, game, ctx, proposal, costs)

    def text(self) -> str:
        return f"{ChangeCost.text(self)} (if cast this way)"
