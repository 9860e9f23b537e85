"""Quick matches: rated duels between players of about the same rating, on any two nodes."""

import asyncio
import itertools
import time
from collections import Counter
from functools import partial

from msgspec.structs import replace

from apnap.cards.formats import FORMATS
from apnap.service.accounts.tokens import hashed, new_token
from apnap.service.cluster.commands import Person, Summons
from apnap.service.cluster.membership import Membership
from apnap.service.cluster.mesh import Mesh
from apnap.service.edge.session import Session
from apnap.service.lobby.pairing import Ticket, pairs
from apnap.service.lobby.quotas import SEAT_BYTES, Quotas
from apnap.service.lobby.shelf import Shelf
from apnap.service.lobby.tables import check_best_of
from apnap.service.matches.desertions import Desertions
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import MatchStore
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.versions import stamp, unstamp
from apnap.service.tasks import Tasks, persistently
from apnap_protocol.messages import Rating
from apnap_protocol.requests import Enqueue
from apnap_protocol.tables import Settings

CLOCK_SECONDS, GRACE_SECONDS = 1500, 120
REPOST_SECONDS = 10.0
READ_AT_ONCE = 20
"""Tickets, each of which has a whole deck."""
_QUEUES = list(itertools.product(FORMATS, (1, 3)))

_TAKE = """
local both = redis.call('HMGET', KEYS[1], ARGV[1], ARGV[2])
if not (both[1] and both[2]) then return nil end
redis.call('HDEL', KEYS[1], ARGV[1], ARGV[2])
return both
"""
_LENGTHS = (
    "local n = {}; for i, key in ipairs(KEYS) do n[i] = redis.call('HLEN', key) end; return n"
)


def _key(queue: tuple[str, int]) -> str:
    return f"{LOBBY}queue:{queue[0]}:{queue[1]}"


