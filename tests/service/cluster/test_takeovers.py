"""Replaying a heavy match holds up neither the heartbeat nor any other match."""

import asyncio

from apnap.engine.model.limits import pause
from apnap.service.matches.store import KIND, stored_in
from tests.support.stack import eventually
from tests.support.venue import finish


async def test_a_node_plays_on_and_keeps_its_lease_during_a_long_replay(venue):
    first, second = await venue.node(), await venue.node()
    heavy = await venue.seat([await venue.client(at=second if n else first) for n in range(2)])
    other = await venue.seat([await venue.client(at=second) for _ in range(2)])
    match, open_match, replay = heavy[0].mirror.match, second.kinds[KIND], {"steps": 0, "on": True}

    def open_slowly(contents, now, *, ending):
        is_heavy = stored_in(contents).record.match == match
        while is_heavy and replay["on"] and replay["steps"] < 50_000_000:
            replay["steps"] += 1
            pause()
        return open_match(contents, now, ending=ending)

    second.kinds[KIND] = open_slowly
    stopping = asyncio.create_task(first.stop())
    await eventually(lambda: replay["steps"])
    await second.membership.beat()
    assert (await finish(*other)).games[0].result
    assert match not in second.host.slots

    replay["on"] = False
    await stopping
    back = await venue.client(at=second, token=heavy[0].welcome.token)
    await back.rejoin(match)
    assert (await finish(back, heavy[1])).games[0].result
    assert (second.metrics.takeovers, second.metrics.leases_lost) == (1, 0)
