"""Finding mana abilities that together pay a cost. Planning changes nothing."""

from __future__ import annotations

from itertools import islice, permutations, product
from typing import Final

from apnap.engine.casting.mana.matching import match
from apnap.engine.casting.mana.preference import tapping_order
from apnap.engine.casting.mana.sources import Pips, Supply, Use, Way, plain_ways
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.game import Game
from apnap.engine.model.limits import pause, spend_work
from apnap.engine.model.mana_cost import FLOORED, GENERIC, OR_TWO, PHYREXIAN, ManaCost
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.terms import MANA_LETTERS

MAX_TRIALS: Final = 20_000
"""Matchings tried for one payment. Past it, the player can still tap mana first and then pay."""
HAND_TRIALS: Final = 200
"""The same, for each source that might be offered to a player who pays by hand."""
_WIDTH: Final = 8  # a mask is repeated at this spacing, once for each cost that it may pay


class Bill:
    """A mana cost with its hybrid and Phyrexian symbols settled (601.2b)."""

    __slots__ = ("life", "pips")

    def __init__(self, pips: list[int], life: int) -> None:
        self.pips = pips
        self.life = life


def _is_settled(cost: ManaCost) -> bool:
    return not any(pip & (PHYREXIAN | OR_TWO) for pip in cost.pips)


def bills_for(cost: ManaCost) -> list[Bill]:
    """Each way to read the cost, the least life first."""
    generic = [GENERIC] * cost.generic
    if _is_settled(cost):
        return [Bill([*cost.pips, *generic], 0)]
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
    return sorted(bills, key=lambda bill: (bill.life, len(bill.pips)))


class Plan:
    """Ways to take in order, each with the masks of the mana that pays for it."""

    __slots__ = ("bill", "steps")

    def __init__(self, bill: Bill, steps: list[tuple[Way, list[int]]]) -> None:
        self.bill = bill
        self.steps = steps


