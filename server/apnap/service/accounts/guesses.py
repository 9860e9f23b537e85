"""Limits on wrong passwords and recovery codes, shared by all nodes.

Strangers can use up an account's guesses only for addresses that it has not been used from. Its
open sessions, its usual addresses and its recovery code go on working.
"""

import contextlib
import math
import time
from collections.abc import AsyncIterator

from apnap.service.refusals import Refused
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import lobby_key
from apnap_protocol.messages import Code

WINDOW_SECONDS = 15 * 60
FROM_ONE_PLACE = 10
"""At one account, from an address or from one of its sessions."""
FROM_AN_ADDRESS = 50
FROM_STRANGERS = 30
USUAL_ADDRESSES, USUAL_SECONDS = 10, 90 * 86_400

# Arguments: the window, then each key's limit. Returns the seconds to wait, or 0.
_TAKE = """
local wait = 0
for n, key in ipairs(KEYS) do
  if (redis.call('GET', key) or 0) + 0 >= ARGV[n + 1] + 0 then
    wait = math.max(wait, 1, redis.call('TTL', key))
  end
end
if wait > 0 then return wait end
for _, key in ipairs(KEYS) do
  if redis.call('INCR', key) == 1 then redis.call('EXPIRE', key, ARGV[1]) end
end
return 0
"""
_GIVE_BACK = """
for _, key in ipairs(KEYS) do
  if redis.call('DECR', key) <= 0 then redis.call('DEL', key) end
end
"""
_NOTE_ADDRESS = f"""
redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])
redis.call('ZREMRANGEBYRANK', KEYS[1], 0, -{USUAL_ADDRESSES + 1})
redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, ARGV[2] - {USUAL_SECONDS})
redis.call('EXPIRE', KEYS[1], {USUAL_SECONDS})
"""
Attempt = contextlib.AbstractAsyncContextManager[None]


class Guesses:
    """An attempt is counted before it is checked, so that many at once cannot slip past. It is
    given back unless it ends in a refusal with the code `password`."""

    def __init__(self, link: Link) -> None:
        self._link = link

    async def at_password(self, player: str, address: str) -> Attempt:
        limits = {f"{player}:{address}": FROM_ONE_PLACE, f"from:{address}": FROM_AN_ADDRESS}
        if await self._link.redis.zscore(lobby_key("addresses", player), address) is None:
            limits[player] = FROM_STRANGERS
        return self._attempt(limits)

    def at_recovery_code(self, player: str, address: str) -> Attempt:
        return self._attempt({f"{player}:code:{address}": FROM_ONE_PLACE})

    def in_session(self, player: str, credential: str) -> Attempt:
        return self._attempt({f"{player}:in:{credential[:16]}": FROM_ONE_PLACE})

    async def note_address(self, player: str, address: str) -> None:
        """The account's owner has been here."""
        await self._link.run(_NOTE_ADDRESS, [lobby_key("addresses", player)], address, time.time())

    @contextlib.asynccontextmanager
    async def _attempt(self, limits: dict[str, int]) -> AsyncIterator[None]:
        keys = [f"{LOBBY}guesses:{name}" for name in limits]
        if wait := await self._link.run(_TAKE, keys, WINDOW_SECONDS, *limits.values()):
            when = f"in {math.ceil(wait / 60)} min"
            raise Refused(Code.LIMIT, f"there have been too many wrong guesses: try again {when}")
        try:
            yield
        except Refused as refusal:
            if refusal.code is not Code.PASSWORD:
                await self._link.run(_GIVE_BACK, keys)
            raise
        await self._link.run(_GIVE_BACK, keys)
