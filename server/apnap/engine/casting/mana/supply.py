"""A player's mana sources, worked out once and kept while nothing that they read changes."""

from __future__ import annotations

from typing import Final

from apnap.engine.casting.costs import is_too_new
from apnap.engine.casting.legality import is_source_ruled
from apnap.engine.casting.mana.matching import covers
from apnap.engine.casting.mana.ways import (
    Pips,
    Way,
    circumstances,
    plain_kit,
    plain_ways,
    union_of,
    ways_of,
)
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.shapes import kit_shape
from apnap.engine.casting.total import changes_ability_costs, is_mana_taxed
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import TAPS, Need
from apnap.engine.model.limits import pause
from apnap.engine.model.mana_cost import OR_TWO, PHYREXIAN, SNOW_MANA, ManaCost
from apnap.engine.model.mana_pool import Mana
from apnap.engine.model.node import Memo
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, BATTLEFIELD, CREATURE, SNOW

_NOTHING: Final[list[int]] = []


class Source:
    """The ways of one object that is not plain. At most one way of each group can be taken."""

    def __init__(
        self, game: Game, obj: Obj, seat: int, wanted: Pips = (), purpose: Proposal | None = None
    ) -> None:
        pause()
        self.obj = obj
        self.kit = obj.chars.kit
        self.groups = ways_of(game, obj, seat, wanted)
        self.purpose = purpose  # it has only the mana that this accepts
        if purpose is not None:
            self.groups = _accepted(game, purpose, self.groups)
        self.circumstances: list[int] | None = None
        self.most = 0  # mana, less what it costs
        self.hopes: list[int] = []  # a mask for each mana that it could give at best
        self.sure: list[int] = []  # and for each that it gives at no cost to anything else
        self.uses: dict[int, int] = {}  # by object, the most that a way does to it
        self.restricted: list[Mana] = []  # one of each kind that has riders
        self.takes_life = False
        self.mixes = False  # it gives mana "in any combination"
        for ways in self.groups:
            self.most += max(0, *[len(way.mana) - way.price for way in ways])
            self.hopes += [union_of(ways)] * max([len(way.mana) for way in ways])
            sure = _sure(ways)
            self.sure = sure if len(sure) > len(self.sure) else self.sure
            for way in ways:
                self._study(way)

    def _study(self, way: Way) -> None:
        self.takes_life = self.takes_life or way.life > 0
        self.mixes = self.mixes or any(len(picks) > 1 for picks in way.script)
        for ref, use in way.uses:
            self.uses[ref] = max(use, self.uses.get(ref, use))
        for mana in way.mana:
            if mana.riders and not any(_bound_alike(mana, other) for other in self.restricted):
                self.restricted.append(mana)


def _accepted(game: Game, purpose: Proposal, groups: list[list[Way]]) -> list[list[Way]]:
    for ways in groups:
        for way in ways:
            way.mana = [mana for mana in way.mana if purpose.accepts(game, mana.ctx.source)]
        ways[:] = [way for way in ways if way.mana]
    return [ways for ways in groups if ways]


def _bound_alike(one: Mana, other: Mana) -> bool:
    return one.riders is other.riders and one.ctx.source == other.ctx.source


def _sure(ways: list[Way]) -> list[int]:
    free = [way for way in ways if way.simple and not any(mana.riders for mana in way.mana)]
    if not free:
        return []
    best = max(free, key=lambda way: len(way.mana))
    return [mana.mask for mana in best.mana] if len(best.mana) > 1 else [union_of(free)]


class _PlainWays:
    """Those of one plain source, which outlast the supplies that it is in."""

    def __init__(self, obj: Obj, seat: int) -> None:
        self.obj = obj
        self.kit = obj.chars.kit
        self.supertypes = obj.chars.supertypes
        self.ways = plain_ways(obj, seat)

    def is_current(self, obj: Obj) -> bool:
        chars = obj.chars
        return self.obj is obj and self.kit is chars.kit and self.supertypes == chars.supertypes


