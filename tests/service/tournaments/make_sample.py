"""Writes the present version's sample: a backup in a tournament's second round. Keep the others."""

import asyncio
import contextlib
import json
import tempfile
from pathlib import Path

from apnap.service.storage.backup import back_up
from apnap.service.storage.embedded import embedded_redis
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from apnap_sdk import Score
from tests.service.tournaments.test_surviving import SAMPLES
from tests.support.competing import entered, points
from tests.support.stack import free_port
from tests.support.venue import SHORT, Venue


async def write(url):
    async with contextlib.AsyncExitStack() as stack, Link(url) as link:
        venue = Venue(url, stack)
        await venue.node(lease=1, mqtt=f"mqtt://127.0.0.1:{free_port()}")  # so that bulletins wait
        boss, clients = await entered(venue, "ABC", rounds=2, cut=2, start=False)
        await boss.enter_bots(1, SHORT)
        await boss.start_tournament()
        for index in range(2):
            await boss.set_score(index, Score((1, 0)))
        await boss.extend_round(2, 60)
        await asyncio.sleep(1)
        with (SAMPLES / f"v{VERSION}.backup").open("wb") as file:
            await back_up(link, file)
    state, tokens = boss.tournament, [client.welcome.token for client in (boss, *clients)]
    facts = {"tournament": state.info.tournament, "tokens": tokens, "points": points(state)}
    (SAMPLES / f"v{VERSION}.json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis_url:
        asyncio.run(write(redis_url))
