"""Which nodes are alive, and which matches each has claimed.

A node's lease covers all of its matches, so a heartbeat costs the same however many it has.
"""

from dataclasses import dataclass

from apnap.service.storage.link import LOBBY, Link

_NODES, _LAST_BEAT = LOBBY + "nodes", LOBBY + "last-beat"
_NOW = "local time = redis.call('TIME'); local now = time[1] * 1000 + math.floor(time[2] / 1000)"

# If nobody has been heard for a while it was Redis that was away, and that uses up no one's lease.
_BEAT = f"""{_NOW}
local gap = now - (redis.call('SET', KEYS[2], now, 'GET') or now)
if gap > ARGV[2] / 2 then
  for _, node in ipairs(redis.call('ZRANGE', KEYS[1], now - gap, '+inf', 'BYSCORE')) do
    redis.call('ZINCRBY', KEYS[1], gap, node)
  end
end
local held = tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1]) or 0) >= now
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
return {{held and 1 or 0, redis.call('ZRANGE', KEYS[1], now, '+inf', 'BYSCORE'),
  redis.call('ZRANGE', KEYS[1], '-inf', '(' .. now, 'BYSCORE')}}
"""

_BURY = f"""{_NOW}
local dead = tonumber(redis.call('ZSCORE', KEYS[1], ARGV[1]) or 0) < now
if dead and redis.call('EXISTS', KEYS[2]) == 0 then redis.call('ZREM', KEYS[1], ARGV[1]) end
"""


@dataclass(frozen=True)
class Roll:
    """`held` is False if the caller's own lease had run out."""

    held: bool
    alive: list[str]
    dead: list[str]


def _claims(node: str) -> str:
    return f"{LOBBY}claims:{node}"


def _words(replies: list[bytes]) -> list[str]:
    return [reply.decode() for reply in replies]


class NodeStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def beat(self, node: str, lease: float) -> Roll:
        held, alive, dead = await self._link.run(
            _BEAT, [_NODES, _LAST_BEAT], node, int(lease * 1000)
        )
        return Roll(bool(held), _words(alive), _words(dead))

    async def resign(self, node: str) -> None:
        await self._link.redis.zadd(_NODES, {node: 0})

    async def bury(self, node: str) -> None:
        """Forget a dead node, once all its matches have new owners."""
        await self._link.run(_BURY, [_NODES, _claims(node)], node)

    async def known(self) -> list[str]:
        """The most recently heard come first."""
        return _words(await self._link.redis.zrange(_NODES, 0, -1, desc=True))

    async def add_claim(self, node: str, match: str) -> None:
        await self._link.redis.sadd(_claims(node), match)

    async def drop_claim(self, node: str, match: str) -> None:
        await self._link.redis.srem(_claims(node), match)

    async def claims(self, node: str) -> list[str]:
        return _words(await self._link.redis.smembers(_claims(node)))
