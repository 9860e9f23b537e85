"""A pick that was acknowledged outlives its node, its Redis, a backup and an upgrade."""

import asyncio
import io
import json
import signal
from pathlib import Path

import msgspec
import pytest

from apnap.engine.storage.nodes import StorageError
from apnap.service.drafts.draft import Draft
from apnap.service.storage.backup import back_up, restore
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from apnap_sdk import Client, DraftSettings
from tests.support.drafting import audit, seated
from tests.support.stack import eventually

SAMPLES = Path(__file__).parent / "samples"


async def test_eight_bots_on_two_nodes_lose_no_pick(redis, start_node):
    nodes = await asyncio.gather(start_node(redis, lease=2), start_node(redis, lease=2))
    urls = [node.url for node in nodes]
    clients = [await Client(urls[:: 1 - 2 * (n % 2)], f"B{n}").connect() for n in range(8)]
    acknowledged = [[] for _ in clients]

    async def pick(client, made):
        while len(made) < 45:
            await client.until(lambda: client.draft.pack)
            card = client.draft.pack[len(made) % len(client.draft.pack)]
            await client.pick_card(card)
            made.append(card)
        return await client.play_draft()

    def reached(count):
        return eventually(lambda: sum(map(len, acknowledged)) >= count)

    async def break_things():
        await reached(60)
        nodes[0].stop(signal.SIGKILL)  # the owner, since the draft was made there
        await reached(180)
        redis.stop(signal.SIGKILL)
        assert sum(map(len, acknowledged)) < 360
        await eventually(lambda: not nodes[1].metrics()["redis_up"])
        await asyncio.to_thread(redis.start)

    try:
        draft = (await clients[0].create_draft("starter", DraftSettings())).table.draft
        for client in clients[1:]:
            await client.join_draft(draft)
        _, *states = await asyncio.gather(break_things(), *map(pick, clients, acknowledged))
        assert [state.pool for state in states] == acknowledged
        reviews = {client.draft.seat: (await client.review_draft()).picks for client in clients}
    finally:
        await asyncio.gather(*[client.close() for client in clients])
    audit([reviews[seat] for seat in range(8)])
    assert not any(pick.automatic for picks in reviews.values() for pick in picks)
    assert "took over a draft" in nodes[1].output() and " error " not in nodes[1].output()


async def test_a_backup_has_the_draft_and_its_listing(venue, redis_url, start_redis):
    (a,) = await seated(venue, "A", seats=4)
    for _ in range(3):
        await a.pick_card(a.draft.pack[0])
    file, venue.redis_url = io.BytesIO(), start_redis().url
    async with Link(redis_url) as old, Link(venue.redis_url) as new:
        await back_up(old, file)
        await restore(new, file)
    venue.nodes.clear()
    async with Client((await venue.node()).url, token=a.welcome.token) as back:
        (table,) = (await back.drafts()).own
        state = await back.open_draft(table.draft)
    assert (state.pack, state.pool) == (a.draft.pack, a.draft.pool)


@pytest.fixture(params=range(1, VERSION + 1))
async def sample(request, redis_url, store):
    """`python -m tests.service.drafts.make_sample` wrote it."""
    async with Link(redis_url) as link:
        with (SAMPLES / f"v{request.param}.backup").open("rb") as file:
            await restore(link, file)
    return json.loads((SAMPLES / f"v{request.param}.json").read_text())


async def test_a_draft_that_each_version_stored_goes_on(sample, venue):
    a = await venue.client(token=sample["token"])
    (table,) = (await a.drafts()).own
    state = await a.open_draft(table.draft)
    assert (state.pack, state.pool) == (sample["pack"], sample["pool"])
    assert [line.text for line in state.chat] == ["good luck"]
    state = await a.play_draft()
    table = await a.rejoin(await a.match_against((state.seat + 1) % 3))
    assert table.games


async def test_a_later_versions_draft_is_not_opened(sample, store):
    (key,) = store.keys("apnap:*:match")
    fields = {name.decode(): value for name, value in store.hgetall(key).items()}
    later = msgspec.msgpack.decode(fields["draft"]) | {"version": VERSION + 1}
    with pytest.raises(StorageError, match=f"version {VERSION + 1}"):
        Draft(fields | {"draft": msgspec.msgpack.encode(later)})
