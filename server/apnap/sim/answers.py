"""Listing the answers to a decision, where their number may be astronomical."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, combinations, islice, permutations, product
from random import Random

from apnap_protocol.decisions import Decision, Kind, Option
from apnap_sdk.bots.chance import FuzzBot

Picks = tuple[int, ...]
LEFT_OUT = ("mana", "repeat")
"""Actions that a search has no use for: the same can be had without them."""
_SPARE = 8  # candidates for each answer wanted, since rules such as menace refuse some


def candidates(decision: Decision, limit: int) -> Iterator[Picks]:
    """Different answers of the right shape: the default, then all or a fixed sample of the rest."""
    budget = limit * _SPARE
    every = list(islice(_every(decision), budget + 1))
    found: Iterator[Picks] = iter(every)
    if len(every) > limit:
        fuzz = FuzzBot()
        fuzz.rng = Random(0)
        fuzz.rng.shuffle(every)
        sample = (_tidy(decision, fuzz.picks(decision)) for _ in range(budget))
        exhaustive = len(every) <= budget or decision.kind is Kind.PRIORITY
        found = chain(_extremes(decision), every if exhaustive else sample)
    seen: set[Picks] = set()
    for picks in chain([_tidy(decision, decision.default)], found):
        if picks not in seen:
            seen.add(picks)
            yield picks


def _tidy(decision: Decision, picks: list[int]) -> Picks:
    """One spelling for answers that differ only in an order that means nothing."""
    if decision.kind in (Kind.ATTACK, Kind.BLOCK):
        return tuple(chain(*sorted(zip(picks[::2], picks[1::2], strict=True))))
    return tuple(picks if decision.kind in (Kind.ORDER, Kind.DIVIDE) else sorted(picks))


def _extremes(decision: Decision) -> list[Picks]:
    if decision.kind is Kind.ATTACK:
        return [tuple(chain(*[(index, 0) for index in range(len(decision.options))]))]
    return [(decision.max,)] if decision.kind is Kind.NUMBER else []


def _every(decision: Decision) -> Iterator[Picks]:
    kind, options, least, most = decision.kind, decision.options, decision.min, decision.max
    if kind is Kind.PRIORITY:
        return ((n,) for n, option in enumerate(options) if option.action not in LEFT_OUT)
    if kind is Kind.NUMBER:
        return ((n,) for n in [option.amount for option in options] or range(least, most + 1))
    if kind is Kind.ORDER:
        return permutations(range(len(options)))
    if kind is Kind.DIVIDE:
        return _shares(len(options), least, most)
    if kind in (Kind.ATTACK, Kind.BLOCK):
        each = [_declarations(index, option) for index, option in enumerate(options)]
        return (tuple(chain(*parts)) for parts in product(*each))
    sizes = range(least, most + 1)
    return chain.from_iterable(combinations(range(len(options)), size) for size in sizes)


def _declarations(index: int, option: Option) -> list[Picks]:
    """What one creature may do, up to a bound: one that blocks any number has too many ways."""
    sizes = range(option.amount + 1)
    groups = chain.from_iterable(combinations(range(len(option.targets)), n) for n in sizes)
    return [tuple(chain(*[(index, t) for t in group])) for group in islice(groups, 4096)]


def _shares(count: int, least: int, total: int) -> Iterator[Picks]:
    if count == 1:
        yield (total,)
        return
    for first in range(least, total - least * (count - 1) + 1):
        for rest in _shares(count - 1, least, total - first):
            yield (first, *rest)
