"""Each stated limit gets a clear refusal, and hostile traffic changes no match."""

import asyncio
import contextlib
import random
from typing import get_args

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from apnap.service.config import Limits
from apnap.service.edge.gateway import FRAME_BURST
from apnap.service.matches import seating
from apnap.service.storage.players import MAX_SAVED_DECKS
from apnap_protocol.codec import MAX_REQUEST_BYTES
from apnap_protocol.community import DeleteAccount, EndSession
from apnap_protocol.requests import AnyRequest
from apnap_sdk import Code, Settings
from tests.support.stack import eventually
from tests.support.venue import SHORT, finish, refused

DROPPED, POLICY_VIOLATION, TOO_BIG = 1006, 1008, 1009
HANGING_UP = (DeleteAccount, EndSession)  # a guest may do these, and is then disconnected
UNTHROTTLED = Limits(burst=10**6)
DEEP = b"\x82\xa1x" + b"\x91" * 100_000 + b"\x00\xa1t\xa4ping"


async def test_a_message_that_is_too_big_closes_the_connection(venue):
    wire = await venue.wire()
    await wire.socket.send(bytes(MAX_REQUEST_BYTES))
    assert (await wire.next("error"))["code"] == "malformed"
    await wire.socket.send(bytes(MAX_REQUEST_BYTES + 1))
    assert await wire.closed() == TOO_BIG
    with refused(Code.MALFORMED, "at most"):
        await (await venue.client()).check_deck("🂡" * 70_000)


@pytest.mark.parametrize(
    ("data", "words"),
    [(DEEP, "nests too deeply"), ('{"t": "ping"}', "binary"), (b"", "truncated")],
    ids=["deep", "text", "empty"],
)
async def test_what_is_not_a_request_is_refused_and_the_connection_lives(venue, data, words):
    wire = await venue.wire()
    await wire.socket.send(data)
    assert words in (await wire.next("error"))["text"]
    assert (await wire.ask("ping"))["t"] == "ok"


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("dance", {}),
        ("ping", {"extra": 1}),
        ("rename", {"name": "x" * 41}),
        ("say", {"text": "x" * 501, "lobby": True}),
        ("check_deck", {"deck": "x" * 100_001}),
        ("create", {"deck": SHORT, "settings": {"seats": 7}}),
        ("create", {"deck": SHORT, "settings": {"title": "x" * 101}}),
        ("answer", {"number": 1, "picks": [0] * 20_001}),
        ("answer", {"number": 1, "picks": ["0"]}),
    ],
)
async def test_a_field_past_its_limit_is_malformed(venue, kind, fields):
    assert (await (await venue.wire()).ask(kind, **fields))["code"] == "malformed"


async def test_a_flood_is_slowed_and_then_cut_off(venue):
    await venue.node(limits=Limits(rate=0.001, burst=30))
    wire = await venue.wire()
    replies = [await wire.ask("list_tables") for _ in range(3)]
    assert [reply.get("code") for reply in replies] == [None, None, "rate"]
    with contextlib.suppress(ConnectionClosed):
        for _ in range(300):
            await wire.send("ping")
    assert await wire.closed() == POLICY_VIOLATION


@pytest.mark.parametrize("frame", [b"\x89", b"\x00"], ids=["pings", "empty fragments"])
async def test_a_flood_of_frames_that_make_no_request_is_cut_off(venue, frame):
    wire, empty = await venue.wire(), b"\x80" + bytes(4)  # masked, and of length 0
    wire.socket.transport.write(b"\x02" + empty + (frame + empty) * 2 * FRAME_BURST)
    assert await wire.closed() == DROPPED


async def test_a_request_may_come_in_fragments(venue):
    wire = await venue.wire()
    await wire.socket.send([bytes([byte]) for byte in msgspec.msgpack.encode({"t": "list_decks"})])
    assert (await wire.next("decks"))["saved"] == []


async def test_answering_what_one_is_asked_is_never_too_fast(venue):
    node = await venue.node(limits=Limits(rate=0.001, burst=22))
    await finish(*await venue.match())
    assert node.metrics.decisions > 4 and node.metrics.refusals == 0


async def test_the_client_waits_out_a_refusal_for_rate(venue):
    node = await venue.node(limits=Limits(rate=100, burst=10))
    client = await venue.client()
    while not node.metrics.refusals:
        assert (await client.tables()).tables == []


@pytest.mark.parametrize(
    ("limits", "status"),
    [(Limits(connections=2), "503"), (Limits(connections_per_address=2), "429")],
)
async def test_connections_are_limited(venue, limits, status):
    node = await venue.node(limits=limits)
    first, _ = await venue.wire(), await venue.wire()
    with pytest.raises(InvalidStatus, match=status):
        await venue.wire()
    await first.socket.close()
    await eventually(lambda: len(node.gateway.sessions) == 1)
    await venue.wire()


async def test_handshakes_from_one_address_are_limited(venue):
    node = await venue.node(limits=Limits(connections_per_address=1, handshakes_per_second=0.001))
    for _ in range(2):
        await (await venue.wire()).socket.close()
        await eventually(lambda: not node.gateway.sessions)
    with pytest.raises(InvalidStatus, match="429"):
        await venue.wire()


