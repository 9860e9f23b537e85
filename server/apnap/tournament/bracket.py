"""Single elimination, at tables of two or four."""

from collections.abc import Collection, Sequence

from apnap_protocol.tournaments import Pairing

Places = Sequence[int | None]
"""Who stands at each place of a round, from the top of the bracket down."""


def first_places(seeds: Sequence[int], table: int) -> Places:
    """The best seeds meet last, and have the byes."""
    size, order = table, [0]
    while size < len(seeds):
        size *= table
    while len(order) < size:
        order = [each for seed in order for each in (seed, 2 * len(order) - 1 - seed)]
    return [seeds[seed] if seed < len(seeds) else None for seed in order]


def advancing(pairing: Pairing) -> int | None:
    """Seats are in the order of seeds, so a draw goes to the better one."""
    leaders = pairing.score.leaders() if pairing.score else []
    return pairing.players[leaders[0]] if leaders else None


def tables_of(
    places: Places, seeds: Sequence[int], table: int, active: Collection[int]
) -> list[tuple[int, ...]]:
    """Nobody takes the place of one who has dropped."""
    groups = [places[start : start + table] for start in range(0, len(places), table)]
    return [tuple(e for e in seeds if e in group and e in active) for group in groups]
