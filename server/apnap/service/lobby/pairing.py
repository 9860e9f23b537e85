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


def pairs(tickets: list[Ticket], now: float) -> list[tuple[Ticket, Ticket]]:
    """Whoever has waited longest gets the nearest rating within their window.

    Only a player's oldest ticket takes part, so the nearest is always a neighbour by rating.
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
        near = ladder[place : place + 1]
        if place:  # of those with the next rating down, the one who has waited longest
            near.append(ladder[bisect_left(ladder, (ladder[place - 1][0], 0))])
        gaps = [(abs(rating - first.rating), other) for rating, other in near]
        if gaps and min(gaps)[0] <= WINDOW + WIDENING * max(0, now - first.since):
            other = min(gaps)[1]
            del ladder[bisect_left(ladder, (waiting[other].rating, other))]
            paired.add(other)
            found.append((first, waiting[other]))
    return found
