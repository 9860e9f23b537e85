"""Backups that are taken while play goes on, and that restore into any Redis, Valkey or cluster.

A file is a header and then a record for each key, each as msgpack after its length.
"""

import itertools
from collections.abc import Iterator
from typing import Any, BinaryIO

import msgspec

from apnap.engine.storage.nodes import StorageError
from apnap.service.storage.hosted import keys_of
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.nodes import NodeStore

VERSION = 1
KEYS_AT_ONCE = 100
RESTORED = "restored"
"""Stands as the dead node that owned every restored match, so that live ones take them over."""
_TRANSIENT = tuple(LOBBY + kind for kind in ("nodes", "last-beat", "claims:", "mqtt", "queue:"))

_READ = """
local reads = {
  string = {'GET'}, hash = {'HGETALL'}, list = {'LRANGE', 0, -1}, set = {'SMEMBERS'},
  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
}
local found = {}
for _, key in ipairs(KEYS) do
  local kind = redis.call('TYPE', key).ok
  if reads[kind] then
    local value = redis.call(reads[kind][1], key, unpack(reads[kind], 2))
    found[#found + 1] = {key, kind, redis.call('PTTL', key), value}
  end
end
return found
"""

Key = tuple[bytes, bytes, int, Any]
"""Its name, its type, the milliseconds that it has to live or -1, and its value."""


def _put(file: BinaryIO, record: object) -> None:
    data = msgspec.msgpack.encode(record)
    file.write(len(data).to_bytes(4, "big") + data)


async def back_up(link: Link, file: BinaryIO) -> int:
    """Returns the number of keys. Each match is read at one instant.

    The lobby goes first, so a match that ends after that is settled again after a restore.
    """
    _put(file, {"apnap_backup": VERSION})
    names = {key.decode() async for key in link.redis.scan_iter(f"{LOBBY}*", 1000)}
    lobby = sorted(name for name in names if not name.startswith(_TRANSIENT))
    groups = [lobby[at : at + KEYS_AT_ONCE] for at in range(0, len(lobby), KEYS_AT_ONCE)]
    count = await _copy(link, groups, file)
    names = {key.decode() async for key in link.redis.scan_iter("apnap:{*", 1000)}
    groups = [
        keys_of(_tag(name)) if name.endswith(":match") else [name]
        for name in sorted(names)
        if not name.startswith(LOBBY) and not name.endswith((":answers", ":replay"))
    ]
    count += await _copy(link, groups, file)
    _put(file, None)
    return count


async def _copy(link: Link, groups: list[list[str]], file: BinaryIO) -> int:
    count = 0
    for group in groups:
        for key in await link.run(_READ, group):
            _put(file, key)
            count += 1
    return count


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
    """Into a Redis that has nothing of Apnap's. Nothing is written unless the file is whole."""
    count = sum(1 for _ in _records(file))
    async for _ in link.redis.scan_iter("apnap:*", 1000):
        raise StorageError("this Redis already holds Apnap's data: restore into an empty one")
    records, unsettled = _records(file), set()
    while some := list(itertools.islice(records, KEYS_AT_ONCE)):
        pipeline = link.redis.pipeline(transaction=False)
        for name, kind, life, value in some:
            for command, *words in _commands(kind, value):
                pipeline.execute_command(command, name, *words)
            if life >= 0:
                pipeline.pexpire(name, life)
            elif name.endswith(b":match"):
                unsettled.add(_tag(name.decode()))
        await pipeline.execute()
    unsettled.update(table.match for table in await LobbyStore(link).unfinished())
    await _orphan(link, unsettled)
    return count


async def _orphan(link: Link, matches: set[str]) -> None:
    nodes = NodeStore(link)
    for match in matches:
        if await link.redis.exists(keys_of(match)[0]):
            await link.redis.hset(keys_of(match)[0], "owner", RESTORED)
            await nodes.add_claim(RESTORED, match)
    await nodes.resign(RESTORED)


def _tag(name: str) -> str:
    return name.split("{")[1].split("}")[0]


def _commands(kind: bytes, value: Any) -> list[list[Any]]:
    if kind == b"string":
        return [["SET", value]]
    if kind == b"stream":
        return [["XADD", ref, *fields] for ref, fields in value]
    if kind == b"zset":
        return [["ZADD", *itertools.chain(*zip(value[1::2], value[::2], strict=True))]]
    return [[{b"hash": "HSET", b"list": "RPUSH", b"set": "SADD"}[kind], *value]]
