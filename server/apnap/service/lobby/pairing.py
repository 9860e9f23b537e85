"""Who in a queue plays whom."""

from bisect import bisect_left

from msgspec import Struct

from apnap.service.cluster.commands import Address
from apnap.service.matches.records import Occupant

WINDOW, WIDENING = 200, 50
"""The rating gap that is accepted at once, and how much more for each second of waiting."""


class Ticket(Struct):
    address: Address
    queue: tuple[str, int]  # the format, and the best of how many
    who: Occupant
    deck: bytes
    rating: float
    since: float
    bots: bool = False  # a person will play a program
    blocked: frozenset[str] = frozenset()

    def takes(self, other: Occupant) -> bool:
        return (self.who.bot or self.bots or not other.bot) and other.player not in self.blocked


Rung = tuple[float, int]
"""A rating, and the index of the ticket that has it."""


def _nearest(first: Ticket, waiting: list[Ticket], ladder: list[Rung], places: range) -> list[Rung]:
    """The first in that direction who may play them, if there is one."""
    for place in places:
        other = waiting[ladder[place][1]]
        if first.takes(other.who) and other.takes(first.who):
            return [ladder[place]]
    return []


def pairs(tickets: list[Ticket], now: float) -> list[tuple[Ticket, Ticket]]:
    """Whoever has waited longest gets the nearest rating within their window.

    Only a player's oldest ticket takes part, so the nearest is a neighbour by rating, unless one
    of the two refuses the other.
    """
    oldest: dict[str, Ticket] = {}
    for ticket in sorted(tickets, key=lambda ticket: ticket.since):
        oldest.setdefault(ticket.who.player, ticket)
    waiting = list(oldest.values())
    ladder = sorted((ticket.rating, index) for index, ticket in enumerate(waiting))
    found, paired = [], set()
    for index, first in enumerate(waiting):
        if index in paired:
            continue
        place = bisect_left(ladder, (first.rating, index))
        del ladder[place]
        near = _nearest(first, waiting, ladder, range(place, len(ladder)))
        for rating, _ in _nearest(first, waiting, ladder, range(place - 1, -1, -1)):
            # Of those with the next rating down, the one who has waited longest.
            near += _nearest(first, waiting, ladder, range(bisect_left(ladder, (rating, 0)), place))
        gaps = [(abs(rating - first.rating), other) for rating, other in near]
        if gaps and min(gaps)[0] <= WINDOW + WIDENING * max(0, now - first.since):
            other = min(gaps)[1]
            del ladder[bisect_left(ladder, (waiting[other].rating, other))]
            paired.add(other)
            found.append((first, waiting[other]))
    return found
