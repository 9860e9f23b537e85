"""Paying a cost while something resolves (118.12)."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile

from apnap.engine.casting import announcing
from apnap.engine.casting.announcing import MAX_X, has_gaps, values_while
from apnap.engine.casting.extras import Aid
from apnap.engine.casting.mana.planning import can_pay
from apnap.engine.casting.mana.supply import supply_of
from apnap.engine.casting.parts import reserve
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import as_spendable
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Results
from apnap.engine.phrases.amounts import ONE, each_time
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Pay(Effect):
    """The actor pays `cost`, with its mana taken `times` over. `as_x` prints that as {X}."""

    cost: Costs
    times: Amount = ONE
    as_x: bool = field(default=False, kw_only=True)
    aid: Aid | None = None

    def is_payment(self) -> bool:
        return True

    def _proposal(self, game: Game, ctx: Ctx) -> Proposal:
        proposal = Proposal(ctx.actor, game.objects[ctx.source], ctx)
        proposal.has_x = self.as_x or self.cost.mana.x > 0
        if self.aid is not None:
            proposal.aids = self.aid.ways(game, Ctx(ctx.source, ctx.actor))
        return proposal

    def _total(self, game: Game, ctx: Ctx) -> Costs:
        count = self.times.count(game, ctx)
        mana, parts = self.cost.mana.times(count), self.cost.parts
        total = ManaCost(mana.generic + mana.x * ctx.x, mana.pips)
        return Costs(total, parts)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        proposal = self._proposal(game, ctx)
        total = as_spendable(game, proposal, self._total(game, ctx))
        if not reserve(game, proposal, total.parts):
            return False
        return can_pay(game, supply_of(game, ctx.actor), proposal, total.mana)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if self.possible(game, ctx):
            nested = announcing.begin_proposal(game)
            proposal = self._proposal(game, ctx)
            total = as_spendable(game, proposal, self._total(game, ctx))
            yield from announcing.pay_total(game, proposal, total)
            game.proposing = nested
            if EventKind.PAY_UPKEEP in game.index.triggers:
                types = [mana.color for mana in proposal.spent]
                for one in dict.fromkeys(types):
                    ctx.set_number((Memory.MANA_PAID, one), types.count(one))

    def text(self) -> str:
        aid = (
            f" (tapping for {{1}} {any_one(self.aid.what.text())})" if self.aid is not None else ""
        )
        return self.cost.doing() + each_time(self.times) + aid


@dataclass(frozen=True)
class PayAnyAmount(Effect):
    """ "Pay {X}" where the payer chooses X (107.3f); it stays X for the rest of the ability."""

    cost: Costs

    def is_payment(self) -> bool:
        return True

    def possible(self, game: Game, ctx: Ctx) -> bool:
        trial = ctx.copy()
        trial.x = 0
        return Pay(self.cost).possible(game, trial)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        trial, paying = ctx.copy(), Pay(self.cost)

        def payable(x: int) -> bool:
            trial.x = x
            return paying.possible(game, trial)

        if has_gaps(self.cost):
            values = list(takewhile(payable, range(MAX_X + 1)))
        else:
            values = values_while(0, payable)
        if values:
            ctx.x = yield from ask.number(game, ctx.actor, "Choose X", values, ctx.source, "x")
            yield from paying.run(game, ctx)

    def results(self) -> Results:
        return Results(defines_x=True)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PAY_ANY_AMOUNT

    def text(self) -> str:
        return f"choose X and {self.cost.doing()}"
