"""Quick matches: rated duels between players of about the same rating, on any two nodes."""

from __future__ import annotations

import itertools
import time
from functools import partial
from typing import TYPE_CHECKING

from msgspec import Struct

from apnap.cards.formats import FORMATS
from apnap.service.accounts.tokens import hashed, new_token
from apnap.service.cluster.commands import Address, Person, Summons
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.storage.link import LOBBY
from apnap.service.storage.versions import stamp, unstamp
from apnap.service.tasks import persistently
from apnap_protocol.messages import Rating
from apnap_protocol.requests import Enqueue
from apnap_protocol.tables import Settings

if TYPE_CHECKING:
    from apnap.service.edge.session import Session
    from apnap.service.node import Node

CLOCK_SECONDS, GRACE_SECONDS = 1500, 120
WINDOW, WIDENING = 200, 50
"""The rating gap that is accepted at once, and how much more for each second of waiting."""
REPOST_SECONDS = 10.0
_QUEUES = list(itertools.product(FORMATS, (1, 3)))

_TAKE = """
if redis.call('HEXISTS', KEYS[1], ARGV[1]) + redis.call('HEXISTS', KEYS[1], ARGV[2]) < 2 then
  return 0
end
return redis.call('HDEL', KEYS[1], ARGV[1], ARGV[2])
"""
_LENGTHS = (
    "local n = {}; for i, key in ipairs(KEYS) do n[i] = redis.call('HLEN', key) end; return n"
)


class Ticket(Struct):
    address: Address
    queue: tuple[str, int]  # the format, and the best of how many
    who: Occupant
    deck: bytes
    rating: float
    since: float


def _key(queue: tuple[str, int]) -> str:
    return f"{LOBBY}queue:{queue[0]}:{queue[1]}"


def pairs(tickets: list[Ticket], now: float) -> list[tuple[Ticket, Ticket]]:
    """Whoever has waited longest gets the nearest rating within their window."""
    waiting, found = sorted(tickets, key=lambda ticket: ticket.since), []
    while waiting:
        first = waiting.pop(0)
        window = WINDOW + WIDENING * max(0, now - first.since)
        gaps = [
            (abs(other.rating - first.rating), index)
            for index, other in enumerate(waiting)
            if other.who.player != first.who.player
        ]
        if gaps and min(gaps)[0] <= window:
            found.append((first, waiting.pop(min(gaps)[1])))
    return found


class Queue:
    """Tickets are stored under the hash of the token that the seat will have."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._waiting: dict[Session, Ticket] = {}
        self._seen: dict[str, float] = {}  # when each of this node's tickets was last in Redis

    async def enter(self, session: Session, person: Person, request: Enqueue, deck: bytes) -> None:
        await self.leave(session)
        ratings = await self._node.lobby.store.ratings(person.player)
        rating = ratings.get(request.format, Rating()).rating
        session.token = new_token()
        who = Occupant(hashed(session.token), person.name, person.player, person.bot)
        queue = (request.format, request.best_of)
        ticket = Ticket(session.address, queue, who, deck, rating, time.time())
        await self._post(ticket)
        self._waiting[session] = ticket

    async def leave(self, session: Session) -> None:
        ticket = self._waiting.pop(session, None)
        if ticket is not None:
            await self._withdraw(ticket)

    def forget(self, session: Session) -> None:
        ticket = self._waiting.pop(session, None)
        if ticket is not None:
            self._node.tasks.spawn(persistently(partial(self._withdraw, ticket)))

    async def lengths(self) -> dict[str, int]:
        counts = await self._node.link.run(_LENGTHS, [_key(queue) for queue in _QUEUES])
        lengths = dict.fromkeys(FORMATS, 0)
        for (format_name, _), count in zip(_QUEUES, counts, strict=True):
            lengths[format_name] += count
        return lengths

    async def pair_off(self) -> None:
        node, now = self._node, time.time()
        for queue in {ticket.queue for ticket in self._waiting.values()}:
            tickets = []
            for data in await node.link.redis.hvals(_key(queue)):
                ticket = unstamp(data, Ticket)
                if ticket.address[0] != node.id and not await node.is_alive(ticket.address[0]):
                    await self._withdraw(ticket)
                    continue
                tickets.append(ticket)
                if ticket.who.key in self._seen:
                    self._seen[ticket.who.key] = now
            for pair in pairs(tickets, now):
                await self._match(pair)
        for ticket in list(self._waiting.values()):
            if now - self._seen.get(ticket.who.key, now) > REPOST_SECONDS:
                await self._post(ticket)  # whoever took it died before the summons went out

    async def _post(self, ticket: Ticket) -> None:
        await self._node.link.redis.hset(_key(ticket.queue), ticket.who.key, stamp(ticket))
        self._seen[ticket.who.key] = time.time()

    async def _withdraw(self, ticket: Ticket) -> None:
        self._seen.pop(ticket.who.key, 0)
        await self._node.link.redis.hdel(_key(ticket.queue), ticket.who.key)

    async def _match(self, pair: tuple[Ticket, Ticket]) -> None:
        node, queue = self._node, pair[0].queue
        if await node.link.run(_TAKE, [_key(queue)], *[ticket.who.key for ticket in pair]):
            settings = Settings("Quick match", queue[0], 2, queue[1], CLOCK_SECONDS, GRACE_SECONDS)
            players = [(ticket.who, ticket.deck) for ticket in pair]
            stored = new_match(settings, FORMATS[queue[0]].life, players, rated=True)
            await node.matches.create(stored)
            for ticket in pair:
                to, connection = ticket.address
                node.mesh.send(to, Summons(stored.record.match, connection, ticket.who.key))
