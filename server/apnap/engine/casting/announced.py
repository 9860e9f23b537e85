"""Parts of a cost whose objects are chosen before the total is worked out (601.2b)."""

from __future__ import annotations

from collections.abc import Iterator

from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Play


class Announced(Cost):
    """It is never paid itself: `settled` gives the part that takes its place."""

    def candidates(self, game: Game, ctx: Ctx) -> list[int]:
        raise NotImplementedError

    def bounds(self, available: int) -> tuple[int, int]:
        raise NotImplementedError

    def settled(self, game: Game, refs: list[int]) -> Cost:
        raise NotImplementedError


class Rebate(Cost):
    """A part that reduces the mana in the total cost, as emerge's sacrifice does (702.119a)."""

    def rebate(self) -> ManaCost:
        raise NotImplementedError

    def spills(self) -> bool:
        """Whether coloured mana that finds no symbol reduces generic mana (118.7c)."""
        return True

    def is_payment(self) -> bool:
        """Whether it pays that mana once the total is settled, and so is no reduction."""
        return False


class Repricing(Cost):
    """A part that stands for mana which depends on the game, and is otherwise not paid."""

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        raise NotImplementedError

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()


def first_open(costs: Costs) -> Announced | None:
    """The first part whose objects have yet to be announced."""
    for part in costs.parts:
        if isinstance(part, Announced):
            return part
    return None


def candidates_for(game: Game, proposal: Proposal, part: Announced) -> list[int]:
    refs = part.candidates(game, proposal.ctx)
    if proposal.is_spell():  # 601.2a: the card has left its zone by then
        return [ref for ref in refs if game.objects[ref].serial != proposal.obj.serial]
    return refs


def likely_choices(part: Announced, refs: list[int]) -> Iterator[list[int]]:
    """Each single object or, where it takes several, one set of each size."""
    least, most = part.bounds(len(refs))
    if least == most == 1:
        for ref in refs:
            yield [ref]
    else:
        for count in range(least, min(most, len(refs)) + 1):
            yield refs[:count]


def settle_part(game: Game, costs: Costs, part: Announced, refs: list[int]) -> Costs:
    """The costs, with `refs` as the objects of one announced part."""
    parts = [part.settled(game, refs) if other is part else other for other in costs.parts]
    return Costs(costs.mana, tuple(parts))
