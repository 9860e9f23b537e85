"""Whom a player has befriended, muted or blocked. Each is a set of ids."""

from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.players import KEEP_SECONDS, lobby_key
from apnap_protocol.messages import Code

MAX_FRIENDS = 200
"""With the requests that a player has sent. As many again can be waiting for their answer."""
MAX_IGNORED = 500
"""Muted, and as many blocked."""
SETS = ("friends", "sent", "received", "muted", "blocked")

# Keys: the five sets of the player who acts (1 to 5), the other's (6 to 10), the first's account.
# Arguments: the two players.
_BEFRIEND = f"""
local function has(key, player) return redis.call('SISMEMBER', KEYS[key], ARGV[player]) == 1 end
local function count(key) return redis.call('SCARD', KEYS[key]) end
if has(5, 2) or has(10, 1) then return 'blocked' end
if has(1, 2) or has(2, 2) then return 'again' end
if count(1) + count(2) >= {MAX_FRIENDS} then return 'full' end
if has(3, 2) then
  redis.call('SMOVE', KEYS[3], KEYS[1], ARGV[2])
  redis.call('SMOVE', KEYS[7], KEYS[6], ARGV[1])
  return 'friends'
end
if count(8) >= {MAX_FRIENDS} then return 'busy' end
redis.call('SADD', KEYS[2], ARGV[2])
redis.call('SADD', KEYS[8], ARGV[1])
return 'asked'
"""
_PART = """
for key = 1, 3 do
  redis.call('SREM', KEYS[key], ARGV[2])
  redis.call('SREM', KEYS[key + 5], ARGV[1])
end
"""
_IGNORE = f"""
local key = KEYS[ARGV[3] + 0]
if redis.call('SCARD', key) >= {MAX_IGNORED} then return 'full' end
redis.call('SADD', key, ARGV[2])
if redis.call('EXISTS', KEYS[11]) == 0 then redis.call('EXPIRE', key, {KEEP_SECONDS}) end
"""


def _keys(player: str, other: str) -> list[str]:
    sets = [lobby_key(kind, whose) for whose in (player, other) for kind in SETS]
    return [*sets, lobby_key("account", player)]


class Circles:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def read(self, player: str, *kinds: str) -> list[list[str]]:
        """A list for each of the `SETS` named."""
        pipeline = self._link.redis.pipeline(transaction=False)
        for kind in kinds:
            pipeline.smembers(lobby_key(kind, player))
        return [sorted(other.decode() for other in found) for found in await pipeline.execute()]

    async def has_blocked(self, player: str, other: str) -> bool:
        return bool(await self._link.redis.sismember(lobby_key("blocked", player), other))

    async def befriend(self, player: str, other: str) -> bool:
        """Ask, or accept if the other has asked. True if that has made them friends."""
        outcome = await self._link.run(_BEFRIEND, _keys(player, other), player, other)
        if outcome == b"blocked":
            raise Refused(Code.FORBIDDEN, "one of you has blocked the other")
        if outcome == b"full":
            raise Refused(Code.LIMIT, f"you can have or ask for at most {MAX_FRIENDS} friends")
        if outcome == b"busy":
            raise Refused(Code.LIMIT, "that player has too many requests waiting")
        return bool(outcome == b"friends")

    async def part(self, player: str, other: str) -> None:
        """They are no longer friends, and neither has asked to be."""
        await self._link.run(_PART, _keys(player, other), player, other)

    async def ignore(self, player: str, other: str, kind: str) -> None:
        """`kind` is `muted`, or `blocked`, which also parts them."""
        script = _IGNORE + _PART if kind == "blocked" else _IGNORE
        if await self._link.run(script, _keys(player, other), player, other, SETS.index(kind) + 1):
            raise Refused(Code.LIMIT, f"you can have at most {MAX_IGNORED} players {kind}")

    async def heed(self, player: str, other: str, kind: str) -> None:
        """Take the other off one of the player's `SETS`: the reverse of `ignore`."""
        await self._link.run(
            "redis.call('SREM', KEYS[1], ARGV[1])", [lobby_key(kind, player)], other
        )
