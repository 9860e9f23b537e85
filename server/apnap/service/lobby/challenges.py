"""A challenge is a private table for two, whose invite is shown to one player.

Only the table says whether it still stands: joining accepts it, and leaving withdraws it.
"""

from msgspec.structs import replace

from apnap.service.accounts.circles import Circles
from apnap.service.accounts.directory import Directory
from apnap.service.cluster.commands import Person
from apnap.service.edge.session import Session
from apnap.service.lobby.presence import Presence
from apnap.service.lobby.tables import Tables
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.players import lobby_key
from apnap_protocol import community, requests
from apnap_protocol.messages import Code
from apnap_protocol.people import Someone
from apnap_protocol.tables import Phase, Table

MAX_WAITING = 20
KEEP_SECONDS = 86_400
"""As long as a table can stay open."""


class Challenges:
    def __init__(self, link: Link, tables: Tables, presence: Presence) -> None:
        self._link, self._tables, self._presence = link, tables, presence
        self._matches, self._circles = MatchStore(link), Circles(link)

    async def issue(self, session: Session, person: Person, request: community.Challenge) -> None:
        await self._presence.publish()
        other = await Directory(self._link).resolve(request.who)
        if other.player == person.player:
            raise Refused(Code.CONFLICT, "you cannot challenge yourself")
        if request.settings.seats != 2:
            raise Refused(Code.MALFORMED, "a challenge is for two players")
        if other.player in session.blocked:
            raise Refused(Code.FORBIDDEN, f"you have blocked {other.name}")
        if other.banned or await self._circles.has_blocked(other.player, person.player):
            raise Refused(Code.FORBIDDEN, f"{other.name} takes no challenge from you")
        waiting = await self.waiting_for(other.player)
        if any(table.seats[0].player == person.player for table in waiting):
            raise Refused(Code.CONFLICT, f"your last challenge to {other.name} still stands")
        if len(waiting) >= MAX_WAITING:
            raise Refused(Code.LIMIT, f"{other.name} has {MAX_WAITING} challenges waiting")
        settings = replace(request.settings, private=True)
        create = requests.Create(request.deck, settings, other.bot, id=request.id)
        challenged = Someone(other.player, other.name, other.account, other.bot)
        match = await self._tables.create(session, person, create, challenged)
        key, pipeline = lobby_key("challenges", other.player), self._link.redis.pipeline(False)
        pipeline.sadd(key, match)
        pipeline.expire(key, KEEP_SECONDS)
        await pipeline.execute()
        await self._presence.changed(other.player)

    async def waiting_for(self, player: str) -> list[Table]:
        """Each with its invite, the oldest first. Those that no longer stand are dropped."""
        key, tables = lobby_key("challenges", player), []
        for match in await self._link.redis.smembers(key):
            record = await self._matches.record(match.decode())
            if record is None or record.phase is not Phase.OPEN:
                await self._link.redis.srem(key, match)
            elif not await self._circles.has_blocked(player, record.at(0).player):
                tables.append(replace(record.table(), invite=record.invite))
        return sorted(tables, key=lambda table: table.created)

    async def decline(
        self, session: Session, person: Person, request: community.DeclineChallenge
    ) -> None:
        """The table's owner replies, and refuses if the match has begun meanwhile."""
        if not await self._link.redis.srem(lobby_key("challenges", person.player), request.match):
            raise Refused(Code.NOT_FOUND, "that challenge no longer stands")
        session.ask(request.match, request)
        await self._presence.changed(person.player)
