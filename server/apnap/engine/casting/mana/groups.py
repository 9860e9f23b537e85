"""Groups of ways, of which a payment takes at most one each, made ready for the search."""

from __future__ import annotations

from apnap.engine.casting.mana.ways import Pips, Use, Way
from apnap.engine.model.terms import MANA_LETTERS


def merged(groups: list[list[Way]]) -> list[list[Way]]:
    """Join the groups that use up the same object, as a mana creature and convoke do."""
    by_use: dict[Use, list[Way]] = {}
    rest: list[list[Way]] = []
    for ways in groups:
        if ways[0].uses and (len(ways) == 1 or _begin_alike(ways)):
            by_use.setdefault(ways[0].uses[0], []).extend(ways)
        else:
            rest.append(ways)
    return [*by_use.values(), *rest]


def _begin_alike(ways: list[Way]) -> bool:
    first = ways[0].uses[0]
    return all(way.uses and way.uses[0] == first for way in ways)


def caps_for(wanted: Pips) -> list[tuple[int, int]]:
    """Each type of mana, and how many of the symbols it could pay."""
    counts = [(pip, wanted.count(pip)) for pip in set(wanted)]
    return [(kind, sum([count for pip, count in counts if pip & kind])) for kind in MANA_LETTERS]


def best_of(ways: list[Way], caps: list[tuple[int, int]]) -> list[Way]:
    """Of ways that differ only in their types of mana, those that no other does better than."""
    rivals: dict[object, list[Way]] = {}
    strings: dict[int, object] = {}  # by the id of a way's mana, which ways often share
    for way in ways:
        if id(way.mana) not in strings:
            each = tuple([(mana.snow, mana.riders) for mana in way.mana])
            if len(set(each)) > 1:
                return ways
            strings[id(way.mana)] = each
        key = (id(way.ability), way.x, tuple(way.uses), strings[id(way.mana)])
        rivals.setdefault(key, []).append(way)
    places: dict[tuple[int, ...], list[int]] = {}
    best: set[int] = set()
    for alike in rivals.values():
        lots = tuple([id(way.mana) for way in alike])
        if lots not in places:
            places[lots] = _unbeaten(alike, caps)
        best.update([id(alike[place]) for place in places[lots]])
    return [way for way in ways if id(way) in best]


def _unbeaten(ways: list[Way], caps: list[tuple[int, int]]) -> list[int]:
    kept: list[tuple[int, list[int]]] = []
    for place, way in enumerate(ways):
        colors = [mana.color for mana in way.mana]
        worth = [min(cap, colors.count(kind)) for kind, cap in caps if cap]
        if not any(_covers(other, worth) for _, other in kept):
            kept = [pair for pair in kept if not _covers(worth, pair[1])] + [(place, worth)]
    return [place for place, _ in kept]


def _covers(one: list[int], other: list[int]) -> bool:
    return all(mine >= theirs for mine, theirs in zip(one, other, strict=True))


def is_single(way: Way) -> bool:
    """It gives one mana, and uses nothing but its own object."""
    return way.simple and len(way.mana) == 1