def can_pay(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> bool:
    if not (cost.generic or cost.pips):
        return True
    if not (supply.others or supply.pool or purpose.is_unusual()):
        enough = cost.generic + len(cost.pips) <= len(supply.masks)
        if enough and match(supply.masks, [*cost.pips, *[GENERIC] * cost.generic]) is not None:
            return True
        if _is_settled(cost):
            return False
    supply = supply.toward(game, cost)
    return any(_Search(game, supply, purpose, bill, 2).solve() for bill in _bills(supply, cost))


def plan(game: Game, supply: Supply, purpose: Proposal, cost: ManaCost) -> Plan | None:
    """The least painful payment: nothing is sacrificed, and no life paid, where mana will do.

    `supply` is one that `Supply.toward` gave for this cost.
    """
    if not (supply.others or supply.pool or purpose.is_unusual()) and _is_settled(cost):
        enough = cost.generic <= len(supply.masks)
        return _plain_plan(game, supply, bills_for(cost)[0]) if enough else None
    for bill in _bills(supply, cost):
        for tier in range(3 if supply.others or purpose.aids else 1):
            search = _Search(game, supply, purpose, bill, tier)
            search.prefer(game)
            if search.solve():
                return search.trimmed()
    return None


def _plain_plan(game: Game, supply: Supply, bill: Bill) -> Plan | None:
    """What the search would find among plain sources alone, without making all their ways."""
    sources = [(obj, supply.masks[place], 0) for place, obj in enumerate(supply.plain)]
    order = tapping_order(game, supply.seat, sources)
    payers = match([supply.masks[place] for place in order], bill.pips)
    if payers is None:
        return None
    steps: list[tuple[Way, list[int]]] = []
    for place, pip in enumerate(bill.pips):
        ways = plain_ways(supply.plain[order[payers[place]]], supply.seat)
        steps.append((next(way for way in ways if way.mana[0].mask & pip), []))
    return Plan(bill, steps)


def payment_for(
    game: Game, supply: Supply, purpose: Proposal, cost: ManaCost, way: Way
) -> list[int] | None:
    """If the cost can still be paid after taking `way`, the masks of the mana to spend on it."""
    for bill in _bills(supply, cost):
        search = _Search(game, supply, purpose, bill, 2)
        search.taken.append(way)
        search.trials = MAX_TRIALS - HAND_TRIALS
        for ways in search.open:
            if any(other.obj is way.obj and other.ability is way.ability for other in ways):
                search.open.remove(ways)
                break
        if search.solve():
            return next(masks for taken, masks in search.steps if taken is way)
    return None


def _bills(supply: Supply, cost: ManaCost) -> list[Bill]:
    most = len(supply.pool) + len(supply.plain) + 1_000
    most += sum([max([len(way.mana) for way in ways]) for ways in supply.others])
    return bills_for(cost) if cost.generic <= most else []


def _from_stage(mask: int, first: int, last: int) -> int:
    """`mask` at each stage from `first` to `last`. Stage 0 is the cost itself, and comes last."""
    spread = 0
    for stage in range(first, last + 1):
        spread |= mask << _WIDTH * stage
    return spread


class _Search:
    """Sources that give one mana go into a matching; ways of the others are searched over."""

    def __init__(
        self, game: Game, supply: Supply, purpose: Proposal, bill: Bill, tier: int
    ) -> None:
        self.game = game
        self.purpose = purpose
        self.bill = bill
        self.pips = purpose.loosened(bill.pips)
        self.spare_life = purpose.spare_life(game) - bill.life
        self.trials = 0
        self.pool = [*purpose.credit, *supply.pool]
        self.taken: list[Way] = []
        self.singles: list[list[Way]] = []
        self.open: list[list[Way]] = []
        self.steps: list[tuple[Way, list[int]]] = []
        groups = [plain_ways(obj, supply.seat) for obj in supply.plain] + supply.others
        groups = _merged(groups + purpose.aids)
        spend_work(game, len(groups) // 16)
        previous: list[Way] = []
        for group in groups:
            if group is previous and self.open and self.open[-1][0] in group:
                self.open.append(self.open[-1])  # a repeatable ability: the search skips its twins
                continue
            previous = group
            ways = [w for w in group if w.tier <= tier and purpose.can_spare(w.uses)]
            ways = [way for way in ways if not way.life or way.life <= self.spare_life]
            ways.sort(key=_tier)
            if ways and all(map(_is_single, ways)):
                self.singles.append(ways)
            elif ways:
                self.open.append(_best(ways, supply.wanted(tuple(self.pips))) if ways[1:] else ways)
        self.open.sort(key=lambda ways: (ways[0].tier, ways[0].cost.value()))

    def prefer(self, game: Game) -> None:
        sources = [(ways[0].obj, _union(ways), ways[0].tier) for ways in self.singles]
        order = tapping_order(game, self.purpose.seat, sources)
        self.singles = [self.singles[place] for place in order]

    def solve(self) -> bool:
        return (self.spare_life >= 0 or not self.bill.life) and self._extend(0)

    def _extend(self, place: int) -> bool:
        """Try the open sources from `place` on, given the ways taken so far."""
        if self._works(self.taken):
            return True
        if place == len(self.open) or self.trials > MAX_TRIALS or not self._hopeful(place):
            return False
        group = self.open[place]
        used = {use for way in self.taken for use in way.uses}
        life = sum([way.life for way in self.taken])
        for way in group:
            if not used.isdisjoint(way.uses) or (way.life and life + way.life > self.spare_life):
                continue
            self.taken.append(way)
            if self.purpose.can_spare([*used, *way.uses]) and self._extend(place + 1):
                return True
            self.taken.pop()
        place += 1
        while place < len(self.open) and self.open[place] is group:
            place += 1
        return self._extend(place)

    def _hopeful(self, place: int) -> bool:
        """Whether the cost could be paid if each source left gave the best of all its ways."""
        units = [mana.mask for mana in self.pool] + [_union(ways) for ways in self.singles]
        total = len(units)
        for ways in [[way] for way in self.taken] + self.open[place:]:
            units += [_union(ways)] * max([len(way.mana) for way in ways])
        total += sum([_gain(way) for way in self.taken])
        total += sum([max([0, *map(_gain, ways)]) for ways in self.open[place:]])
        return total >= len(self.pips) and match(units, self.pips) is not None

    def _mask(self, mana: Mana, last: int) -> int:
        """What one mana may pay: the cost itself, and the ways with costs up to stage `last`."""
        mask = mana.mask if mana.can_pay_for(self.game, self.purpose) else 0
        return mask | (_from_stage(mana.mask, 1, last) if not mana.riders else 0)

    def _works(self, taken: list[Way]) -> bool:
        """Ways with mana costs run from the highest stage down, each paid from earlier mana."""
        free = [way for way in taken if not way.cost.value()]
        costly = [way for way in taken if way.cost.value()]
        used = {use for way in taken for use in way.uses}
        singles = [ways for ways in self.singles if used.isdisjoint(ways[0].uses)]
        last = len(costly)
        base = [self._mask(mana, last) for mana in self.pool]
        base += [self._mask(mana, last) for way in free for mana in way.mana]
        tail = [self._choice_mask(ways, last) for ways in singles]
        for order in islice(permutations(costly[::-1]), 24):
            self.trials += 1
            if not self.trials % 64:
                pause()
            units, pips = base.copy(), self.pips.copy()
            for stage, way in enumerate(order, 1):
                units += [self._mask(mana, stage - 1) for mana in way.mana]
                pips += [pip << _WIDTH * stage for pip in bills_for(way.cost)[0].pips]
            payers = match(units + tail, pips)
            if payers is not None and self._keep(free, list(order), singles, units, pips, payers):
                return True
        return False

    def _choice_mask(self, ways: list[Way], last: int) -> int:
        mask = 0
        for way in ways:
            mask |= self._mask(way.mana[0], last if way.ability is not None else 0)
        return mask

    def _keep(
        self,
        free: list[Way],
        order: list[Way],
        singles: list[list[Way]],
        units: list[int],
        pips: list[int],
        payers: list[int],
    ) -> bool:
        """Turn a matching into steps. False if it uses objects that the cost itself needs."""
        sure = self.pool + [mana for way in free + order for mana in way.mana]
        steps: list[tuple[Way, list[int]]] = [(way, []) for way in free]
        paying: list[list[int]] = [[] for _ in range(len(order) + 1)]
        for pip, unit in zip(pips, payers, strict=True):
            if unit < len(units):
                mana = sure[unit]
            else:
                way = self._cheapest(singles[unit - len(units)], pip, len(order))
                steps.append((way, []))
                mana = way.mana[0]
            paying[(pip.bit_length() - 1) // _WIDTH].append(mana.mask)
        steps.sort(key=lambda step: step[0].tier)
        steps += [(way, paying[stage]) for stage, way in enumerate(order, 1)][::-1]
        if not self.purpose.can_spare([use for way, _ in steps for use in way.uses]):
            return False
        self.steps = steps
        return True

    def _cheapest(self, ways: list[Way], pip: int, last: int) -> Way:
        return next(way for way in ways if self._choice_mask([way], last) & pip)

    def trimmed(self) -> Plan:
        """The plan found, less each way that it can do without, the most painful first."""
        for way in sorted(self.taken, key=_tier)[::-1]:
            fewer = self.taken.copy()
            fewer.remove(way)
            if self._works(fewer):
                self.taken = fewer
        for place, ways in enumerate(self.singles):
            if ways[-1].tier > ways[0].tier:
                self.singles[place] = [way for way in ways if way.tier == ways[0].tier]
                if not self._works(self.taken):
                    self.singles[place] = ways
        return Plan(self.bill, self.steps)


def _merged(groups: list[list[Way]]) -> list[list[Way]]:
    """Join the groups that use up the same object, as a mana creature and convoke do."""
    by_use: dict[Use, list[Way]] = {}
    rest: list[list[Way]] = []
    for ways in groups:
        if ways[0].uses and all(way.uses[:1] == ways[0].uses[:1] for way in ways):
            by_use.setdefault(ways[0].uses[0], []).extend(ways)
        else:
            rest.append(ways)
    return [*by_use.values(), *rest]


def _best(ways: list[Way], wanted: Pips) -> list[Way]:
    """Of ways that differ only in their types of mana, those that no other does better than."""
    caps = [(kind, sum([bool(pip & kind) for pip in wanted])) for kind in MANA_LETTERS]
    rivals: dict[object, list[tuple[Way, list[int]]]] = {}
    for way in ways:
        strings = tuple([(mana.snow, mana.riders) for mana in way.mana])
        if len(set(strings)) > 1:
            return ways
        worth = [min(cap, sum([mana.color == kind for mana in way.mana])) for kind, cap in caps]
        key = (id(way.ability), way.x, tuple(way.uses), strings)
        kept = rivals.setdefault(key, [])
        if not any(_covers(other, worth) for _, other in kept):
            rivals[key] = [pair for pair in kept if not _covers(worth, pair[1])] + [(way, worth)]
    best = {id(way) for kept in rivals.values() for way, _ in kept}
    return [way for way in ways if id(way) in best]


def _covers(one: list[int], other: list[int]) -> bool:
    return all(mine >= theirs for mine, theirs in zip(one, other, strict=True))


def _is_single(way: Way) -> bool:
    """It gives one mana, and uses nothing but its own object."""
    alone = bool(way.uses) and all(ref == way.obj.id for ref, _ in way.uses)
    return len(way.mana) == 1 and alone and not way.life and not way.cost.value()


def _tier(way: Way) -> int:
    return way.tier


def _gain(way: Way) -> int:
    return len(way.mana) - way.cost.value()


def _union(ways: list[Way]) -> int:
    mask = 0
    for way in ways:
        for mana in way.mana:
            mask |= mana.mask
    return mask
