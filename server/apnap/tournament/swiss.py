"""A Swiss round: each meets someone new whose points are as near as can be."""

from collections.abc import Mapping, Sequence
from random import Random

from apnap.tournament.matching import cheapest_pairs
from apnap.tournament.standings import Tally

# Each cost outweighs all that those below it can add up to in one round. The last is chance.
REPEAT, BYE, GAP, OTHER_DRAFT, CHANCE = 10**18, 10**15, 10**9, 10**6, 10**3


def pair_swiss(
    ranked: Sequence[int], tallies: Mapping[int, Tally], drafts: Mapping[int, str], rng: Random
) -> list[tuple[int, ...]]:
    """The tables for `ranked`, which has the best first. Any bye comes last.

    There are as few rematches and second byes as can be. Then the bye goes to the lowest in rank,
    the squares of the gaps in points are least, and players stay within their `drafts`.
    """
    records = [tallies[entrant] for entrant in ranked]
    points, count = [record.points for record in records], len(ranked)

    def cost(one: int, other: int) -> int:
        if other == count:
            return REPEAT * records[one].byes + BYE * (count - one)
        return (
            REPEAT * records[one].opponents.count(ranked[other])
            + GAP * (points[one] - points[other]) ** 2
            + OTHER_DRAFT * (drafts.get(ranked[one]) != drafts.get(ranked[other]))
            + int(CHANCE * rng.random())
        )

    pairs = cheapest_pairs(count + count % 2, cost)
    tables = [tuple(ranked[place] for place in pair if place < count) for pair in pairs]
    return sorted(tables, key=len, reverse=True)