class Supply:
    """Never changed once made. Plain sources, as most are, need no more than a mask each."""

    def __init__(
        self,
        seat: int,
        pool: tuple[Mana, ...],
        plain: list[Obj],
        masks: list[int],
        sources: list[Source],
        known: dict[int, _PlainWays] | None = None,
    ) -> None:
        self.seat = seat
        self._known = {} if known is None else known  # by object, for all the seat's supplies
        self.pool = pool
        self.plain = plain
        self.masks = masks
        self.sources = sources
        self.others: list[list[Way]] = []
        self.answers: dict[tuple[int, ...], bool] = {}  # what searches have found
        self.restricted: list[Mana] = []
        self.takes_life = False
        self.most = len(pool) + len(masks)
        self.certain = len(masks)
        self._sure: dict[int, int] = {}  # how much mana of each mask is certain
        self._groups: list[list[Way]] | None = None
        self._uses: dict[int, int] | None = None
        self._surely: dict[Pips, bool] = {}
        self._possibly: dict[Pips, bool] = {}
        _tally(self._sure, masks, 1)
        if pool:
            free = [mana.mask for mana in pool if not mana.riders]
            self.restricted += [mana for mana in pool if mana.riders]
            self.certain += len(free)
            _tally(self._sure, free, 1)
        for source in sources:
            self.others += source.groups
            self.restricted += source.restricted
            self.takes_life = self.takes_life or source.takes_life
            self.most += source.most
            self.certain += len(source.sure)
            _tally(self._sure, source.sure, 1)
        self._sure_types = 0
        for mask in self._sure:
            self._sure_types |= mask

    def groups(self) -> list[list[Way]]:
        """Every way. At most one of each list can be taken."""
        if self._groups is None:
            self._groups = [self._ways_of(obj) for obj in self.plain] + self.others
        return self._groups

    def _ways_of(self, obj: Obj) -> list[Way]:
        known = self._known.get(obj.id)
        if known is None or not known.is_current(obj):
            known = self._known[obj.id] = _PlainWays(obj, self.seat)
        return known.ways

    def use_of(self, ref: int) -> int:
        """The most that some way does to the object: TAPS or SPENDS, or -1 for nothing."""
        uses = self._uses
        if uses is None:
            uses = self._uses = {obj.id: TAPS for obj in self.plain}
            for source in self.sources:
                for used, use in source.uses.items():
                    uses[used] = max(use, uses.get(used, use))
        return uses.get(ref, -1)

    def contested(self, needs: list[Need]) -> list[int]:
        """The objects that making mana could take away from the rest of a cost."""
        if not needs:
            return _NOTHING
        return [ref for need in needs for ref in need.candidates if self.use_of(ref) >= need.use]

    def surely_pays(self, cost: ManaCost, without: list[int], aid: int = 0) -> bool:
        """Whether the mana that is free for the taking is enough, `without` some objects.

        So much of the generic mana as `aid` is paid in another way.
        """
        pips = cost.pips
        spare = self.certain - max(0, cost.generic - aid) - len(pips)
        if spare < 0:
            return False
        if without:
            refs, units = set(without), self._sure.copy()
            lost = [self.masks[place] for place, obj in enumerate(self.plain) if obj.id in refs]
            lost += [mask for one in self.sources if one.obj.id in refs for mask in one.sure]
            _tally(units, lost, -1)
            return spare >= len(lost) and (not pips or covers(units, pips))
        if not pips:
            return True
        if len(pips) == 1 and not pips[0] & ~ANY_TYPE:
            return bool(pips[0] & self._sure_types)
        answer = self._surely.get(pips)
        if answer is None:
            answer = self._surely[pips] = covers(self._sure, pips)
        return answer

    def has_enough(self, cost: ManaCost, more: int) -> bool:
        """Whether the amount of mana could be enough, with so much `more` from elsewhere."""
        spare = self.most + more - cost.generic
        if spare < 0 or spare >= len(cost.pips):
            return spare >= 0
        for pip in cost.pips:
            if not pip & PHYREXIAN:
                spare -= 1
        return spare >= 0

    def might_pay(self, cost: ManaCost, aid: int = 0) -> bool:
        """Whether it would be enough if each source gave the best of all its ways at once."""
        pips = cost.pips
        if not self.has_enough(cost, aid):
            return False
        if not pips:
            return True
        if len(pips) == 1 and pips[0] & ANY_TYPE & self._sure_types:
            return True
        answer = self._possibly.get(pips)
        if answer is None:
            units: dict[int, int] = {}
            _tally(units, self.masks + [mana.mask for mana in self.pool], 1)
            for source in self.sources:
                _tally(units, source.hopes, 1)
            settled = tuple([pip for pip in pips if not pip & (PHYREXIAN | OR_TWO)])
            answer = self._possibly[pips] = covers(units, settled)
        return answer

    def without(self, obj: Obj) -> Supply:
        """Of a source that is not plain."""
        sources = [source for source in self.sources if source.obj is not obj]
        if len(sources) == len(self.sources):
            return self
        return Supply(self.seat, self.pool, self.plain, self.masks, sources, self._known)

    def wanted(self, pips: Pips) -> Pips:
        """These symbols, and those in the costs of the ways that might help to pay them."""
        for ways in self.others:
            for own in {way.cost.pips for way in ways}:
                pips += own
        return pips

    def accepted_by(self, game: Game, purpose: Proposal) -> Supply:
        """What is left of this for a cost on which only mana from some sources may be spent."""
        if purpose.sources is None:
            return self
        pool = tuple([mana for mana in self.pool if purpose.accepts(game, mana.ctx.source)])
        objects = self.plain + [source.obj for source in self.sources]
        sources = [Source(game, obj, self.seat, (), purpose) for obj in objects]
        return Supply(self.seat, pool, [], [], [source for source in sources if source.groups])

    def toward(self, game: Game, cost: ManaCost) -> Supply:
        """Mana "in any combination" is all of one type, until it is mixed to suit a cost."""
        if not any(source.mixes for source in self.sources):
            return self
        wanted = self.wanted(cost.pips)
        if len(set(wanted)) < 2:
            return self
        seat = self.seat
        sources = [
            Source(game, s.obj, seat, wanted, s.purpose) if s.mixes else s for s in self.sources
        ]
        return Supply(seat, self.pool, self.plain, self.masks, sources, self._known)


