"""A decision as a series of small choices, so that a fixed set of actions can give any answer."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, NamedTuple

from apnap.sim.answers import LEFT_OUT
from apnap_protocol.decisions import Decision, Kind
from apnap_protocol.views import NOBODY

_MOST_NUMBERS: Final = 1000
_PORTIONS: Final = 20


class Item(NamedTuple):
    """One choice: an option, perhaps with the index of one of its targets, or a number."""

    option: int = NOBODY
    target: int = NOBODY
    number: int = 0


class Draft:
    """An answer under construction. `problem` says why some picks would be refused."""

    def __init__(self, decision: Decision, problem: Callable[[list[int]], str | None]) -> None:
        self.decision = decision
        self.problem = problem
        self.taken: list[Item] = []
        self.items = self._items()

    def take(self, item: Item) -> None:
        self.taken.append(item)
        self.items = self._items()

    def picks(self) -> list[int]:
        decision, taken = self.decision, self.taken
        if decision.kind is Kind.NUMBER:
            return [item.number for item in taken]
        if decision.kind is Kind.DIVIDE:
            shares = [decision.min] * len(decision.options)
            for item in taken:
                shares[item.option] += item.number
            return shares
        return [n for item in taken for n in (item.option, item.target) if n != NOBODY]

    def is_legal(self) -> bool:
        return self.problem(self.picks()) is None

    def _items(self) -> list[Item]:
        decision, taken = self.decision, self.taken
        kind, options = decision.kind, list(enumerate(decision.options))
        if kind is Kind.NUMBER:
            every = range(decision.min, decision.max + 1)[:_MOST_NUMBERS]
            numbers = [option.amount for _, option in options] or every
            return [] if taken else [Item(number=number) for number in numbers]
        if kind is Kind.DIVIDE:
            left = decision.max - sum(self.picks())
            portion = min(left, max(1, decision.max // _PORTIONS))
            return [Item(index, number=portion) for index, _ in options if left]
        used = [item.option for item in taken]
        if kind in (Kind.ATTACK, Kind.BLOCK):
            free = [
                (index, option) for index, option in options if used.count(index) < option.amount
            ]
            pairs = [Item(index, n) for index, option in free for n in range(len(option.targets))]
            return [item for item in pairs if item not in taken]
        if len(taken) >= decision.max:
            return []
        return [Item(n) for n, option in options if n not in used and option.action not in LEFT_OUT]
