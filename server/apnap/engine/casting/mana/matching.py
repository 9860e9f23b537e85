"""Which mana pays which symbol: a bipartite matching between masks."""

from __future__ import annotations


def match(units: list[int], pips: list[int]) -> list[int] | None:
    """For each pip, the index of the unit that pays it. Earlier units are used first.

    Adding units in order, by augmenting paths, uses the earliest set that can pay at all.
    """
    missing = len(pips)
    if missing > len(units):
        return None
    payers = [-1] * missing
    for unit in range(len(units)):
        if not missing:
            break
        if _seat(units, pips, payers, unit, [False] * len(pips)):
            missing -= 1
    return None if missing else payers


def _seat(
    units: list[int], pips: list[int], payers: list[int], unit: int, seen: list[bool]
) -> bool:
    mask = units[unit]
    for pip in range(len(pips)):
        if payers[pip] < 0 and mask & pips[pip]:
            payers[pip] = unit
            return True
    for pip in range(len(pips)):
        if not seen[pip] and mask & pips[pip]:
            seen[pip] = True
            if _seat(units, pips, payers, payers[pip], seen):
                payers[pip] = unit
                return True
    return False
