"""Anything that is hosted, in Redis: a hash, a journal since its last checkpoint, and an archive.

The hash's `fence` goes up at each change of `owner`, and `seq` at each write. A write must name
both, so a node that has lost its lease can add nothing, and a write sent twice counts once.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from apnap.service.storage.link import Link

UNCLAIMED_SECONDS = 3600
"""Something new expires unless a node claims it."""
EVENT_SECONDS = 3600
"""The least that a finished part of a tournament is kept, so that its result is collected."""
FIRST_KIND = "match"
"""What a hash with no `kind` holds."""

_ADD = """
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], 'owner', '', 'fence', 0, 'seq', 0, unpack(ARGV, 2))
  redis.call('EXPIRE', KEYS[1], ARGV[1])
end
"""

_READ = "return {redis.call('HGETALL', KEYS[1]), redis.call('XRANGE', KEYS[2], '-', '+')}"

_CLAIM = f"""
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[2] then return nil end
redis.call('HSET', KEYS[1], 'owner', ARGV[1])
if redis.call('HINCRBY', KEYS[1], 'fence', 1) == 1 then redis.call('PERSIST', KEYS[1]) end
{_READ}
"""

# The client spends more on each word than Redis does, so a write has few: "fence seq archives words
# entry", then that many words of fields. Only one that archives has frames, and the archive's key.
_WRITE = """
local results, key, at = {}, 1, 1
while key < #KEYS do
  local fence, seq, archives, words, entry = string.match(ARGV[at], '^(%d+) (%d+) (%d) (%d+) (.*)')
  local held = redis.call('HMGET', KEYS[key], 'fence', 'seq')
  local ours = held[1] == fence
  if ours and held[2] + 1 == seq + 0 then
    if archives == '1' then
      redis.call('RPUSH', KEYS[key + 2], ARGV[at + words + 1])
      redis.call('DEL', KEYS[key + 1])
    end
    if entry ~= '' then redis.call('XADD', KEYS[key + 1], seq .. '-0', 'e', entry) end
    redis.call('HSET', KEYS[key], 'seq', seq, unpack(ARGV, at + 1, at + words))
  else
    ours = ours and held[2] == seq
  end
  results[#results + 1] = ours and 1 or 0
  key, at = key + 2 + archives, at + 1 + words + archives
end
return results
"""

_RELEASE = """
if redis.call('HGET', KEYS[1], 'fence') == ARGV[1] then redis.call('HSET', KEYS[1], 'owner', '') end
"""

_ERASE = """
if redis.call('HGET', KEYS[1], 'fence') == ARGV[1] then redis.call('DEL', unpack(KEYS)) end
"""

_SIZE = """
local size = 0
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
  size = size + redis.call('HSTRLEN', KEYS[1], field)
end
return size
"""

_SWAP = """
if redis.call('HGET', KEYS[1], ARGV[1]) ~= ARGV[2] then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[3])
return 1
"""

_EXPIRE = """
for _, key in ipairs(KEYS) do
  if redis.call('TTL', key) == -1 then redis.call('PEXPIRE', key, ARGV[1]) end
end
"""


def keys_of(hosted: str) -> list[str]:
    """The hash, the journal and the archive. Every kind's have the names that a match's have."""
    return [
        f"apnap:{{{hosted}}}:match",
        f"apnap:{{{hosted}}}:answers",
        f"apnap:{{{hosted}}}:replay",
    ]


class Newcomer(Struct):
    """Something to be hosted. `origin` stands for the address that it counts against, if any."""

    hosted: str
    kind: str
    fields: dict[str, bytes]
    origin: str = ""


class Write(Struct):
    """One atomic change: `fields` go to the hash, and `entry` to the journal.

    With `frames`, it is a checkpoint: they go to the archive, and the journal starts afresh.
    """

    fields: dict[str, bytes]
    entry: bytes = b""
    frames: bytes = b""


class Contents(Struct):
    """The hash and the journal, as they were at one instant."""

    fields: dict[str, bytes]
    entries: list[bytes]

    @property
    def kind(self) -> str:
        return self.fields.get("kind", b"").decode() or FIRST_KIND

    @property
    def origin(self) -> str:
        return self.fields.get("origin", b"").decode()


class Lease(Struct):
    """A node's hold on one hosted thing. `seq` is that of its last write."""

    hosted: str
    fence: int
    seq: int


