"""A match in Redis: a hash, a stream of the answers since its checkpoint, and its replay.

The hash's `fence` goes up at each change of `owner`, and `seq` at each write. A write must name
both, so a node that has lost a match can add nothing to it, and a write sent twice counts once.
"""

import asyncio
from typing import Any

from msgspec.msgpack import decode

from apnap.service.matches.records import Entry, Incident, Progress, Record, Stored
from apnap.service.storage.hosted import Lease, Write, keys_of
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from apnap_protocol.codec import encode

UNCLAIMED_SECONDS = 3600
"""A new match expires unless a node claims it."""

_CREATE = """
if redis.call('EXISTS', KEYS[1]) == 0 then
  redis.call('HSET', KEYS[1], 'owner', '', 'fence', 0, 'seq', 0, unpack(ARGV, 2))
  redis.call('EXPIRE', KEYS[1], ARGV[1])
end
"""

_CLAIM = """
if redis.call('HGET', KEYS[1], 'owner') ~= ARGV[2] then return nil end
redis.call('HSET', KEYS[1], 'owner', ARGV[1])
if redis.call('HINCRBY', KEYS[1], 'fence', 1) == 1 then redis.call('PERSIST', KEYS[1]) end
return {redis.call('HGETALL', KEYS[1]), redis.call('XRANGE', KEYS[2], '-', '+')}
"""

_READ = "return {redis.call('HGETALL', KEYS[1]), redis.call('XRANGE', KEYS[2], '-', '+')}"

# For each match: fence, seq, entry, frames, how many words of fields follow, and those.
_WRITE = """
local results, at = {}, 1
for key = 1, #KEYS, 3 do
  local seq, entry, frames, words = ARGV[at + 1], ARGV[at + 2], ARGV[at + 3], ARGV[at + 4]
  local held = redis.call('HMGET', KEYS[key], 'fence', 'seq')
  local ours = held[1] == ARGV[at]
  if ours and held[2] + 1 == seq + 0 then
    if frames ~= '' then
      redis.call('RPUSH', KEYS[key + 2], frames)
      redis.call('DEL', KEYS[key + 1])
    end
    if entry ~= '' then redis.call('XADD', KEYS[key + 1], seq .. '-0', 'e', entry) end
    redis.call('HSET', KEYS[key], 'seq', seq, unpack(ARGV, at + 5, at + 4 + words))
  else
    ours = ours and held[2] == seq
  end
  results[#results + 1] = ours and 1 or 0
  at = at + 5 + words
end
return results
"""

_RELEASE = """
if redis.call('HGET', KEYS[1], 'fence') == ARGV[1] then redis.call('HSET', KEYS[1], 'owner', '') end
"""

_EXPIRE = """
for _, key in ipairs(KEYS) do
  if redis.call('TTL', key) == -1 then redis.call('PEXPIRE', key, ARGV[1]) end
end
"""


class MatchStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def create(self, stored: Stored) -> None:
        fields: list[str | bytes] = ["record", encode(stored.record)]
        for seat, deck in enumerate(stored.decks):
            fields += [f"deck{seat}", deck]
        await self._link.run(_CREATE, keys_of(stored.record.match)[:1], UNCLAIMED_SECONDS, *fields)

    async def owner(self, match: str) -> str | None:
        """None if there is no such match, and empty if nobody owns it."""
        owner = await self._link.redis.hget(keys_of(match)[0], "owner")
        return None if owner is None else str(owner.decode())

    async def record(self, match: str) -> Record | None:
        data = await self._link.redis.hget(keys_of(match)[0], "record")
        return None if data is None else decode(data, type=Record)

    async def claim(self, match: str, node: str, previous: str) -> tuple[Lease, Stored] | None:
        """Take the match, unless someone else has taken it from `previous` first."""
        reply = await self._link.run(_CLAIM, keys_of(match)[:2], node, previous)
        if reply is None:
            return None
        fields, answers = _fields(reply[0]), reply[1]
        lease = Lease(match, int(fields[b"fence"]), int(fields[b"seq"]))
        try:
            return lease, _stored(fields, answers)
        except Exception:
            await self.release(lease)  # to a node that can read it
            raise

    async def write(self, writes: list[tuple[Lease, Write]]) -> list[bool]:
        """Store each as the one after its lease's `seq`. False where the lease has been lost."""
        if self._link.clustered and len(writes) > 1:
            each = await asyncio.gather(*[self.write([write]) for write in writes])
            return [result[0] for result in each]
        keys: list[str] = []
        words: list[bytes | str | float] = []
        for lease, write in writes:
            keys += keys_of(lease.match)
            words += (lease.fence, lease.seq + 1, write.entry, write.frames, 2 * len(write.fields))
            for pair in write.fields.items():
                words += pair
        return [bool(result) for result in await self._link.run(_WRITE, keys, *words)]

    async def release(self, lease: Lease) -> None:
        await self._link.run(_RELEASE, keys_of(lease.match)[:1], lease.fence)

    async def expire(self, match: str, seconds: float) -> None:
        await self._link.run(_EXPIRE, keys_of(match), int(seconds * 1000))

    async def frames(self, match: str) -> list[bytes]:
        return list(await self._link.redis.lrange(keys_of(match)[2], 0, -1))

    async def incident(self, match: str) -> Incident | None:
        """The record of the exception that ended the match, or else of its last divergence."""
        words, answers = await self._link.run(_READ, keys_of(match)[:2])
        fields = _fields(words)
        if b"crash" in fields:
            report, inputs = decode(fields[b"crash"], type=tuple[str, list[list[int]]])
            checkpoint = fields.get(b"checkpoint", b"")
            return Incident(VERSION, report, checkpoint, [*_tail(answers), Entry(inputs, 0)])
        return decode(fields[b"diverged"], type=Incident) if b"diverged" in fields else None


def _fields(words: list[bytes]) -> dict[bytes, bytes]:
    return dict(zip(words[::2], words[1::2], strict=True))


def _tail(answers: list[Any]) -> list[Entry]:
    return [decode(entry[1], type=Entry) for _, entry in answers]


def _stored(fields: dict[bytes, bytes], answers: list[Any]) -> Stored:
    record = decode(fields[b"record"], type=Record)
    decks = [fields[b"deck%d" % seat] for seat in range(len(record.seats))]
    progress = decode(fields[b"progress"], type=Progress) if b"progress" in fields else None
    checkpoint = b"" if b"crash" in fields else fields.get(b"checkpoint", b"")
    return Stored(record, decks, progress, checkpoint, _tail(answers))
