"""One client, or one address, cannot use up what others need."""

import asyncio
import random

import pytest

from apnap.service.config import Limits
from apnap.service.edge.origins import subscriber
from apnap.service.lobby.pairing import WIDENING, WINDOW, Ticket, pairs
from apnap.service.lobby.quotas import SEAT_BYTES
from apnap.service.matches.records import Occupant
from apnap.service.storage import lobby
from apnap_protocol.tables import Phase
from apnap_sdk import Code, Settings
from tests.support.stack import eventually
from tests.support.venue import SHORT, finish, refused

HERE, ELSEWHERE = "192.0.2.1", "192.0.2.2"


@pytest.fixture
def start(venue):
    return lambda **limits: venue.node(limits=Limits(**limits), behind_proxy=True)


@pytest.fixture
def guest(venue):
    def connect(address=HERE, at=None):
        return venue.wire(at=at, additional_headers={"X-Forwarded-For": address})

    return connect


async def outcome(wire, kind, **fields):
    reply = await wire.ask(kind, **fields)
    return reply.get("code", reply["t"])


async def open_tables(wire, count, **settings):
    return [await outcome(wire, "create", deck=SHORT, settings=settings) for _ in range(count)]


async def test_an_address_has_a_table_for_each_connection_and_a_few_more(start, guest):
    node = await start(spare_tables_per_address=3)
    first = await guest()
    assert await open_tables(first, 5, grace=86_400) == ["seated"] * 4 + ["limit"]
    assert await open_tables(await guest(), 2) == ["seated", "limit"]
    assert await open_tables(await guest(ELSEWHERE), 1) == ["seated"]

    await node.stop()
    node = await start(spare_tables_per_address=3)
    await eventually(lambda: len(node.host.slots) == 6)
    assert await open_tables(await guest(at=node), 1) == ["limit"]
    assert await open_tables(await guest(ELSEWHERE, node), 1) == ["seated"]


def test_the_addresses_of_one_home_count_as_one():
    assert subscriber("2001:db8::1") == subscriber("2001:db8::f:2") != subscriber("2001:db8:0:1::1")
    assert subscriber(f"::ffff:{HERE}") == subscriber(HERE) != subscriber(ELSEWHERE)


@pytest.mark.parametrize(("guests", "each", "address"), [(10, 20, HERE), (210, 1, ELSEWHERE)])
async def test_a_crowd_of_tables_pushes_no_other_off_the_list(
    venue, start, guest, guests, each, address
):
    node = await start()
    begun = await venue.match()
    await open_tables(await guest(address), 1, title="Before")
    await asyncio.gather(*[open_tables(await guest(), each) for _ in range(guests)])
    await open_tables(await guest(address), 1, title="After")

    async def all_posted():
        return len(await node.lobby_store.unfinished()) == guests * each + 3

    await eventually(all_posted)
    tables = (await begun[0].tables()).tables
    assert len(tables) == lobby.MAX_LISTED
    assert {table.settings.title for table in tables} == {"", "Before", "After"}
    assert (tables[-1].match, tables[-1].phase) == (begun[0].mirror.match, Phase.PLAYING)


@pytest.mark.parametrize("how", ["leave", "close"])
async def test_a_table_that_never_began_leaves_nothing(venue, store, how):
    node, client = await venue.node(lease=1), await venue.client()
    match = (await client.create(SHORT, Settings(grace=1))).match
    await getattr(client, how)()
    await eventually(lambda: not store.keys(f"apnap:{{{match}}}:*"))
    await eventually(lambda: not store.keys("*:claims:*"))
    assert not node.host.slots and not store.keys("*:playing:*") and not store.keys("*:history:*")
    assert all(0 < store.ttl(key) <= lobby.UNPLAYED_SECONDS for key in store.keys(f"*{match}*"))


async def test_an_address_can_save_only_so_many_bytes_of_decks(start, guest):
    await start(deck_bytes_per_address=25_000)
    first, second, text = await guest(), await guest(), "x" * 10_000
    for title in "aaaab":  # saving a deck again adds nothing
        assert await outcome(first, "save_deck", title=title, text=text) == "decks"
    assert await outcome(second, "save_deck", title="c", text=text) == "limit"
    assert await outcome(await guest(ELSEWHERE), "save_deck", title="c", text=text) == "decks"
    await first.ask("delete_deck", title="a")
    assert await outcome(second, "save_deck", title="c", text=text) == "decks"


async def test_once_storage_is_half_used_each_address_is_rationed(start, guest, store):
    await start(bytes_per_address=3 * SEAT_BYTES)
    assert await open_tables(await guest(), 4) == ["seated"] * 4
    used = store.info("memory")["used_memory"]
    tight = await start(bytes_per_address=3 * SEAT_BYTES, storage=int(1.9 * used))
    assert await open_tables(await guest(at=tight), 3) == ["seated", "seated", "limit"]
    assert await open_tables(await guest(ELSEWHERE, tight), 1) == ["seated"]


async def test_past_the_storage_budget_nothing_new_is_taken_and_matches_go_on(venue, store):
    budget = store.info("memory")["used_memory"] + 20_000_000
    node = await venue.node(limits=Limits(storage=budget))
    (a, b), idle = await venue.match(), await venue.client()
    await idle.save_deck("Old", SHORT)
    store.setrange("ballast", 40_000_000, "x")  # far more than Redis's buffers come and go by
    await node.quotas.measure()
    for attempt in (idle.create(SHORT), idle.quick_match(SHORT), idle.save_deck("New", SHORT)):
        with refused(Code.LIMIT, "storage is full"):
            await attempt
    with refused(Code.LIMIT, "storage is full"):
        await venue.client()
    await idle.delete_deck("Old")

    back = await venue.client(token=b.welcome.token)
    await back.rejoin(a.mirror.match)
    assert (await finish(a, back)).games[0].result
    with refused(Code.LIMIT, "storage is full"):
        await a.rematch()
    store.delete("ballast")
    await node.quotas.measure()
    await idle.create(SHORT)


async def test_an_identitys_tickets_count_as_its_matches(venue):
    node = await venue.node(limits=Limits(matches_per_player=3))
    first = await venue.wire()
    wires = [await venue.wire(hello=False) for _ in range(6)]
    for wire in wires:
        await wire.ask("hello", version=1, token=first.welcome["token"])
    outcomes = await asyncio.gather(*[outcome(wire, "enqueue", deck=SHORT) for wire in wires])
    assert sorted(outcomes) == ["limit"] * 3 + ["ok"] * 3
    assert (await node.lobby.queue.lengths())["freeform", 1] == 3
    await wires[outcomes.index("ok")].ask("dequeue")
    assert await outcome(first, "enqueue", deck=SHORT) == "ok"


@pytest.mark.parametrize("seed", range(20))
def test_pairing_by_neighbours_gives_what_comparing_everyone_would(seed):
    rng, now = random.Random(seed), 4
    tickets = [
        Ticket(("", n), ("", 1), Occupant("", "", str(n)), b"", 150 * rng.randrange(30), n / 10)
        for n in range(40)
    ]
    waiting, expected = list(tickets), []
    while len(waiting) > 1:
        first = waiting.pop(0)
        nearest = min(waiting, key=lambda other: abs(other.rating - first.rating))
        if abs(nearest.rating - first.rating) <= WINDOW + WIDENING * (now - first.since):
            waiting.remove(nearest)
            expected.append((first, nearest))
    rng.shuffle(tickets)
    assert pairs(tickets, now) == expected
