"""Assist (702.132)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.announcing import values_while
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import SHARED, SharedCost, total_cost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play


def _paying(count: int) -> Pay:
    return Pay(Costs(ManaCost(count)))


def _as_helper(ctx: Ctx, seat: int) -> Ctx:
    helping = ctx.copy()
    helping.actor = seat
    return helping


def _can_give(game: Game, ctx: Ctx, seat: int, most: int) -> list[int]:
    helping = _as_helper(ctx, seat)
    return values_while(0, lambda count: count <= most and _paying(count).possible(game, helping))


@dataclass(frozen=True)
class Assist(SharedCost):
    """Until a helper has been asked, the spell is offered as if one gave all that they could."""

    def stage(self) -> int:
        return SHARED

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        given = ctx.numbers.get(Memory.ASSISTED)
        if given is None:
            others, most = game.opponents(proposal.seat), costs.mana.generic
            given = max([0, *[n for seat in others for n in _can_give(game, ctx, seat, most)]])
        return Costs(costs.mana.minus(ManaCost(given)), costs.parts)

    def collect(self, game: Game, proposal: Proposal, costs: Costs) -> Play[None]:
        ctx, seat = proposal.ctx, proposal.seat
        ctx.set_number(Memory.ASSISTED, 0)
        most = total_cost(game, proposal, costs).mana.generic
        able = [one for one in game.opponents(seat) if len(_can_give(game, ctx, one, most)) > 1]
        prompt = "You may ask a player to help pay"
        for helper in (yield from ask.pick_refs(game, seat, prompt, able, 0, 1, ctx.source)):
            prompt = f"Pay how much of the cost of {game.name_of(ctx.source)}?"
            amounts = _can_give(game, ctx, helper, most)
            given = yield from ask.number(game, helper, prompt, amounts, ctx.source, "assist")
            if given:
                yield from _paying(given).run(game, _as_helper(ctx, helper))
                game.revealed = True  # their payment is not the caster's to take back
                ctx.set_number(Memory.ASSISTED, given)

    def text(self) -> str:
        return "another player may pay any of its generic mana"