def _tally(counts: dict[int, int], masks: list[int], each: int) -> None:
    for mask in masks:
        counts[mask] = counts.get(mask, 0) + each


class _Kept(Memo):
    def __init__(self, seat: int) -> None:
        self.plain: dict[int, _PlainWays] = {}
        self.supply = Supply(seat, (), [], [], [], self.plain)
        self.sources: dict[int, Source] = {}  # by object and state, so a tapped one keeps both


def supply_of(game: Game, seat: int) -> Supply:
    """The same object as last time, with all that it has learnt, if its sources are the same."""
    kept = game.supplies.get(seat)
    if not isinstance(kept, _Kept):
        kept = game.supplies[seat] = _Kept(seat)
    index, rules = game.index, game.index.rules
    # Where mana is replaced or sets off more, or has a price put on it, anything might matter.
    untraceable = EventKind.MANA in index.triggers or EventKind.MANA in index.replacements
    altered = untraceable
    if rules:
        altered = altered or RuleKey.CANT_ACTIVATE in rules
        if RuleKey.COST in rules and changes_ability_costs(game, seat):
            altered, untraceable = altered or is_mana_taxed(game, seat), True
    plain: list[Obj] = []
    masks: list[int] = []
    sources: list[Source] = []
    for obj in index.makers:
        chars = obj.chars
        if obj.controller != seat:
            if chars.kit.shares_mana and (shared := Source(game, obj, seat)).groups:
                sources.append(shared)
            continue
        mask = 0 if altered or obj.zone != BATTLEFIELD else plain_kit(chars.kit)
        if not mask:
            source = Source(game, obj, seat) if untraceable else _source(game, kept, obj)
            if source.groups:
                sources.append(source)
        elif not (obj.tapped or (chars.types & CREATURE and is_too_new(game, obj))):
            plain.append(obj)
            masks.append(mask | SNOW_MANA if chars.supertypes & SNOW else mask)
    last, pool = kept.supply, game.players[seat].pool
    if last.pool is pool and last.masks == masks and last.plain == plain:
        if last.sources == sources:
            return last
    if len(kept.sources) > 4 * len(index.makers):
        kept.sources.clear()  # most are of objects that have gone
    if len(kept.plain) > 2 * len(index.makers):
        kept.plain.clear()
    kept.supply = Supply(seat, pool, plain, masks, sources, kept.plain)
    return kept.supply


def _source(game: Game, kept: _Kept, obj: Obj) -> Source:
    chars, seat = obj.chars, obj.controller
    key = obj.id << 3 | int(obj.tapped) << 2 | int(is_too_new(game, obj)) << 1
    if chars.supertypes & SNOW:
        key |= 1
    steady = kit_shape(chars.kit).steady and not (game.index.rules and is_source_ruled(game, obj))
    now = _NOTHING if steady else circumstances(game, obj, seat)
    source = kept.sources.get(key)
    if source is None or source.kit is not chars.kit or now is None or now != source.circumstances:
        source = kept.sources[key] = Source(game, obj, seat)
        source.circumstances = now
    return source
