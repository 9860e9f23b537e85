"""Everyone meets everyone once."""

from collections.abc import Collection, Sequence

MAX_PLAYERS = 64
"""They play 2,016 matches in 63 rounds."""


def rounds_for(count: int) -> int:
    return count - 1 + count % 2


def pair_round_robin(
    order: Sequence[int], number: int, active: Collection[int]
) -> list[tuple[int, ...]]:
    """The round with this number, from 1: one stays put while the others go round in a circle.

    Whoever would meet nobody, or someone who has dropped, has a bye.
    """
    circle: list[int | None] = [*order[1:], *[None] * (len(order) % 2)]
    seats = [order[0], *circle[number - 1 :], *circle[: number - 1]]
    pairs = [(seats[place], seats[-1 - place]) for place in range(len(seats) // 2)]
    tables = [tuple(e for e in pair if e is not None and e in active) for pair in pairs]
    return sorted(filter(None, tables), key=len, reverse=True)
