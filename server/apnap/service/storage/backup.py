"""Backups that are taken while play goes on, and that restore into any Redis, Valkey or cluster.

A file is a header and then a record for each key, each as msgpack after its length.
"""

import contextlib
import itertools
import secrets
import tempfile
from collections import defaultdict
from collections.abc import AsyncIterator, Iterator
from typing import Any, BinaryIO

import msgspec

from apnap.engine.storage.nodes import StorageError
from apnap.service.storage.hosted import keys_of
from apnap.service.storage.link import BACKING_UP, CHANGED, FAULTS, LOBBY, RESTORING, Link
from apnap.service.storage.nodes import NodeStore

VERSION = 1
KEYS_AT_ONCE = 100
RESTORED = "restored"
"""Stands as the dead node that owned everything restored, so that live ones take it over."""
SILENT_SECONDS = 30
"""How long a backup that was killed keeps the next one waiting."""
_TRANSIENT = (
    *(LOBBY + kind for kind in ("nodes", "last-beat", "claims:", "mqtt", "queue:")),
    *(LOBBY + kind for kind in ("online:", "reviews", "guesses:", "cards:")),
    BACKING_UP,
)
_TABLES = f"{LOBBY}tables".encode()
_REMOVE = {b"hash": "HDEL", b"set": "SREM", b"zset": "ZREM"}

# The flag lets a full Redis be backed up.
_READ = """#!lua flags=allow-oom
local reads = {
  string = {'GET'}, hash = {'HGETALL'}, list = {'LRANGE', 0, -1}, set = {'SMEMBERS'},
  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
}
local function read(keys)
  local found = {}
  for _, key in ipairs(keys) do
    local kind = redis.call('TYPE', key).ok
    local value = reads[kind] and redis.call(reads[kind][1], key, unpack(reads[kind], 2)) or ''
    found[#found + 1] = {key, kind, redis.call('PTTL', key), value}
  end
  return found
end
"""
_READ_KEYS = _READ + "return read(KEYS)"

# Keys, here and below: BACKING_UP and CHANGED. The first argument names this backup.
_BEGIN = f"""#!lua flags=allow-oom
if not redis.call('SET', KEYS[1], ARGV[1], 'NX', 'EX', {SILENT_SECONDS}) then return nil end
return redis.call('DEL', KEYS[2])
"""
_HOLD = f"""
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return nil end
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, {SILENT_SECONDS}) end
"""
_READ_CHANGED = f"""{_READ}{_HOLD}
return {{read(redis.call('SPOP', KEYS[2], ARGV[2])), redis.call('SCARD', KEYS[2])}}
"""
_END = f"#!lua flags=allow-oom{_HOLD}redis.call('DEL', unpack(KEYS))"

Key = tuple[bytes, bytes, int, Any]
"""Its name, its type, the milliseconds that it has to live or -1, and its value."""


def _put(file: BinaryIO, record: object) -> None:
    data = msgspec.msgpack.encode(record)
    file.write(len(data).to_bytes(4, "big") + data)


async def back_up(link: Link, file: BinaryIO) -> int:
    """Returns the number of keys. The lobby is as at one instant, and all else at later ones.

    So nothing is counted that has not happened, and what has is counted once after a restore.
    """
    if await link.redis.exists(RESTORING):
        raise StorageError("a restore into this Redis has not finished")
    _put(file, {"apnap_backup": VERSION})
    count = await _copy_lobby(link, file)
    done = {"lobby"}
    # Each look finds what those before it refer to: a tournament's matches, a match's players.
    for pattern in (keys_of("*")[0], keys_of("*")[0], "apnap:*"):
        wanted = {_tag(name) for name in await _names(link, pattern)} - done
        groups: dict[str, set[str]] = defaultdict(set)
        for name in await _names(link, "apnap:*") if wanted else ():
            if _tag(name) in wanted:
                groups[_tag(name)].add(name)
        for tag, names in groups.items():
            if keys_of(tag)[0] in names:
                names.update(keys_of(tag))  # its answers come and go
            for key in await link.redis.eval(_READ_KEYS, len(names), *sorted(names)):
                if _is_kept(key):
                    _put(file, key)
                    count += 1
        done |= wanted
    _put(file, None)
    return count


async def _copy_lobby(link: Link, file: BinaryIO) -> int:
    """Only the last reading of each key goes into the file."""
    places: dict[bytes, tuple[int, int]] = {}
    ours = secrets.token_hex(8)
    if await link.redis.eval(_BEGIN, 2, BACKING_UP, CHANGED, ours) is None:
        raise StorageError(f"another backup is running, or was within {SILENT_SECONDS} seconds")
    with tempfile.TemporaryFile() as spool:
        try:
            async for key in _read_lobby(link, ours):
                places.pop(key[0], None)
                if _is_kept(key):
                    start = spool.tell()
                    _put(spool, key)
                    places[key[0]] = start, spool.tell() - start
        finally:
            with contextlib.suppress(*FAULTS):
                await link.redis.eval(_END, 2, BACKING_UP, CHANGED, ours)
        for start, size in places.values():
            spool.seek(start)
            file.write(spool.read(size))
    return len(places)


