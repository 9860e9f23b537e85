import asyncio
import json
import signal
import time

from msgspec.msgpack import decode

from apnap.service.matches.records import VERSION, Entry, Occupant, Record
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import MatchStore
from apnap.service.storage.hosted import Write, keys_of
from apnap.service.storage.link import Link
from apnap_protocol.codec import encode
from apnap_protocol.tables import Phase, Settings
from tests.support.card_records import scryfall
from tests.support.duels import field, tail
from tests.support.stack import PATIENCE, eventually


def record(redis, match):
    return decode(field(redis, match, "record"), type=Record)


async def grow_tail(redis, duel, length):
    """Play until that many answers follow the checkpoint. Returns the view before each answer."""
    views = []
    while len(views) < length or len(tail(redis, duel.match)) < length:
        await duel.clients[0].resync()
        views.append(encode(duel.clients[0].mirror.view))
        await duel.play(1)
    return views


async def test_a_killed_owners_match_goes_on_with_its_clocks(redis, start_node, new_duel):
    owner, other = await start_node(redis), await start_node(redis)
    duel = await new_duel().sit([owner, other], [other], clock=900)
    await duel.play(130)
    await grow_tail(redis, duel, 3)
    seat = await duel.waiting()
    before, began = duel.clients[seat].mirror.clocks, time.monotonic()
    owner.stop(signal.SIGKILL)
    await duel.play(1)
    await duel.audit()
    charged = sum(before) - sum(duel.clients[0].mirror.clocks)
    assert sum(before) < 1_800_000 and 0 <= charged < (time.monotonic() - began - 2) * 1000
    await duel.play()
    await duel.audit()
    assert other.metrics()["takeovers_total"] >= 1


async def test_a_frozen_owner_wakes_to_write_and_say_nothing(redis, start_node, new_duel):
    owner, other = await start_node(redis), await start_node(redis)
    duel = await new_duel().sit([owner], [other])
    await duel.move(0, [other])
    await duel.play(10)
    owner.send(signal.SIGSTOP)
    # Both of these reach the frozen node's inbox, and it acts on them when it wakes.
    resyncs = [asyncio.create_task(client.resync()) for client in duel.clients]
    await asyncio.sleep(0)
    await duel.play(10)
    stored = tail(redis, duel.match)
    owner.send(signal.SIGCONT)
    await eventually(lambda: "lease ran out" in owner.output())
    await asyncio.gather(*resyncs)
    assert tail(redis, duel.match) == stored
    await duel.move(1, [owner])
    await duel.play(10)
    await duel.audit()


async def test_a_frozen_gateway_costs_its_player_no_time(redis, start_node, new_duel):
    owner, gateway = await start_node(redis), await start_node(redis)
    duel = await new_duel().sit([owner], [owner], clock=900)
    seat = await duel.waiting()
    await duel.move(seat, [gateway, owner])
    client, began = duel.clients[seat], time.monotonic()
    await client.resync()
    before = client.mirror.clocks[seat]
    gateway.send(signal.SIGSTOP)
    await eventually(lambda: client.reconnects)  # after three seconds of silence, or more
    await client.resync()
    assert before - client.mirror.clocks[seat] < (time.monotonic() - began - 1.5) * 1000


async def test_sigterm_hands_over_with_a_checkpoint_and_no_wait(redis, start_node, new_duel):
    """A rolling upgrade. The leases are too long for anything to depend on their running out."""
    lease = 20 * PATIENCE
    new, old = await start_node(redis, lease=lease), await start_node(redis, lease=lease)
    duels = [await new_duel().sit([old, new], [new, old]) for _ in range(3)]
    await asyncio.gather(*[grow_tail(redis, duel, 6) for duel in duels])
    assert await asyncio.to_thread(old.stop) == 0
    assert not any(tail(redis, duel.match) for duel in duels)
    await asyncio.to_thread(old.start)
    answered = sum(duel.answers for duel in duels)
    playing = asyncio.gather(*[duel.play(60) for duel in duels])
    await eventually(lambda: sum(duel.answers for duel in duels) > answered)
    assert await asyncio.to_thread(new.stop) == 0
    await playing
    for duel in duels:
        await duel.audit()


