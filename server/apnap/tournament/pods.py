"""A round at tables of four, and of three where the numbers need it, so that nobody has a bye."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product
from random import Random

from apnap.engine.model.limits import pause
from apnap.tournament.matching import cheapest_pairs
from apnap.tournament.standings import Tally

POD = 4
ONE_TABLE = 5
"""So many cannot be split into threes and fours."""
TWO_EMPTY, REPEAT, GAP, CHANCE = 10**18, 10**13, 10**6, 10**3
EFFORT = 400
"""Divided by the number of players, how often a seating that has a repeat is tried afresh."""
Costs = list[list[int]]


def pair_pods(
    ranked: Sequence[int], tallies: Mapping[int, Tally], rng: Random
) -> list[tuple[int, ...]]:
    """Players are matched into couples, and couples into pods. Swaps then part those who have met.

    No quick method is sure to find the best seating, so one with a repeat gets further tries.
    """
    count = len(ranked)
    if count <= ONE_TABLE:
        return [tuple(ranked)]
    tries = []
    for attempt in range(max(1, EFFORT // count)):
        costs = _costs([tallies[entrant] for entrant in ranked], ranked, attempt, rng)
        pods = _matched(costs)
        while _swap(pods, costs):
            pause()
        repeats = sum(costs[a][b] // REPEAT for pod in pods for a, b in combinations(pod, 2))
        tries.append((repeats, attempt, pods))
        if not repeats:
            break
    tables = sorted(sorted(pod) for pod in min(tries)[2])
    return [tuple(ranked[place] for place in pod if place < count) for pod in tables]


def _costs(records: list[Tally], ranked: Sequence[int], attempt: int, rng: Random) -> Costs:
    """Between any two places in rank. The places after the last are empty seats.

    Chance counts for more at each attempt, or they would all end alike.
    """
    count, size = len(ranked), len(ranked) + -len(ranked) % POD
    points = [record.points for record in records] + [0] * (size - count)
    costs, chance = [[0] * size for _ in range(size)], CHANCE + 4 * GAP * attempt
    for one in range(size):
        pause()
        for other in range(one + 1, size):
            cost = GAP * (points[one] - points[other]) ** 2 + int(chance * rng.random())
            if one >= count:
                cost += TWO_EMPTY
            elif other < count:
                cost += REPEAT * records[one].opponents.count(ranked[other])
            costs[one][other] = costs[other][one] = cost
    return costs


def _matched(costs: Costs) -> list[list[int]]:
    couples = cheapest_pairs(len(costs), lambda one, other: costs[one][other])

    def between(one: int, other: int) -> int:
        return sum(costs[a][b] for a, b in product(couples[one], couples[other]))

    return [[*couples[a], *couples[b]] for a, b in cheapest_pairs(len(couples), between)]


def _swap(pods: list[list[int]], costs: Costs) -> bool:
    """Move each who faces a former opponent, where that lowers the cost. False if none moved."""

    def at(pod: list[int], place: int, instead_of: int) -> int:
        return sum(costs[place][other] for other in pod if other != instead_of)

    moved = False
    for pod, seat in product(pods, range(POD)):
        one = pod[seat]
        if (own := at(pod, one, one)) < REPEAT:
            continue
        gain, index, other = max(
            (own + at(to, b, b) - at(pod, b, one) - at(to, one, b), index, b)
            for index, to in enumerate(pods)
            if to is not pod
            for b in to
        )
        if gain > 0:
            pod[seat], pods[index][pods[index].index(other)], moved = other, one, True
    return moved
