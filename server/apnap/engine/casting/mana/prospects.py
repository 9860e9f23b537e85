"""Upper bounds on the mana that a search can still reach, which tell it when to turn back."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import Final

from apnap.engine.casting.mana.matching import covers
from apnap.engine.casting.mana.ways import Use, Way, union_of
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.game import Game
from apnap.engine.model.mana_cost import GENERIC
from apnap.engine.model.mana_pool import Mana

_SHARES: Final = 60  # of one mana, so that it divides evenly among the objects of a cost

Single = tuple[list[Use], int]
"""What a source of one mana uses, and the mask of its choices."""


class Prospects:
    """Counts, for each kind of symbol to be paid, the mana that could pay it.

    Generic mana stands for the whole cost. What a way itself costs is taken off what it gives.
    """

    def __init__(
        self,
        game: Game,
        purpose: Proposal,
        pips: list[int],
        pool: list[Mana],
        singles: list[list[Way]],
        groups: list[list[Way]],
    ) -> None:
        self.game = game
        self.purpose = purpose
        self.pips = tuple(pips)
        self.pool = pool
        prices = [pip for ways in groups for way in ways for pip in way.cost.pips]
        self.symbols = sorted({*pips, *prices} - {GENERIC})
        self.kinds = [GENERIC, *self.symbols]
        self.short = [len(pips), *[pips.count(kind) for kind in self.kinds[1:]]]
        if len(self.kinds) > 2:  # and one for them all, from which no price is taken off
            self.kinds.append(reduce(or_, self.kinds[1:]))
            self.short.append(sum(self.short[1:]))
        self.yields: dict[int, list[int]] = {}  # by the id of a way
        self.singles = [(ways[0].uses, self._usable(ways)) for ways in singles]
        self.seed = _unrestricted(pool + [way.mana[0] for ways in singles for way in ways])
        masks = [mask for _, mask in self.singles] + [self._mask(mana) for mana in pool]
        for place, kind in enumerate(self.kinds):
            self.short[place] -= len([mask for mask in masks if mask & kind])

    def _mask(self, mana: Mana) -> int:
        return mana.mask | GENERIC if mana.can_pay_for(self.game, self.purpose) else 0

    def _usable(self, ways: list[Way]) -> int:
        mask = 0
        for way in ways:
            for mana in way.mana:
                mask |= self._mask(mana)
        return mask

    def _yield(self, way: Way) -> list[int]:
        found = self.yields.get(id(way))
        if found is None:
            masks = [self._mask(mana) for mana in way.mana]
            found = [len([mask for mask in masks if mask & kind]) for kind in self.kinds]
            found[0] -= way.price
            for pip in way.cost.pips:
                if pip in self.symbols:
                    found[1 + self.symbols.index(pip)] -= 1
            self.yields[id(way)] = found
        return found

    def count(self, way: Way, times: int) -> None:
        """The way has been taken or, with -1, put back."""
        for place, made in enumerate(self._yield(way)):
            self.short[place] -= made * times

    def is_short(self) -> bool:
        """Whether the ways taken are plainly not enough."""
        return max(self.short) > 0

    def may_suffice(self, taken: list[Way], used: set[Use], groups: list[list[Way]]) -> bool:
        """Whether one more way from each of `groups` could make them enough."""
        left = [[way for way in ways if used.isdisjoint(way.uses)] for ways in groups]
        reach = self._reach([taken, *left])
        if not all(_is_within(way, reach) for way in taken):
            return False
        left = [[way for way in ways if _is_within(way, reach)] for ways in left]
        left = [ways for ways in left if ways]
        for place in range(len(self.kinds)):
            if self._most(place, self.singles, used, left) < self.short[place]:
                return False
        if len(self.kinds) == 1:
            return True
        lacking = sum([max(0, short) for short in self.short[1:-1]])
        if lacking > 1 and self._most(len(self.kinds) - 1, [], used, left) < lacking:
            return False
        units: dict[int, int] = {}
        for mask in [mana.mask for mana in self.pool] + [mask for _, mask in self.singles]:
            units[mask] = units.get(mask, 0) + 1
        for ways in [[way] for way in taken] + left:
            mask = union_of(ways)
            units[mask] = units.get(mask, 0) + max([len(way.mana) for way in ways])
        return covers(units, self.pips)

    def _reach(self, groups: list[list[Way]]) -> int:
        """The mask of all the mana that could come to pay for a way."""
        reach, before = self.seed, -1
        while reach != before:
            before = reach
            for ways in groups:
                reach |= _unrestricted([m for w in ways if _is_within(w, reach) for m in w.mana])
        return reach

    def _most(
        self, place: int, singles: list[Single], used: set[Use], groups: list[list[Way]]
    ) -> int:
        """The lesser of two bounds on the mana of one kind that is not yet counted.

        By one, each group gives its best. By the other, each object gives the best share that it
        has in any way, which knows that two abilities cannot both tap the same creature.
        """
        kind, by_group, counted = self.kinds[place], 0, 0
        shares: dict[Use, int] = {}
        for uses, mask in singles:
            if mask & kind:
                counted += 1
                if used.isdisjoint(uses):
                    by_group += 1
                    shares[uses[0]] = shares.get(uses[0], 0) + _SHARES
        by_object = 0
        for ways in groups:
            best = unshared = 0
            for way in ways:
                made = self._yield(way)[place]
                best = max(best, made)
                if not way.uses:
                    unshared = max(unshared, made)
                for use in way.uses:
                    shares[use] = max(shares.get(use, 0), -(-made * _SHARES // len(way.uses)))
            by_group += best
            by_object += unshared
        return min(by_group, by_object + sum(shares.values()) // _SHARES) - counted


def _unrestricted(lot: list[Mana]) -> int:
    mask = 0
    for mana in lot:
        if not mana.riders:
            mask |= mana.mask
    return mask


def _is_within(way: Way, reach: int) -> bool:
    """Whether each symbol of its cost could be paid with some mana of that mask."""
    return not way.price or (reach != 0 and all(pip & reach for pip in way.cost.pips))
