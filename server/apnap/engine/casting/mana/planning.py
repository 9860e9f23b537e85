"""Whether a cost can be paid, and with which mana abilities. Planning changes nothing."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.mana.bills import Bill, bills_for, is_settled
from apnap.engine.casting.mana.matching import match
from apnap.engine.casting.mana.preference import tapping_order
from apnap.engine.casting.mana.search import Search, Step
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.mana.ways import Way, plain_ways
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.game import Game
from apnap.engine.model.mana_cost import ManaCost

HAND_TRIALS: Final = 200
"""The limit on a search, for each source that might be offered to a player who pays by hand."""
_ANY_TIER: Final = 2


class Plan:
    """Ways to take in order, each with the masks of the mana that pays for it."""

    __slots__ = ("bill", "steps")

    def __init__(self, bill: Bill, steps: list[Step]) -> None:
        self.bill = bill
        self.steps = steps


def can_pay(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> bool:
    """Whether `plan` would find a payment. The supply's bounds answer for nearly every cost."""
    if not (cost.generic or cost.pips):
        return True
    if purpose.sources is not None:
        supply = supply.accepted_by(game, purpose)
    contested = supply.contested(purpose.reserved)
    if supply.surely_pays(cost, contested):
        return True
    if purpose.aids or purpose.credit or purpose.any_mana:
        return _can_pay_aided(game, supply, purpose, cost)
    if not supply.might_pay(cost):
        return False
    question = _question(game, supply, purpose, cost, contested)
    answer = supply.answers.get(question)
    if answer is None:
        answer = supply.answers[question] = _searched(game, supply, purpose, cost) is not None
    return answer


def _can_pay_aided(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> bool:
    aid = len(purpose.credit) + sum([_most_mana(ways) for ways in purpose.aids])
    if not supply.has_enough(cost, aid):
        return False
    helpers = [way for ways in purpose.aids for way in ways]
    if not (purpose.credit or purpose.any_mana or any(way.mana[0].color for way in helpers)):
        if not supply.might_pay(cost, aid):
            return False
    if not purpose.reserved:
        idle = {ways[0].obj.id for ways in purpose.aids if supply.use_of(ways[0].obj.id) < 0}
        if supply.surely_pays(cost, [], len(idle)):
            return True
    return _searched(game, supply, purpose, cost) is not None


def _most_mana(ways: list[Way]) -> int:
    return max([len(way.mana) for way in ways])


def _question(
    game: Game, supply: Supply, purpose: Proposal, cost: ManaCost, contested: list[int]
) -> tuple[int, ...]:
    """All that a search reads besides the supply."""
    life = purpose.spare_life(game) if supply.takes_life or not is_settled(cost) else 0
    numbers = [life, cost.generic, len(cost.pips), *cost.pips]
    numbers += [int(mana.can_pay_for(game, purpose)) for mana in supply.restricted]
    if contested:
        for need in purpose.reserved:
            weights = list(need.weights.values()) if need.weights is not None else []
            numbers += [need.use, need.count, len(need.candidates), len(weights)]
            numbers += need.candidates + weights
    return tuple(numbers)


def _searched(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> Search | None:
    """Any payment at all."""
    supply = supply.toward(game, cost)
    for bill in _bills(supply, purpose, cost):
        search = Search(game, supply, purpose, bill, _ANY_TIER)
        if search.solve():
            return search
        if search.clashed:
            search = Search(game, supply, purpose, bill, _ANY_TIER)
            search.use_reserved_last()
            if search.solve():
                return search
        if search.trials < 0:
            search = Search(game, supply, purpose, bill, _ANY_TIER, only_sure=True)
            search.use_reserved_last()
            if search.solve():
                return search
    return None


def plan(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> Plan | None:
    """The least painful payment: nothing is sacrificed, and no life paid, where mana will do.

    `supply` is one that `Supply.toward` gave for this cost.
    """
    if not (supply.others or supply.pool or purpose.is_unusual()) and is_settled(cost):
        enough = cost.generic <= len(supply.masks)
        return _plain_plan(game, supply, bills_for(cost)[0]) if enough else None
    for bill in _bills(supply, purpose, cost):
        for tier in range(_ANY_TIER + 1 if supply.others or purpose.aids else 1):
            search = Search(game, supply, purpose, bill, tier)
            search.prefer()
            if search.solve():
                return Plan(bill, search.trimmed())
    found = _searched(game, supply, purpose, cost)
    return None if found is None else Plan(found.bill, found.trimmed())


def _plain_plan(game: Game, supply: Supply, bill: Bill) -> Plan | None:
    """What the search would find among plain sources alone, without making all their ways."""
    sources = [(obj, supply.masks[place], 0) for place, obj in enumerate(supply.plain)]
    order = tapping_order(game, supply.seat, sources)
    payers = match([supply.masks[place] for place in order], bill.pips)
    if payers is None:
        return None
    steps: list[Step] = []
    for place, pip in enumerate(bill.pips):
        ways = plain_ways(supply.plain[order[payers[place]]], supply.seat)
        steps.append((next(way for way in ways if way.mana[0].mask & pip), []))
    return Plan(bill, steps)


def payments_for(
    game: Game, supply: Supply, purpose: Proposal, cost: ManaCost, ways: list[Way]
) -> list[Step]:
    """The ways after which the cost can still be paid, each with the masks of the mana for it."""
    involved = [ref for group in supply.others + purpose.aids for w in group for ref, _ in w.uses]
    involved += supply.contested(purpose.reserved)
    masks = {obj.id: supply.masks[place] for place, obj in enumerate(supply.plain)}
    for ref in involved:
        masks.pop(ref, 0)
    known: dict[tuple[int, int], list[int] | None] = {}
    steps: list[Step] = []
    for way in ways:
        # Plain sources of the same mana need one search between them.
        kind = (masks[way.obj.id], way.mana[0].mask) if way.obj.id in masks else (0, id(way))
        if kind not in known:
            known[kind] = _payment_for(game, supply, purpose, cost, way)
        payment = known[kind]
        if payment is not None:
            steps.append((way, payment))
    return steps


def _payment_for(
    game: Game, supply: Supply, purpose: Proposal, cost: ManaCost, way: Way
) -> list[int] | None:
    for bill in _bills(supply, purpose, cost):
        search = Search(game, supply, purpose, bill, _ANY_TIER)
        search.begin_with(way)
        search.trials = HAND_TRIALS
        if search.solve():
            return next(masks for taken, masks in search.steps if taken is way)
    return None


def _bills(supply: Supply, purpose: Proposal, cost: ManaCost) -> list[Bill]:
    """A bill lists each symbol, so none is made for a cost that is far out of reach."""
    aid = len(purpose.credit) + sum([_most_mana(ways) for ways in purpose.aids])
    return bills_for(cost) if supply.has_enough(cost, aid) else []
