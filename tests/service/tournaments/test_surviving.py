"""A tournament outlives its node, its Redis, its broker, a backup, an error and an upgrade."""

import asyncio
import io
import json
from pathlib import Path

import msgspec
import pytest

from apnap.engine.storage.nodes import StorageError
from apnap.service.storage.backup import back_up, restore
from apnap.service.storage.bulletins import Bulletins
from apnap.service.storage.hosted import keys_of
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from apnap.service.tournaments import progress
from apnap.service.tournaments.records import read_record
from apnap_protocol import topics
from apnap_protocol.tournaments import StartTournament
from apnap_sdk import Score, Stage
from apnap_sdk.events import subscribe
from tests.support.competing import entered, play_out, points, reaches, sit
from tests.support.duels import collecting
from tests.support.league import League
from tests.support.stack import eventually

SAMPLES = Path(__file__).parent / "samples"


async def test_a_league_loses_no_pick_and_no_result(redis, start_node):
    nodes = await asyncio.gather(start_node(redis, lease=2), start_node(redis, lease=2))
    await League(redis, nodes).run(8, rounds=1, cut=2, fast_passing=True)


async def test_a_result_from_the_time_of_a_backup_counts_once(venue, redis_url, start_redis):
    boss, clients = await entered(venue, "ABCD", rounds=2)
    await sit(*clients)
    await clients[0].concede()
    file, venue.redis_url = io.BytesIO(), start_redis().url
    async with Link(redis_url) as old, Link(venue.redis_url) as new:
        await back_up(old, file)
        await restore(new, file)
    venue.nodes.clear()
    await venue.node(lease=1)
    boss, *clients = [await venue.client(token=c.welcome.token) for c in (boss, *clients)]
    for client in (boss, *clients):
        await client.open_tournament((await client.tournaments()).own[0].tournament)
    state = await play_out(boss, clients)
    (first,) = [pairing for pairing in state.pairings[:2] if 0 in pairing.players]
    assert first.score.wins[first.players.index(0)] == 0
    assert sorted(points(state).values()) == [0, 3, 3, 6]


async def test_a_match_that_redis_has_lost_is_played_again(venue, store):
    boss, clients = await entered(venue, "AB")
    lost = boss.tournament.pairings[0].match
    store.delete(*keys_of(lost))
    state = await play_out(boss, clients)
    assert state.pairings[0].match != lost and sum(points(state).values()) == 3


async def test_after_an_error_it_goes_on_as_it_was_stored(venue, store, monkeypatch, caplog):
    boss, clients = await entered(venue, "AB", start=False)
    name = boss.tournament.info.tournament
    with monkeypatch.context() as patch:
        patch.setattr(progress, "open_match", None)
        asking = asyncio.create_task(boss.request(StartTournament(name)))
        await eventually(lambda: store.hget(keys_of(name)[0], "crash"))
        asking.cancel()
    caplog.clear()
    assert (await boss.open_tournament(name)).info.stage is Stage.OPEN
    await boss.start_tournament()
    await play_out(boss, clients)


async def test_pairings_and_standings_reach_mqtt_after_an_outage(venue, broker):
    await venue.node(lease=1, mqtt=broker.url)
    await entered(venue, "YZ", private=True)
    boss, _ = await entered(venue, "AB", rounds=2)
    async with collecting(subscribe(broker.url, "tournaments/+/pairings")) as events:
        await eventually(lambda: events)
    assert events[0].pairings == boss.tournament.pairings and events[0].entrants[1].name == "B"
    broker.stop()
    for index in range(2):
        await boss.set_score(index, Score((1, 0)))
    await asyncio.to_thread(broker.start)
    async with collecting(subscribe(broker.url, "tournaments/#")) as events:
        await eventually(lambda: sum(event.info.stage is Stage.FINISHED for event in events) > 1)
    latest = {type(event): event for event in events}
    assert latest[topics.Ranked].standings == boss.tournament.standings
    assert latest[topics.Paired].pairings == boss.tournament.pairings[1:]
    assert {event.info.tournament for event in events} == {boss.tournament.info.tournament}


async def test_an_operator_lists_ends_and_reads_one(venue, redis, admin):
    venue.redis_url = redis.url
    boss, _ = await entered(venue, "AB", rounds=2, private=True, title="Friday")
    name = boss.tournament.info.tournament
    await boss.set_score(0, Score((1, 0)))
    assert name in (await admin(redis, "tournaments")).output
    await admin(redis, "end", name)
    await reaches(boss, Stage.FINISHED)
    printed = (await admin(redis, "standings", name)).output
    assert printed.splitlines() == (await boss.standings_csv()).splitlines()


@pytest.fixture(params=range(1, VERSION + 1))
async def sample(request, redis_url, store):
    """`python -m tests.service.tournaments.make_sample` wrote it."""
    async with Link(redis_url) as link:
        with (SAMPLES / f"v{request.param}.backup").open("rb") as file:
            await restore(link, file)
    return json.loads((SAMPLES / f"v{request.param}.json").read_text())


async def test_a_tournament_that_each_version_stored_goes_on(sample, venue):
    node = await venue.node(lease=1)
    assert len(await Bulletins(node.link).unsent()) == 2
    boss, *clients = [await venue.client(token=token) for token in sample["tokens"]]
    (info,) = (await boss.tournaments()).public
    for client in (boss, *clients):
        state = await client.open_tournament(info.tournament)
        assert points(state) == sample["points"] and state.info.extension == 60
    state = await play_out(boss, clients)
    assert state.info.round == 3 and sum(points(state).values()) == 12


async def test_a_later_versions_tournament_is_not_opened(sample, store):
    data = store.hget(keys_of(sample["tournament"])[0], "tournament")
    later = msgspec.msgpack.decode(data) | {"version": VERSION + 1}
    with pytest.raises(StorageError, match=f"version {VERSION + 1}"):
        read_record(msgspec.msgpack.encode(later))
