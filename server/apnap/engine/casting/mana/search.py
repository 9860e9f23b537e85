"""Searching for mana abilities that together pay one bill.

Stored matches replay automatic payments, so the order of the search is fixed: it may skip only
what could not have worked.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import islice, permutations
from typing import Final

from apnap.engine.casting.mana.bills import Bill, bills_for
from apnap.engine.casting.mana.groups import best_of, caps_for, is_single, merged
from apnap.engine.casting.mana.matching import match
from apnap.engine.casting.mana.preference import tapping_order
from apnap.engine.casting.mana.prospects import Prospects
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.mana.ways import Use, Way, union_of
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.game import Game
from apnap.engine.model.limits import pause
from apnap.engine.model.mana_pool import Mana

MAX_TRIALS: Final = 20_000
"""Sets of ways tried for one payment. Past it, the player can still tap mana first and then pay."""
_WIDTH: Final = 8  # a mask is repeated at this spacing, once for each cost that it may pay
_REORDERED: Final = 4  # ways with mana costs that are tried in every order
_ORDERS: Final = 24

Step = tuple[Way, list[int]]
"""A way, and the masks of the mana that pays for it."""


class Search:
    """Sources that give one mana go into a matching; ways of the others are searched over."""

    def __init__(
        self,
        game: Game,
        supply: Supply,
        purpose: Proposal,
        bill: Bill,
        tier: int,
        *,
        only_sure: bool = False,
    ) -> None:
        self.game = game
        self.purpose = purpose
        self.bill = bill
        self.pips = purpose.loosened(bill.pips)
        self.spare_life = purpose.spare_life(game) - bill.life
        self.trials = MAX_TRIALS  # left; below 0, it gave up
        self.clashed = False  # some payment took what the rest of the cost needs
        self.pool = [*purpose.credit, *supply.pool]
        self.singles: list[list[Way]] = []
        self.open: list[list[Way]] = []
        self.taken: list[Way] = []
        self.used: set[Use] = set()
        self.steps: list[Step] = []
        self.visited: set[tuple[int, ...]] = set()
        self.last_needed: dict[Use, int] = {}
        self.twins: dict[Use, Use] = {}
        pause()
        self._sort_out(supply, tier, only_sure=only_sure)
        self.prospects = Prospects(game, purpose, self.pips, self.pool, self.singles, self.open)

    def _sort_out(self, supply: Supply, tier: int, *, only_sure: bool) -> None:
        purpose = self.purpose
        previous: list[Way] = []
        caps: list[tuple[int, int]] = []
        for group in merged(supply.groups() + purpose.aids):
            if group is previous and self.open and self.open[-1][0] in group:
                self.open.append(self.open[-1])  # a repeatable ability: the search skips its twins
                continue
            previous = group
            ways = [
                way
                for way in group
                if way.tier <= tier
                and (not way.life or way.life <= self.spare_life)
                and (way.simple or not only_sure)
                and purpose.can_spare(way.uses)
            ]
            if len(ways) > 1:
                ways.sort(key=_tier)
            if ways and all(is_single(way) for way in ways):
                self.singles.append(ways)
            elif len(ways) > 1:
                caps = caps or caps_for(supply.wanted(tuple(self.pips)))
                self.open.append(best_of(ways, caps))
            elif ways:
                self.open.append(ways)
        self.open.sort(key=lambda ways: (ways[0].tier, ways[0].price))

    def prefer(self) -> None:
        """Tap first what will be least missed."""
        sources = [(ways[0].obj, union_of(ways), ways[0].tier) for ways in self.singles]
        order = tapping_order(self.game, self.purpose.seat, sources)
        self.singles = [self.singles[place] for place in order]

    def use_reserved_last(self) -> None:
        """Leave alone, if it can be done, what the rest of the cost may need."""
        self.singles.sort(key=lambda ways: any(self.purpose.contests(way.uses) for way in ways))

    def begin_with(self, way: Way) -> None:
        self._take(way)
        for ways in self.open:
            if any(other.obj is way.obj and other.ability is way.ability for other in ways):
                self.open.remove(ways)
                break

    def solve(self) -> bool:
        """Whether there is a payment. If so, it is in `steps`."""
        if self.spare_life < 0 and self.bill.life:
            return False
        return self._works() or (bool(self.open) and self._hopeful(0) and self._explore())

    def _explore(self) -> bool:
        """Depth first: each way of the next open source, and then none of them.

        The first descent nearly always succeeds, so bounds are worked out only after it fails.
        """
        groups, place, choice, trials = self.open, 0, 0, self.trials
        trail: list[tuple[int, int]] = []  # where to go on from, for each way taken
        careful, unchecked = False, 0
        while True:
            spent = careful and self.trials < 0  # then it goes no deeper on the way back
            if place < len(groups) and choice < len(groups[place]):
                way = groups[place][choice]
                choice += 1
                if not self._can_take(way):
                    continue
                self._take(way)
                onward = not careful or (not spent and self._is_worth_trying(place + 1))
                if (onward or spent) and self._works():
                    return True
                if onward:
                    trail.append((place, choice))
                    place, choice = place + 1, 0
                else:
                    self._put_back(len(self.taken) - 1)
            elif place < len(groups) and not spent:
                group, choice = groups[place], 0
                while place < len(groups) and groups[place] is group:
                    place += 1
                if careful and place < len(groups) and not self._is_worth_trying(place):
                    place = len(groups)
            elif trail:
                if not careful:
                    careful, unchecked, self.trials = True, len(trail), trials
                place, choice = trail.pop()
                self._put_back(len(self.taken) - 1)
                if len(trail) < unchecked:
                    unchecked = len(trail)
                    place = place if self._hopeful(place) else len(groups)
            else:
                return False

    def _can_take(self, way: Way) -> bool:
        if not self.used.isdisjoint(way.uses):
            return False
        if way.life and way.life + sum([other.life for other in self.taken]) > self.spare_life:
            return False
        purpose = self.purpose
        return not purpose.contests(way.uses) or purpose.can_spare([*self.used, *way.uses])

    def _take(self, way: Way) -> None:
        self.taken.append(way)
        self.used.update(way.uses)
        self.prospects.count(way, 1)

    def _put_back(self, place: int) -> None:
        way = self.taken.pop(place)
        self.used.difference_update(way.uses)
        self.prospects.count(way, -1)

    def _hopeful(self, place: int) -> bool:
        pause()
        return self.prospects.may_suffice(self.taken, self.used, self.open[place:])

    def _is_worth_trying(self, place: int) -> bool:
        """Not if the bounds rule it out, or other ways have led to the same position."""
        self.trials -= 1
        position = self._position(place)
        if position in self.visited:
            return False
        self.visited.add(position)
        return self._hopeful(place)

    def _position(self, place: int) -> tuple[int, ...]:
        """All that the rest of the search can tell about the ways taken."""
        if not self.visited:
            for last, ways in enumerate(self.open + self.singles):
                for way in ways:
                    self.last_needed.update(dict.fromkeys(way.uses, last))
            self.twins = self._twins()
        made: list[int] = []
        costly: list[tuple[int, ...]] = []
        for way in self.taken:
            if way.price:
                costly.append(self._exchange(way))
            else:
                made += [self._mask(mana, 1) for mana in way.mana]
        to_come = [ways for ways in self.open[place:] if any(way.price for way in ways)]
        if len(costly) + len(to_come) <= _REORDERED:
            costly.sort()
        numbers = [place, sum([way.life for way in self.taken]), len(made), *sorted(made)]
        for use in sorted([self.twins.get(use, use) for use in self.used]):
            if self.last_needed.get(use, -1) >= place or self.purpose.contests([use]):
                numbers += [use[0], use[1]]
        return tuple(numbers + [number for row in costly for number in row])

    def _twins(self) -> dict[Use, Use]:
        """For each use, the first that serves the same ways, as any idle creature does."""
        roles: dict[Use, list[object]] = {}
        for place, ways in enumerate(self.open + self.singles):
            for way in ways:
                terms = (place, way.life, self._exchange(way))
                for use in way.uses:
                    others = tuple([other for other in way.uses if other != use])
                    roles.setdefault(use, []).append((terms, others))
        firsts: dict[frozenset[object], Use] = {}
        return {
            use: firsts.setdefault(frozenset(role), use)
            for use, role in roles.items()
            if not self.purpose.contests([use])
        }

    def _exchange(self, way: Way) -> tuple[int, ...]:
        """What a way with a mana cost takes and gives."""
        masks = sorted([self._mask(mana, 1) for mana in way.mana])
        return (-1, way.cost.generic, *way.cost.pips, -1, *masks)

    def _orders(self, costly: list[Way]) -> list[list[Way]]:
        """Orders to take them in, no two alike."""
        if len(costly) < 2:
            return [costly]
        exchanges = [self._exchange(way) for way in costly]
        kinds = [exchanges.index(exchange) for exchange in exchanges]
        orders: dict[tuple[int, ...], list[Way]] = {}
        for places in islice(permutations(range(len(costly) - 1, -1, -1)), _ORDERS):
            orders.setdefault(tuple([kinds[n] for n in places]), [costly[n] for n in places])
        return list(orders.values())

    def _mask(self, mana: Mana, last: int) -> int:
        """What one mana may pay: the cost itself, and the ways with costs up to stage `last`."""
        if mana.riders:
            return mana.mask if mana.can_pay_for(self.game, self.purpose) else 0
        mask = mana.mask
        for stage in range(1, last + 1):
            mask |= mana.mask << _WIDTH * stage
        return mask

    def _works(self) -> bool:
        """Ways with mana costs run from the highest stage down, each paid from earlier mana."""
        if self.prospects.is_short():
            return False
        free = [way for way in self.taken if not way.price]
        costly = [way for way in self.taken if way.price]
        singles = [ways for ways in self.singles if self.used.isdisjoint(ways[0].uses)]
        last = len(costly)
        base = [self._mask(mana, last) for mana in self.pool]
        base += [self._mask(mana, last) for way in free for mana in way.mana]
        tail = [self._choice_mask(ways, last) for ways in singles]
        orders = self._orders(costly)
        self.trials -= len(orders) - 1
        for order in orders:
            pause()
            units, pips = base.copy(), self.pips.copy()
            for stage, way in enumerate(order, 1):
                units += [self._mask(mana, stage - 1) for mana in way.mana]
                pips += [pip << _WIDTH * stage for pip in bills_for(way.cost)[0].pips]
            payers = match(units + tail, pips)
            if payers is not None and self._keep(free, order, singles, pips, payers):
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
        pips: list[int],
        payers: list[int],
    ) -> bool:
        """Turn a matching into steps. False if it uses objects that the cost itself needs."""
        sure = self.pool + [mana for way in free + order for mana in way.mana]
        steps: list[Step] = [(way, []) for way in free]
        paying: list[list[int]] = [[] for _ in range(len(order) + 1)]
        for place, pip in enumerate(pips):
            unit = payers[place]
            if unit < len(sure):
                mana = sure[unit]
            else:
                way = self._cheapest(singles[unit - len(sure)], pip, len(order))
                steps.append((way, []))
                mana = way.mana[0]
            paying[(pip.bit_length() - 1) // _WIDTH].append(mana.mask)
        steps.sort(key=lambda step: step[0].tier)
        steps += [(way, paying[stage]) for stage, way in enumerate(order, 1)][::-1]
        if not self.purpose.can_spare([use for way, _ in steps for use in way.uses]):
            self.clashed = True
            return False
        self.steps = steps
        return True

    def _cheapest(self, ways: list[Way], pip: int, last: int) -> Way:
        if len(ways) == 1:
            return ways[0]
        return next(way for way in ways if self._choice_mask([way], last) & pip)

    def trimmed(self) -> list[Step]:
        """The steps found, less each way that they can do without, the most painful first."""
        taken, singles = sorted(self.taken, key=_tier)[::-1], self.singles
        painful = [place for place, ways in enumerate(singles) if ways[-1].tier > ways[0].tier]
        calm = not self.purpose.reserved and all(way.simple for way in taken)
        if calm and taken:
            calm = all(self.used.isdisjoint(ways[0].uses) for ways in singles)
        _try_each(len(taken), lambda first, end: self._works_without(taken[first:end]), runs=calm)
        _try_each(
            len(painful), lambda first, end: self._works_gently(painful[first:end]), runs=calm
        )
        return self.steps

    def _works_without(self, ways: list[Way]) -> bool:
        before = self.taken.copy()
        for way in ways:
            self._put_back(self.taken.index(way))
        if self._works():
            return True
        for way in ways:
            self._take(way)
        self.taken = before
        return False

    def _works_gently(self, places: list[int]) -> bool:
        """Whether these singles can keep to their least painful ways."""
        before = self.singles.copy()
        for place in places:
            self.singles[place] = [
                way for way in before[place] if way.tier == before[place][0].tier
            ]
        if self._works():
            return True
        self.singles = before
        return False


def _try_each(count: int, attempt: Callable[[int, int], bool], *, runs: bool) -> None:
    """Attempt so many savings in turn. With `runs`, any that work together would work in turn."""
    first, size = 0, 1
    while first < count:
        worked = attempt(first, first + size)
        if worked or size == 1:
            first += size
        size = size * 2 if worked and runs else 1


def _tier(way: Way) -> int:
    return way.tier
