"""Which mana pays which symbol: a bipartite matching between masks."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.limits import CROWD, pause

_FEW_KINDS: Final = 5  # of symbol, so that there are few sets of them


def covers(units: dict[int, int], pips: tuple[int, ...]) -> bool:
    """Whether `match` would succeed, given how many units there are of each mask.

    By Hall's theorem it would if each set of symbols has as many units that fit one of them.
    """
    if len(pips) == 1:
        return any(count > 0 and mask & pips[0] for mask, count in units.items())
    kinds = set(pips)
    if len(kinds) > _FEW_KINDS:
        every = [mask for mask, count in units.items() for _ in range(count)]
        return match(every, list(pips)) is not None
    unions, sizes = [0], [0]
    for kind in kinds:
        own = pips.count(kind)
        for place in range(len(unions)):
            union, size, fitting = unions[place] | kind, sizes[place] + own, 0
            for mask, count in units.items():
                if mask & union:
                    fitting += count
            if fitting < size:
                return False
            unions.append(union)
            sizes.append(size)
    return True


def match(units: list[int], pips: list[int]) -> list[int] | None:
    """For each pip, the index of the unit that pays it. Earlier units are used first.

    Adding units in order, by augmenting paths, uses the earliest set that can pay at all.
    """
    missing = len(pips)
    if missing > len(units):
        return None
    matching = _Matching(units, pips)
    for unit in range(len(units)):
        if not missing:
            break
        if matching.add(unit):
            missing -= 1
    return None if missing else matching.payers


class _Matching:
    """Units of one mask are alike, so no unit looks again at the pips that another passed over."""

    __slots__ = ("passed", "payers", "pips", "units", "useless")

    def __init__(self, units: list[int], pips: list[int]) -> None:
        self.units = units
        self.pips = pips
        self.payers = [-1] * len(pips)
        self.passed: dict[int, int] = {}  # by mask: the pips before this are paid, or do not fit
        self.useless: set[int] = set()  # masks of which no more units can be added

    def add(self, unit: int) -> bool:
        mask = self.units[unit]
        pip = self._unpaid(mask)
        if pip < len(self.pips):
            self.payers[pip] = unit
            return True
        if mask not in self.useless and self._displace(unit):
            return True
        self.useless.add(mask)
        return False

    def _unpaid(self, mask: int) -> int:
        pips, payers, pip = self.pips, self.payers, self.passed.get(mask, 0)
        while pip < len(pips) and (payers[pip] >= 0 or not mask & pips[pip]):
            pip += 1
        self.passed[mask] = pip
        return pip

    def _displace(self, unit: int) -> bool:
        """Depth first: take a pip from its payer, who takes another, until one is unpaid."""
        pips, payers = self.pips, self.payers
        if len(pips) > CROWD:
            pause()
        seen = [False] * len(pips)
        passed: dict[int, int] = {}
        path: list[int] = []
        while True:
            mask = self.units[payers[path[-1]] if path else unit]
            pip = self._unpaid(mask)
            if pip < len(pips):
                for taken in path:
                    displaced = payers[taken]
                    payers[taken] = unit
                    unit = displaced
                payers[pip] = unit
                return True
            pip = passed.get(mask, 0)
            while pip < len(pips) and (seen[pip] or not mask & pips[pip]):
                pip += 1
            passed[mask] = pip
            if pip < len(pips):
                seen[pip] = True
                path.append(pip)
            elif path:
                path.pop()
            else:
                return False