class Queue:
    """Tickets are stored under the hash of the token that the seat will have."""

    def __init__(
        self,
        link: Link,
        lobby: LobbyStore,
        matches: MatchStore,
        membership: Membership,
        mesh: Mesh,
        shelf: Shelf,
        quotas: Quotas,
        tasks: Tasks,
    ) -> None:
        self._link, self._lobby, self._matches = link, lobby, matches
        self._membership, self._mesh = membership, mesh
        self._shelf, self._quotas, self._tasks = shelf, quotas, tasks
        self._waiting: dict[Session, Ticket] = {}
        self._held: Counter[str] = Counter()  # how many of those tickets each player has
        self._seen: dict[str, float] = {}  # when each of this node's tickets was last in Redis
        self._read: dict[tuple[str, int], dict[bytes, Ticket]] = {}  # any node's, without decks

    async def enter(self, session: Session, person: Person, request: Enqueue) -> None:
        """The connection's earlier ticket, if it has one, is replaced."""
        check_best_of(request.best_of)
        self._quotas.check_node()
        deck = await self._shelf.packed(session, request.deck, request.format)
        await self._quotas.store(session.origin, len(deck) + SEAT_BYTES)
        ratings = await self._lobby.ratings(person.player)
        await Desertions(self._link).admit(person.player, session.origin.id, rated=bool(ratings))
        rating = ratings.get(request.format, Rating()).rating
        await self.leave(session)
        session.token = new_token()
        who = Occupant.of(person, hashed(session.token))
        queue = (request.format, request.best_of)
        ticket = self._waiting[session] = Ticket(
            session.address, queue, who, deck, rating, time.time(), request.bots, session.blocked
        )
        self._held[person.player] += 1  # before any wait, so that a burst cannot slip past
        try:
            await self._quotas.check_player(person.player, self._held[person.player] - 1)
            await self._post(ticket)
        except BaseException:
            self.forget(session)
            raise
        if self._waiting.get(session) is not ticket:  # it was given a seat in the meantime
            await self._withdraw(ticket)

    async def amend(self, session: Session) -> None:
        """Have its ticket follow a change in whom the player blocks. That makes it a new ticket."""
        old = self._waiting.get(session)
        if old is None or old.blocked == session.blocked:
            return
        unpaired = await self._link.redis.hdel(_key(old.queue), old.who.key)
        if unpaired and self._waiting.get(session) is old:
            self._seen.pop(old.who.key, 0)
            session.token = new_token()
            who = replace(old.who, key=hashed(session.token))
            new = self._waiting[session] = replace(old, who=who, blocked=session.blocked)
            self._seen[who.key] = time.time()  # so that it is posted again if this breaks off
            await self._post(new)
            if self._waiting.get(session) is not new:
                await self._withdraw(new)

    async def leave(self, session: Session) -> None:
        if (ticket := self._release(session)) is not None:
            await self._withdraw(ticket)

    def forget(self, session: Session) -> None:
        if (ticket := self._release(session)) is not None:
            self._tasks.spawn(persistently(partial(self._withdraw, ticket)))

    def _release(self, session: Session) -> Ticket | None:
        ticket = self._waiting.pop(session, None)
        if ticket is not None:
            self._held[ticket.who.player] -= 1
            if not self._held[ticket.who.player]:
                del self._held[ticket.who.player]
        return ticket

    async def lengths(self) -> dict[tuple[str, int], int]:
        """By format, and the best of how many."""
        counts = await self._link.run(_LENGTHS, [_key(queue) for queue in _QUEUES])
        return dict(zip(_QUEUES, counts, strict=True))

    async def pair_off(self) -> None:
        """One round, for the queues that someone on this node is in."""
        now, queues = time.time(), {ticket.queue for ticket in self._waiting.values()}
        self._read = {queue: self._read.get(queue, {}) for queue in queues}
        for queue in queues:
            tickets = []
            for ticket in await self._tickets(queue):
                node = ticket.address[0]
                if node != self._membership.node and not await self._membership.is_alive(node):
                    await self._withdraw(ticket)
                    continue
                tickets.append(ticket)
                if ticket.who.key in self._seen:
                    self._seen[ticket.who.key] = now
            await asyncio.sleep(0)
            for pair in pairs(tickets, now):
                await self._match(queue, [ticket.who.key for ticket in pair])
        for ticket in list(self._waiting.values()):
            if now - self._seen.get(ticket.who.key, now) > REPOST_SECONDS:
                await self._post(ticket)  # whoever took it died before the summons went out

    async def _tickets(self, queue: tuple[str, int]) -> list[Ticket]:
        """A ticket never changes, so each is read once however long it waits."""
        redis, known = self._link.redis, self._read[queue]
        keys = await redis.hkeys(_key(queue))
        new = [key for key in keys if key not in known]
        for start in range(0, len(new), READ_AT_ONCE):
            some = new[start : start + READ_AT_ONCE]
            for key, data in zip(some, await redis.hmget(_key(queue), some), strict=True):
                if data is not None:
                    known[key] = replace(unstamp(data, Ticket), deck=b"")
        self._read[queue] = {key: known[key] for key in keys if key in known}
        return list(self._read[queue].values())

    async def _post(self, ticket: Ticket) -> None:
        await self._link.redis.hset(_key(ticket.queue), ticket.who.key, stamp(ticket))
        self._seen[ticket.who.key] = time.time()

    async def _withdraw(self, ticket: Ticket) -> None:
        self._seen.pop(ticket.who.key, 0)
        await self._link.redis.hdel(_key(ticket.queue), ticket.who.key)

    async def _match(self, queue: tuple[str, int], keys: list[str]) -> None:
        if taken := await self._link.run(_TAKE, [_key(queue)], *keys):
            pair = [unstamp(data, Ticket) for data in taken]
            settings = Settings("Quick match", queue[0], 2, queue[1], CLOCK_SECONDS, GRACE_SECONDS)
            players = [(ticket.who, ticket.deck) for ticket in pair]
            stored = new_match(settings, FORMATS[queue[0]].life, players, rated=True)
            await self._matches.create(stored)
            for ticket in pair:
                node, connection = ticket.address
                self._mesh.send(node, Summons(stored.record.match, connection, ticket.who.key))
