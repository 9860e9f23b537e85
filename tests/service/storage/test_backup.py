"""Backups of a Redis that changes after each of their reads."""

import io
import itertools

import pytest
from redis.exceptions import RedisError

from apnap.engine.storage.nodes import StorageError
from apnap.service.storage import backup
from apnap.service.storage.hosted import keys_of
from apnap.service.storage.link import BACKING_UP, LOBBY, Link, check

# As when a match is settled: several keys change at one instant, and one of them is new.
SETTLE = "for _, key in ipairs(KEYS) do redis.call('RPUSH', key, ARGV[1]) end"
CLAIMS = f"{LOBBY}claims:{backup.RESTORED}"


@pytest.fixture
async def link(redis_url, store):
    async with Link(redis_url) as link:
        yield link


async def taken(link):
    file = io.BytesIO()
    await backup.back_up(link, file)
    return file


def after_each_command(link, monkeypatch, change):
    execute = link.redis.execute_command

    async def then_change(*words, **options):
        reply = await execute(*words, **options)
        await change()
        return reply

    monkeypatch.setattr(link.redis, "execute_command", then_change)


async def test_the_lobby_is_restored_as_it_was_at_one_instant(link, redis_url, store, monkeypatch):
    store.mset({f"{LOBBY}filler:{number}": 1 for number in range(500)})
    ends, numbers = [f"{LOBBY}a-history", f"{LOBBY}z-history"], itertools.count()
    async with Link(redis_url) as node:

        async def settle():
            number = next(numbers)
            await node.run(SETTLE, [*ends, f"{LOBBY}new-kind:{number}"], number)

        await settle()
        with monkeypatch.context() as patch:
            after_each_command(link, patch, settle)
            file = await taken(link)
    assert not store.keys("*backup*")
    store.flushall()
    await backup.restore(link, file)
    first, last = [sorted(store.lrange(key, 0, -1)) for key in ends]
    marked = sorted(key.rpartition(b":")[2] for key in store.keys("*new-kind*"))
    assert first == last == marked and len(first) > 5


async def test_whatever_the_lobby_has_not_counted_gets_an_owner(link, store):
    for name in ("playing", "uncounted", "counted", "unclaimed"):
        store.hset(keys_of(name)[0], mapping={"owner": "", "fence": int(name != "unclaimed")})
        if name != "playing":
            store.expire(keys_of(name)[0], 1000)
    store.set(f"{LOBBY}settled:counted", 1)
    store.set("apnap:{playing}:something-new", "kept")
    file = await taken(link)
    store.flushall()
    await backup.restore(link, file)
    assert store.smembers(CLAIMS) == {b"playing", b"uncounted"}
    assert store.get("apnap:{playing}:something-new") == b"kept"


async def test_a_table_that_went_during_the_backup_leaves_the_lobby(link, store):
    store.hset(keys_of("here")[0], mapping={"owner": "", "fence": 1})
    store.hset(f"{LOBBY}tables", mapping={"here": 1, "gone": 1})
    store.zadd(f"{LOBBY}listed", {"here": 1, "gone": 2})
    store.sadd(f"{LOBBY}playing:someone", "gone")
    file = await taken(link)
    store.flushall()
    await backup.restore(link, file)
    assert store.hkeys(f"{LOBBY}tables") == store.zrange(f"{LOBBY}listed", 0, -1) == [b"here"]
    assert not store.exists(f"{LOBBY}playing:someone")


async def test_one_backup_at_a_time(link, redis_url, store, monkeypatch):
    refusals = []

    async def start_another():
        if store.exists(BACKING_UP) and not refusals:
            async with Link(redis_url) as other:
                with pytest.raises(StorageError, match="another backup") as refusal:
                    await taken(other)
            refusals.append(refusal)

    after_each_command(link, monkeypatch, start_another)
    await taken(link)
    assert refusals and await taken(link)


async def test_a_backup_that_lost_track_of_changes_fails(link, store, monkeypatch):
    async def expire_and_be_replaced():
        store.set(BACKING_UP, "another's", xx=True)

    after_each_command(link, monkeypatch, expire_and_be_replaced)
    with pytest.raises(StorageError, match="stalled"):
        await taken(link)
    assert store.exists(BACKING_UP)


async def test_a_full_redis_can_be_backed_up(redis):
    with redis.client() as client:
        client.set(f"{LOBBY}something", 1)
        client.config_set("maxmemory", 1)
    async with Link(redis.url) as link:
        assert await backup.back_up(link, io.BytesIO()) == 1


async def test_half_a_restore_is_not_served_and_can_be_done_again(link, store, redis):
    for number in range(300):
        store.rpush(f"{LOBBY}history:{number}", bytes(10_000))
    file = await taken(link)
    async with Link(redis.url) as target:
        await target.redis.config_set("maxmemory", 3_000_000)
        with pytest.raises(RedisError, match="maxmemory"):
            await backup.restore(target, file)
        await target.redis.config_set("maxmemory", 0)
        with pytest.raises(RedisError, match="restore"):
            await check(redis.url)
        assert await backup.restore(target, file) == 300
        assert {await target.redis.llen(f"{LOBBY}history:{n}") for n in range(300)} == {1}
    await check(redis.url)