async def test_a_diverging_tail_is_kept_and_the_match_unrated(
    redis, start_node, new_duel, admin, cli, tmp_path
):
    node, duel = await start_node(redis, lease=1), new_duel()
    duel.clients = [await duel.connect([node], seat) for seat in range(2)]
    await asyncio.gather(*[client.quick_match("bench") for client in duel.clients])
    await duel.play(12)
    good = (await grow_tail(redis, duel, 6))[-6]
    assert duel.clients[0].table.rated
    node.stop(signal.SIGKILL)
    entries = tail(redis, duel.match)
    list(entries.values())[-6].fingerprint += 1  # as if the old rules had led elsewhere
    with redis.client() as client:
        client.delete(keys_of(duel.match)[1])
        for ref, entry in entries.items():
            client.xadd(keys_of(duel.match)[1], {"e": encode(entry)}, ref)
    await asyncio.to_thread(node.start)
    await eventually(lambda: not any(client.table.rated for client in duel.clients))
    assert encode(duel.clients[0].mirror.view) == good
    assert all("change to the rules" in client.mirror.chat[-1].text for client in duel.clients)
    await duel.play(10)
    assert not duel.asked_again
    assert (await admin(redis, "incident", duel.match, tmp_path / "kept")).exit_code == 0
    replayed = cli("admin", "reproduce", tmp_path / "kept").stdout
    assert f"Answer {len(entries) - 5} since the checkpoint leads to another state" in replayed


async def test_a_node_with_other_cards_resumes_a_match(redis, start_node, new_duel, tmp_path):
    def card_file(power):
        bear = scryfall("Moss Bear", mana_cost="{G}", power=power, toughness="2")
        (tmp_path / f"{power}.json").write_text(json.dumps([bear]))
        return tmp_path / f"{power}.json"

    owner = await start_node(redis, "--cards", card_file("1"))
    other = await start_node(redis, "--cards", card_file("7"))
    duel = await new_duel().sit([owner, other], [owner, other], "30 Moss Bear\n30 Forest")
    await duel.play(5)
    owner.stop(signal.SIGKILL)
    await duel.play(40)
    faces = duel.clients[0].mirror.view.faces.values()
    assert {face.power for face in faces if face.name == "Moss Bear"} == {1}


async def test_an_abandoned_orphan_is_ended_and_then_expires(redis, start_node, new_duel):
    owner = await start_node(redis, lease=1)
    await start_node(redis, "--keep-days", 2 / 86_400, "--max-matches", 1, lease=1)
    duels = [await new_duel().sit([owner], [owner], grace=2) for _ in range(2)]
    owner.stop(signal.SIGKILL)
    for duel in duels:
        await duel.close()
    with redis.client() as client:
        for duel in duels:
            await eventually(lambda duel=duel: not client.exists(*keys_of(duel.match)))
        await eventually(lambda: not client.keys("apnap:{lobby}:claims:*"))
        assert not client.exists("apnap:{lobby}:tables", "apnap:{lobby}:listed")
        history = client.lrange(f"apnap:{{lobby}}:history:{duel.clients[0].welcome.player}", 0, -1)
    assert b"lost their connections" in history[0]


async def test_what_a_node_cannot_read_is_left_whole(redis, start_node, new_duel, admin):
    node = await start_node(redis, lease=1)
    later, damaged = [await new_duel().sit([node], [node]) for _ in range(2)]
    await later.play(5)
    await asyncio.to_thread(node.stop)
    readable = field(redis, later.match, "record")
    with redis.client() as client:
        newer = encode(decode(readable) | {"version": VERSION + 1})
        client.hset(keys_of(later.match)[0], "record", newer)
        client.hset(keys_of(damaged.match)[0], "checkpoint", b"damaged")
        await asyncio.to_thread(node.start)
        await eventually(lambda: node.output().count("cannot open what is stored") == 2)
        await eventually(lambda: field(redis, later.match, "owner") == b"")
        client.hset(keys_of(later.match)[0], "record", readable)
    await later.play(5)
    await later.audit()
    assert (await admin(redis, "end", damaged.match)).exit_code == 0
    assert record(redis, damaged.match).phase is Phase.FINISHED


async def test_a_write_needs_the_latest_fence_and_counts_once(redis):
    async with Link(redis.url) as link:
        store, stored = MatchStore(link), new_match(Settings(), 20, [(Occupant("k", "A"), b"")])
        match, write = stored.record.match, Write({}, encode(Entry([], 1)))
        await store.create(stored)
        first, _ = await store.claim(match, "first", "")
        assert await store.claim(match, "late", "") is None
        assert await store.write([(first, write), (first, write)]) == [True, True]
        first.seq += 1
        second, found = await store.claim(match, "second", "first")
        assert len(found.entries) == 1
        assert await store.write([(first, write), (second, write)]) == [False, True]
        await store.release(first)
        assert await store.owner(match) == "second"
    assert len(tail(redis, match)) == 2
