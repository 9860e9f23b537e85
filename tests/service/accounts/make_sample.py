"""Writes the present version's sample: a backup with accounts. Keep the earlier ones."""

import asyncio
import contextlib
import json
import tempfile
from pathlib import Path

from apnap.service import admin
from apnap.service.matches import pacing
from apnap.service.storage.backup import back_up
from apnap.service.storage.embedded import embedded_redis
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION
from tests.support.accounts import BOT, FRIEND, OWNER, SAMPLES, member, rated_match
from tests.support.venue import SHORT, Venue


async def write(url):
    async with contextlib.AsyncExitStack() as stack, Link(url) as link:
        venue = Venue(url, stack)
        owner, friend = await member(venue, OWNER), await member(venue, FRIEND)
        asker, pest = await member(venue, "Zoë"), await member(venue, "Pest")
        bot = await venue.client(token=await owner.make_bot(BOT))
        await owner.save_deck("Ogres", SHORT)
        for client, other in ((owner, FRIEND), (friend, OWNER), (asker, OWNER)):
            await client.relate(other, "friend")
        await owner.relate("Pest", "block")
        await owner.relate("Zoë", "mute")
        await admin.set_moderator(link, OWNER, on=True)
        await owner.moderate(pest.welcome.player, "ban")
        for pair in [(owner, friend), (friend, bot), (bot, owner)] * 5:
            await rated_match(*pair)
        page = await owner.player(OWNER)
        for key in await link.redis.keys("apnap:{????????????}:*"):  # matches have their own sample
            await link.redis.delete(key)
        with (SAMPLES / f"v{VERSION}.backup").open("wb") as file:
            await back_up(link, file)
    facts = {"token": owner.welcome.token, "code": owner.code, "bot": bot.welcome.token}
    facts["graph"] = [point.rating for point in page.graphs["freeform"]]
    (SAMPLES / f"v{VERSION}.json").write_text(json.dumps(facts) + "\n")


if __name__ == "__main__":
    pacing.SHORTEST_MS, pacing.USUAL_MS = (0, 0), (0,)
    with tempfile.TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis_url:
        asyncio.run(write(redis_url))