def _contents(reply: list[Any]) -> Contents:
    words, journal = reply
    fields = {name.decode(): value for name, value in zip(words[::2], words[1::2], strict=True)}
    return Contents(fields, [entry[1] for _, entry in journal])


class HostedStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def add(self, new: Newcomer) -> None:
        """It has no owner until an order is routed to it. Adding it again changes nothing."""
        words: list[str | bytes] = ["kind", new.kind, "origin", new.origin]
        for pair in new.fields.items():
            words += pair
        await self._link.run(_ADD, keys_of(new.hosted)[:1], UNCLAIMED_SECONDS, *words)

    async def owner(self, hosted: str) -> str | None:
        """None if there is no such thing, and empty if nobody owns it."""
        owner = await self.field(hosted, "owner")
        return None if owner is None else owner.decode()

    async def field(self, hosted: str, name: str) -> bytes | None:
        value: bytes | None = await self._link.redis.hget(keys_of(hosted)[0], name)
        return value

    async def amend(self, hosted: str, name: str, change: Callable[[bytes], bytes]) -> None:
        """Change a field of something that is over. If it has an owner, tell that one too."""
        while (old := await self.field(hosted, name)) is not None:
            if await self._link.run(_SWAP, keys_of(hosted)[:1], name, old, change(old)):
                return

    async def read(self, hosted: str) -> Contents:
        return _contents(await self._link.run(_READ, keys_of(hosted)[:2]))

    async def size(self, hosted: str) -> int:
        """The bytes in its hash."""
        return int(await self._link.run(_SIZE, keys_of(hosted)[:1]))

    async def frames(self, hosted: str) -> list[bytes]:
        """The archive."""
        return list(await self._link.redis.lrange(keys_of(hosted)[2], 0, -1))

    async def claim(self, hosted: str, node: str, previous: str) -> tuple[Lease, Contents] | None:
        """Take it, unless someone else has taken it from `previous` first."""
        reply = await self._link.run(_CLAIM, keys_of(hosted)[:2], node, previous)
        if reply is None:
            return None
        contents = _contents(reply)
        return Lease(hosted, int(contents.fields["fence"]), int(contents.fields["seq"])), contents

    async def write(self, writes: list[tuple[Lease, Write]]) -> list[bool]:
        """Store each as the one after its lease's `seq`. False where the lease has been lost."""
        if self._link.clustered and len(writes) > 1:
            each = await asyncio.gather(*[self.write([write]) for write in writes])
            return [result[0] for result in each]
        keys: list[str] = []
        words: list[bytes | str | float] = []
        for lease, write in writes:
            archives, count = bool(write.frames), 2 * len(write.fields)
            keys += keys_of(lease.hosted)[: 2 + archives]
            head = (lease.fence, lease.seq + 1, archives, count, write.entry)
            words.append(b"%d %d %d %d %b" % head)
            for pair in write.fields.items():
                words += pair
            if archives:
                words.append(write.frames)
        return [bool(result) for result in await self._link.run(_WRITE, keys, *words)]

    async def release(self, lease: Lease) -> None:
        await self._link.run(_RELEASE, keys_of(lease.hosted)[:1], lease.fence)

    async def erase(self, lease: Lease) -> None:
        await self._link.run(_ERASE, keys_of(lease.hosted), lease.fence)

    async def expire(self, hosted: str, seconds: float) -> None:
        """A time that has been set already stands."""
        await self._link.run(_EXPIRE, keys_of(hosted), int(seconds * 1000))
