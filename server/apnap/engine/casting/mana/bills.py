"""The ways to read a mana cost (601.2b)."""

from __future__ import annotations

from itertools import product

from apnap.engine.model.mana_cost import FLOORED, GENERIC, OR_TWO, PHYREXIAN, ManaCost


class Bill:
    """A mana cost with its hybrid and Phyrexian symbols settled (601.2b)."""

    __slots__ = ("life", "pips")

    def __init__(self, pips: list[int], life: int) -> None:
        self.pips = pips
        self.life = life


def is_settled(cost: ManaCost) -> bool:
    """Whether there is only one way to read the cost."""
    return not any(pip & (PHYREXIAN | OR_TWO) for pip in set(cost.pips))


def bills_for(cost: ManaCost) -> list[Bill]:
    """Each way to read the cost, the least life first."""
    generic = [GENERIC] * cost.generic
    if is_settled(cost):
        return [Bill([*cost.pips, *generic], 0)]
    threefold = [pip for pip in cost.pips if pip & PHYREXIAN and pip & OR_TWO]
    if threefold:  # an effect lets life pay the coloured half
        return _each_half(cost, threefold[0])
    fixed = [pip for pip in cost.pips if not pip & (PHYREXIAN | OR_TWO)]
    kinds = sorted({pip for pip in cost.pips if pip & (PHYREXIAN | OR_TWO)})
    bills: list[Bill] = []
    for others in product(*[range(cost.pips.count(pip) + 1) for pip in kinds]):
        bill = Bill(fixed.copy(), 0)
        for pip, other in zip(kinds, others, strict=True):
            bill.pips += [pip & ~(FLOORED | OR_TWO)] * (cost.pips.count(pip) - other)
            bill.pips += [GENERIC] * (other if pip & FLOORED == FLOORED else 0)
            bill.pips += [GENERIC] * (2 * other if pip & OR_TWO else 0)
            bill.life += 2 * other if pip & PHYREXIAN else 0
        bill.pips += generic
        bills.append(bill)
    return sorted(bills, key=_burden)


def _each_half(cost: ManaCost, pip: int) -> list[Bill]:
    rest, count = [own for own in cost.pips if own != pip], cost.pips.count(pip)
    bills: list[Bill] = []
    for by_life in range(count + 1):
        halves = [pip & ~OR_TWO] * by_life + [pip & ~PHYREXIAN] * (count - by_life)
        bills += bills_for(ManaCost(cost.generic, (*rest, *halves)))
    return sorted(bills, key=_burden)


def _burden(bill: Bill) -> tuple[int, int]:
    return bill.life, len(bill.pips)