@pytest.mark.parametrize("behind_proxy", [False, True])
async def test_only_the_address_that_our_own_proxy_adds_is_believed(venue, behind_proxy):
    await venue.node(limits=Limits(connections_per_address=1), behind_proxy=behind_proxy)

    async def admitted(forwarded):
        with contextlib.suppress(InvalidStatus):
            return bool(await venue.wire(additional_headers={"X-Forwarded-For": forwarded}))
        return False

    assert await admitted("192.0.2.1")
    assert not await admitted("192.0.2.9, 192.0.2.1")
    assert await admitted("192.0.2.2") is behind_proxy


async def test_open_matches_are_limited_for_a_player_and_for_a_node(venue):
    await venue.node(limits=Limits(matches=2, matches_per_player=1))
    a, b, c = [await venue.client() for _ in range(3)]
    await a.create(SHORT)
    match = (await b.create(SHORT)).match
    await eventually(lambda: venue.nodes[0].lobby_store.count_playing(a.welcome.player))
    with refused(Code.LIMIT, "unfinished"):
        await a.join(match, SHORT)
    with refused(Code.LIMIT, "this node"):
        await c.create(SHORT)
    await c.join(match, SHORT)


async def test_the_audience_is_limited(venue, monkeypatch):
    monkeypatch.setattr(seating, "MAX_SPECTATORS", 1)
    monkeypatch.setattr(seating, "MAX_CONNECTIONS_A_SEAT", 1)
    a, _ = await venue.match()
    first, second = await venue.client(), await venue.client()
    await first.watch(a.mirror.match)
    with refused(Code.LIMIT, "spectators"):
        await second.watch(a.mirror.match)
    with refused(Code.LIMIT, "connections"):
        await second.rejoin(a.mirror.match, a.mirror.token)


@pytest.mark.parametrize(("room", "size"), [(MAX_SAVED_DECKS, 1), (10, 100_000)])
async def test_saved_decks_are_limited_in_number_and_in_size(venue, room, size):
    await venue.node(limits=UNTHROTTLED)
    client, text = await venue.client(), "x" * size
    for number in range(room):
        await client.save_deck(str(number), text)
    with refused(Code.LIMIT):
        await client.save_deck("one more", text)
    await client.save_deck("0", text)


def hostile_message(rng, match):
    """A request with plausible or absurd fields, perhaps damaged as bytes."""
    absurd = [None, True, -1, 2**64 - 1, 0.5, "", "\0", b"x", [], [[0]], {}, {1: 2}, "x" * 300]
    plausible = {
        **{"match": match, "deck": SHORT, "text": "hi", "title": "t", "name": "n", "bot": "random"},
        **{"token": "guess", "number": rng.randint(0, 3), "picks": [rng.randint(-4, 2)]},
        **{"game": 0, "flow": {"passing": "full"}, "main": {"Mountain": 5}, "version": 1},
    }
    kind = rng.choice([kind for kind in get_args(AnyRequest) if kind not in HANGING_UP])
    message = {"t": kind.__struct_config__.tag}
    for field in msgspec.structs.fields(kind):
        if rng.random() < 0.1:
            message[field.name] = rng.choice(absurd)
        elif field.name in plausible:
            message[field.name] = plausible[field.name]
    data = bytearray(msgspec.msgpack.encode(message))
    if rng.random() < 0.2:
        data[rng.randrange(len(data))] = rng.randrange(256)
    others = [DEEP, rng.randbytes(rng.randint(0, 50)), bytes(data[: len(data) // 2])]
    return rng.choice(others) if rng.random() < 0.1 else bytes(data)


@pytest.mark.parametrize("seed", range(3))
async def test_hostile_traffic_changes_no_match_and_stops_no_other(venue, store, seed):
    await venue.node(limits=UNTHROTTLED)
    target, bystanders = await venue.match(), await venue.match(settings=Settings(private=True))
    match, rng = target[0].mirror.match, random.Random(seed)
    asked = await target.asked()
    before = store.hgetall(f"apnap:{{{match}}}:match")

    async def attack():
        for _ in range(4):
            wire = await venue.wire(at=rng.choice(venue.nodes))
            await wire.ask("watch", match=match)
            for _ in range(100):
                await wire.socket.send(hostile_message(rng, match))
            await wire.socket.send(msgspec.msgpack.encode({"t": "ping", "id": 7777}))
            await wire.read(lambda message: message.get("re") == 7777)
            codes.update(msgspec.msgpack.decode(data).get("code") for data in wire.raw)

    async def answer_for_the_other_seat():
        wire, waiting = await venue.wire(), target[1 - asked.mirror.seat]
        await wire.ask("rejoin", match=match, token=waiting.mirror.token)
        for number in range(-1, 4):
            assert (await wire.ask("answer", number=number, picks=[1]))["t"] == "error"

    codes = set()
    await venue.node(limits=UNTHROTTLED)
    table, *_ = await asyncio.gather(finish(*bystanders), attack(), answer_for_the_other_seat())
    assert codes >= {"malformed", "forbidden", "conflict"} and "internal" not in codes
    assert store.hgetall(f"apnap:{{{match}}}:match") == before
    assert table.games[0].result and (await finish(*target)).games[0].result
