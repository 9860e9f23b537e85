"""Writes the present version's sample: a backup with a draft in mid-pick. Keep the earlier ones."""

import asyncio
import contextlib
import json
import tempfile
from pathlib import Path

from apnap.service.storage.backup import back_up
from apnap.service.storage.embedded import embedded_redis
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from tests.service.drafts.test_surviving import SAMPLES
from tests.support.drafting import seated
from tests.support.venue import Venue


async def write(url):
    async with contextlib.AsyncExitStack() as stack, Link(url) as link:
        (a,) = await seated(Venue(url, stack), "A", seats=3, pick_seconds=600)
        await a.say("good luck")
        for _ in range(20):
            await a.pick_card(a.draft.pack[0])
        with (SAMPLES / f"v{VERSION}.backup").open("wb") as file:
            await back_up(link, file)
    facts = {"token": a.welcome.token, "pack": a.draft.pack, "pool": a.draft.pool}
    (SAMPLES / f"v{VERSION}.json").write_text(json.dumps(facts, indent=2) + "\n")


if __name__ == "__main__":
    SAMPLES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis_url:
        asyncio.run(write(redis_url))
