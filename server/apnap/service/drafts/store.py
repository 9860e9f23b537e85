"""Drafts in Redis, and the lobby's lists of them: the open ones, and each player's own."""

import time

from msgspec.msgpack import decode

from apnap.service.accounts.circles import Circles
from apnap.service.drafts.draft import OVER
from apnap.service.drafts.records import Record
from apnap.service.storage.hosted import HostedStore
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import KEEP_SECONDS
from apnap.service.storage.versions import check_version, stamp, unstamp
from apnap_protocol.drafts import DraftPhase, DraftTable

MAX_LISTED = 100
MAX_OWN = 30
"""Of a player's finished drafts."""
_OPEN = LOBBY + "drafts"

# The first ARGV[3] keys get the draft, and the others lose it.
_POST = f"""
for place, key in ipairs(KEYS) do
  if place > ARGV[3] + 0 then redis.call('HDEL', key, ARGV[1]) else
    redis.call('HSET', key, ARGV[1], ARGV[2])
    if key ~= '{_OPEN}' then redis.call('EXPIRE', key, {KEEP_SECONDS}) end
  end
end
"""

_FORGET = """
local drafts = redis.call('HKEYS', KEYS[1])
redis.call('DEL', KEYS[1])
return drafts
"""


def _own(player: str) -> str:
    return f"{_OPEN}:{player}"


class DraftStore(HostedStore):
    def __init__(self, link: Link, keep_seconds: float = 0) -> None:
        super().__init__(link)
        self.keep_seconds = keep_seconds

    async def record(self, draft: str) -> Record | None:
        """None if there is no such draft."""
        if (data := await self.field(draft, "draft")) is None:
            return None
        record = decode(data, type=Record)
        check_version(record.version)
        return record

    async def post(self, table: DraftTable, former: list[str]) -> None:
        """Bring the lists up to date. A player's has all that name them, for erasing."""
        players = {*former, *(seat.player for seat in table.seats if seat.player)}
        having = [] if table.phase is DraftPhase.CLOSED else list(map(_own, players))
        if table.phase is DraftPhase.OPEN and not table.settings.private:
            having.append(_OPEN)
        lacking = {_OPEN, *map(_own, players)}.difference(having)
        await self._link.run(_POST, [*having, *lacking], table.draft, stamp(table), len(having))

    async def is_blocked(self, record: Record, player: str) -> bool:
        """By the host."""
        hosts = [who.player for _, who in record.clients()[:1]]
        return bool(hosts) and await Circles(self._link).has_blocked(hosts[0], player)

    async def forget_player(self, player: str) -> list[str]:
        """Delete the player's list. Returns the drafts that were on it."""
        found = await self._link.run(_FORGET, [_own(player)])
        return [draft.decode() for draft in found]

    async def unlist(self, draft: str, player: str) -> None:
        await self._link.run(_POST, [_OPEN, _own(player)], draft, b"", 0)

    async def listed(self) -> list[DraftTable]:
        """Newest first. If there are too many, chance decides which."""
        found = await self._link.redis.hrandfield(_OPEN, MAX_LISTED, withvalues=True)
        return _newest_first(found[1::2])

    async def own(self, player: str) -> list[DraftTable]:
        """Those at which the player still has a seat, newest first."""
        tables, oldest = [], time.time() - self.keep_seconds
        for table in _newest_first(await self._link.redis.hvals(_own(player))):
            seated = any(seat.player == player and not seat.left for seat in table.seats)
            if (table.created < oldest or not seated) and await self.owner(table.draft) is None:
                await self.unlist(table.draft, player)
            elif seated:
                tables.append(table)
        old = {table.draft for table in [t for t in tables if t.phase in OVER][MAX_OWN:]}
        return [table for table in tables if table.draft not in old]


def _newest_first(found: list[bytes]) -> list[DraftTable]:
    return sorted((unstamp(data, DraftTable) for data in found), key=lambda table: -table.created)
