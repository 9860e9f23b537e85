"""Lost sockets, lost messages, slow readers and a killed server."""

import asyncio
import copy
import random
import signal

import pytest

from apnap.service.config import Limits
from apnap_protocol.messages import Seated, Snapshot
from apnap_protocol.tables import Phase
from apnap_protocol.views import NOBODY
from apnap_sdk import Client, Code, Settings, Unreachable, make_bot
from tests.support.stack import Server, eventually
from tests.support.venue import SHORT, Players, finish, heard, log_of, refused, view_of


async def test_a_killed_server_resumes_in_the_middle_of_a_resolution(tmp_path):
    deck = "20 Forest\n20 Rampant Growth"
    with Server(tmp_path) as server:
        async with Client(server.url) as a, Client(server.url) as b:
            await b.join((await a.create(deck, Settings(seed=1))).match, deck)
            players = Players([a, b])
            while (asked := (client := await players.asked()).mirror.decision).topic != "search":
                plays = [n for n, o in enumerate(asked.options) if o.action in ("land", "cast")]
                await client.answer(plays[:1] or asked.default)
            view, number = copy.deepcopy(client.mirror.view), client.mirror.number
            assert view.moment.priority == NOBODY and view_of(client).stack
            log = log_of(client)

            server.stop(signal.SIGKILL)
            await asyncio.to_thread(server.start)
            async with Client(server.url) as again:
                await again.rejoin(client.mirror.match, client.mirror.token)
                mirror = again.mirror
                assert (mirror.decision, mirror.number, mirror.view) == (asked, number, view)
                assert log_of(again) == log

            await client.answer([0])
            assert len(view_of(client).me.lands) == 3
            assert (await finish(a, b)).games[0].result is not None


async def test_a_game_with_its_sockets_cut_again_and_again_is_the_same_game(venue):
    async def play(at):
        clients = [await venue.client(at=at) for _ in range(2)]
        players = await venue.seat(clients, "bench", Settings(seed=3))
        rng = random.Random(3)

        def cut_now_and_then():
            if at and rng.random() < 0.15:  # before the answer leaves, or before its update comes
                asyncio.get_running_loop().call_later(rng.choice([0, 0.001, 0.002]), at.cut)
            return 0

        bots = [make_bot("random", seat) for seat in range(2)]
        await asyncio.gather(*map(Client.play, players, bots, [cut_now_and_then] * 2))
        replay = await players[0].replay(players[0].mirror.match)
        return replay.frames, players[0].reconnects

    steady, _ = await play(None)
    shaken, reconnects = await play(await venue.relay())
    assert shaken == steady and reconnects > 2


async def test_a_missed_update_is_noticed_and_made_good(venue):
    players = await venue.match()
    spectator = await venue.client()
    await spectator.watch(players[0].mirror.match)
    take, messages = spectator.mirror.take, heard(spectator)

    def lose_one(message):
        spectator.mirror.take = take
        return True

    spectator.mirror.take = lose_one
    await players.default_until(lambda client: view_of(client).turn == 3)
    await spectator.until(lambda: view_of(spectator).turn == 3)
    assert Snapshot in map(type, messages)
    built = copy.deepcopy(spectator.mirror.view)
    await spectator.resync()
    assert spectator.mirror.view == built


async def test_a_seat_is_found_by_its_token_or_by_identity_and_by_nothing_else(venue):
    a, b = await venue.match()
    stranger, twin = await venue.client(), await venue.client(token=b.welcome.token)
    for token in ("", "wrong", a.welcome.token):
        with refused(Code.FORBIDDEN):
            await stranger.rejoin(a.mirror.match, token)
    await stranger.rejoin(a.mirror.match, a.mirror.token)
    await twin.rejoin(a.mirror.match)
    assert (stranger.mirror.view, twin.mirror.view) == (a.mirror.view, b.mirror.view)


async def test_a_refused_move_to_another_match_keeps_the_present_one(venue):
    a, b = await venue.match()
    other, _ = await venue.match(settings=Settings(private=True))
    with refused(Code.FORBIDDEN):
        await a.watch(other.mirror.match)
    with refused(Code.CONFLICT):
        await b.join(other.mirror.match, SHORT, other.table.invite)
    assert (await finish(a, b)).games[0].result is not None


async def test_a_client_returns_to_its_latest_match_with_the_right_token(venue):
    relay = await venue.relay()
    client = await venue.client(at=relay)
    first = await client.create(SHORT)
    await client.create(SHORT)
    await client.rejoin(first.match)
    seatings = []
    client.listeners.append(lambda m: isinstance(m, Seated) and seatings.append(m.match))
    relay.cut()
    await client.until(lambda: seatings)
    assert seatings == [first.match]


async def test_a_client_outlives_a_seat_that_it_has_lost(venue):
    relay = await venue.relay()
    client = await venue.client(at=relay)
    table = await client.create(SHORT)
    playing = asyncio.create_task(client.play("random"))
    twin = await venue.client(token=client.welcome.token)
    await twin.rejoin(table.match)
    with relay.blocked():
        await twin.leave()
    with refused(Code.CONFLICT, "not attending"):
        await playing
    assert (await client.create(SHORT)).phase is Phase.OPEN


async def test_a_client_gives_up_after_its_patience(venue):
    relay = await venue.relay()
    client = await venue.client(at=relay, patience=0.2)
    with relay.blocked(), pytest.raises(Unreachable):
        await client.until(lambda: False)


async def test_a_reader_that_falls_behind_is_dropped_and_play_goes_on(venue):
    node = await venue.node(limits=Limits(unsent_bytes=20_000, burst=10**6))
    a, b = await venue.match()
    slow = await venue.wire(receive_buffer=2048)
    await slow.ask("save_deck", title="long", text="x" * 100_000)
    await slow.ask("watch", match=a.mirror.match)
    slow.socket.transport.pause_reading()
    for _ in range(200):  # 20 MB of replies, which is more than the kernel will hold
        await slow.send("list_decks")
    await eventually(lambda: len(node.gateway.sessions) == 2)
    assert node.metrics.slow_readers == 1
    assert (await finish(a, b)).result.winner is not None