async def _read_lobby(link: Link, ours: str) -> AsyncIterator[Key]:
    """Every key, a few at a time so that play goes on, and then again those that have changed.

    At the read that leaves no change unread, the last reading of every key is current.
    """
    redis = link.redis
    shard = {"target_nodes": redis.get_node_from_key(LOBBY)} if link.clustered else {}
    cursor = None
    while cursor != 0:
        cursor, names = await redis.scan(cursor or 0, f"{LOBBY}*", KEYS_AT_ONCE, **shard)
        if link.clustered:
            (cursor,) = cursor.values()
        for key in await redis.eval(_READ_KEYS, len(names), *names) if names else ():
            yield key
        await redis.eval(_READ + _HOLD, 2, BACKING_UP, CHANGED, ours)
    for batch in itertools.count(KEYS_AT_ONCE, 10):  # it grows until it overtakes a busy lobby
        reply = await redis.eval(_READ_CHANGED, 2, BACKING_UP, CHANGED, ours, batch)
        if reply is None:
            raise StorageError(f"the backup stalled for over {SILENT_SECONDS} seconds: try again")
        for key in reply[0]:
            yield key
        if not reply[1]:
            return


def _is_kept(key: Key) -> bool:
    return key[1] != b"none" and not key[0].decode().startswith(_TRANSIENT)


async def _names(link: Link, pattern: str) -> set[str]:
    return {name.decode() async for name in link.redis.scan_iter(pattern, 1000)}


def _records(file: BinaryIO) -> Iterator[Key]:
    def take(kind: Any) -> Any:
        return msgspec.msgpack.decode(file.read(int.from_bytes(file.read(4), "big")), type=kind)

    file.seek(0)
    try:
        if take(dict[str, int])["apnap_backup"] > VERSION:
            raise StorageError("the backup comes from a later version of Apnap")
        while (key := take(Key | None)) is not None:
            yield key
    except (msgspec.DecodeError, KeyError):
        raise StorageError("this is not a whole Apnap backup") from None


async def restore(link: Link, file: BinaryIO) -> int:
    """Into a Redis that has nothing of Apnap's. Nothing is written unless the file is whole.

    No node starts on a restore that broke off, and the next one begins by clearing it away.
    """
    count, orphans, gone = _survey(file)
    leftovers = await _names(link, "apnap:*")
    if leftovers and RESTORING not in leftovers:
        raise StorageError("this Redis already holds Apnap's data: restore into an empty one")
    for leftover in leftovers - {RESTORING}:
        await link.redis.delete(leftover)
    await link.redis.set(RESTORING, 1)
    records = _records(file)
    while some := list(itertools.islice(records, KEYS_AT_ONCE)):
        pipeline = link.redis.pipeline(transaction=False)
        for name, kind, life, value in some:
            for command, *words in _commands(kind, value):
                pipeline.execute_command(command, name, *words)
            if kind in _REMOVE and name.startswith(LOBBY.encode()):
                for member in gone.intersection(value):
                    pipeline.execute_command(_REMOVE[kind], name, member)
            if life >= 0:
                pipeline.pexpire(name, life)
        await pipeline.execute()
    nodes = NodeStore(link)
    for hosted in orphans:
        await link.redis.hset(keys_of(hosted)[0], "owner", RESTORED)
        await nodes.add_claim(RESTORED, hosted)
    await nodes.resign(RESTORED)
    await link.redis.delete(RESTORING)
    return count


def _survey(file: BinaryIO) -> tuple[int, set[str], set[bytes]]:
    """The number of keys, what needs an owner, and the ids that only the lobby still had."""
    count, listed, settled = 0, set[str](), set[str]()
    hosted, claimed, lasting = set[str](), set[str](), set[str]()
    for key, _, life, value in _records(file):
        count += 1
        name = key.decode()
        if key == _TABLES:
            listed = {each.decode() for each in value[::2]}
        elif name.startswith(f"{LOBBY}settled:"):
            settled.add(name.rpartition(":")[2])
        elif name == keys_of(tag := _tag(name))[0]:
            hosted.add(tag)
            if life < 0:
                lasting.add(tag)
            if dict(zip(value[::2], value[1::2], strict=True))[b"fence"] != b"0":
                claimed.add(tag)
    orphans = lasting | (listed & hosted) | (claimed - settled)
    return count, orphans, {each.encode() for each in listed - hosted}


def _tag(name: str) -> str:
    """What decides a key's shard: its hash tag, or else its whole name."""
    return name.partition("{")[2].partition("}")[0] or name


def _commands(kind: bytes, value: Any) -> list[list[Any]]:
    if kind == b"string":
        return [["SET", value]]
    if kind == b"stream":
        return [["XADD", ref, *fields] for ref, fields in value]
    if kind == b"zset":
        return [["ZADD", *itertools.chain(*zip(value[1::2], value[::2], strict=True))]]
    return [[{b"hash": "HSET", b"list": "RPUSH", b"set": "SADD"}[kind], *value]]
