"""Paying a cost while something resolves (118.12)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.abilities import Costs
from apnap.engine.casting import announcing
from apnap.engine.casting.parts import reserve
from apnap.engine.casting.proposal import Proposal
from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.mana.cost import ManaCost
from apnap.engine.mana.planning import can_pay
from apnap.engine.mana.sources import Supply
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import ONE, each_time
from apnap.engine.nodes.base import Amount, Effect


@dataclass(frozen=True)
class Pay(Effect):
    """The actor pays `cost`, with its mana taken `times` over."""

    cost: Costs
    times: Amount = ONE

    def is_payment(self) -> bool:
        return True

    def _total(self, game: Game, ctx: Ctx) -> Costs:
        count = self.times.count(game, ctx)
        mana, parts = self.cost.mana.times(count), self.cost.parts
        total = ManaCost(mana.generic + mana.x * ctx.x, mana.pips)
        return Costs(total, parts)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        proposal = Proposal(ctx.actor, game.objects[ctx.source], ctx)
        total = self._total(game, ctx)
        if not reserve(game, proposal, total.parts):
            return False
        return can_pay(game, Supply(game, ctx.actor), proposal, total.mana)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if self.possible(game, ctx):
            nested = announcing.begin_proposal(game)
            proposal = Proposal(ctx.actor, game.objects[ctx.source], ctx)
            yield from announcing.pay_total(game, proposal, self._total(game, ctx))
            game.proposing = nested

    def text(self) -> str:
        return self.cost.doing() + each_time(self.times)
