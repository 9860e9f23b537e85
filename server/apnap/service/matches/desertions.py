"""Whoever keeps leaving quick matches before real play waits to queue again.

Desertions count against an identity and against the address that it queued from. Many honest
players can share an address, so its count holds up only identities that have no rating yet.
"""

import math
import time

from apnap.service.refusals import Refused
from apnap.service.storage.link import LOBBY, Link
from apnap_protocol.messages import Code
from apnap_protocol.tables import Table

REMEMBERED_SECONDS = 6 * 3600
FREE_FOR_A_PLAYER, FREE_FOR_AN_ADDRESS = 1, 2
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 60, 3600

_NOTE = """
for _, key in ipairs(KEYS) do
  redis.call('ZADD', key, 'NX', ARGV[2], ARGV[1])
  redis.call('ZREMRANGEBYSCORE', key, 0, ARGV[2] - ARGV[3])
  redis.call('EXPIRE', key, ARGV[3])
end
"""


def wait_after(desertions: int, free: int) -> int:
    """Seconds from the last desertion. It doubles with each."""
    if desertions <= free:
        return 0
    return min(FIRST_WAIT_SECONDS << (desertions - free - 1), LONGEST_WAIT_SECONDS)


class Desertions:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def admit(self, player: str, place: str, *, rated: bool) -> None:
        """Refuse a player who has to wait. `place` stands for their address."""
        wait = await self._wait(player, FREE_FOR_A_PLAYER)
        if not rated:
            wait = max(wait, await self._wait(f"at {place}", FREE_FOR_AN_ADDRESS))
        if wait > 0:
            why = "you, or others at your address, left matches before real play"
            raise Refused(Code.LIMIT, f"{why}: you can queue again in {math.ceil(wait)} s")
        await self._link.redis.set(f"{LOBBY}queued from:{player}", place, ex=REMEMBERED_SECONDS)

    async def note(self, table: Table) -> None:
        """Count a `deserted` match against its loser, once however often it is noted."""
        for player in [seat.player for seat in table.seats if seat.lost]:
            place = await self._link.redis.get(f"{LOBBY}queued from:{player}")
            keys = [_key(player), *([_key(f"at {place.decode()}")] if place else [])]
            await self._link.run(_NOTE, keys, table.match, time.time(), REMEMBERED_SECONDS)

    async def _wait(self, culprit: str, free: int) -> float:
        now, redis = time.time(), self._link.redis
        since = now - REMEMBERED_SECONDS
        found = await redis.zrangebyscore(_key(culprit), since, "+inf", withscores=True)
        wait = wait_after(len(found), free)
        return float(found[-1][1]) + wait - now if wait else 0


def _key(culprit: str) -> str:
    return f"{LOBBY}desertions:{culprit}"
