"""Accounts for a test, with hashes that cost next to nothing."""

import asyncio
import json
from functools import partial

import argon2

from apnap.service.accounts import passwords
from apnap.service.storage.backup import restore
from apnap.service.storage.link import Link
from apnap_sdk import Code, ServerError
from tests.support.paths import ROOT
from tests.support.stack import eventually
from tests.support.venue import SHORT, Players, view_of

PASSWORD = "correct horse"
SAMPLES = ROOT / "tests/service/accounts/samples"
OWNER, FRIEND, BOT = "W" * 24, "Wolfeschlegelsteinhausen", "Clockwork Gnome mark XII"
"""Of the sample's accounts, those that have played."""


async def restore_sample(redis_url, version):
    """Returns what the sample should show."""
    async with Link(redis_url) as link:
        with (SAMPLES / f"v{version}.backup").open("rb") as file:
            await restore(link, file)
    return json.loads((SAMPLES / f"v{version}.json").read_text())


def cheapen_hashes(monkeypatch):
    cheap = partial(argon2.PasswordHasher, time_cost=1, memory_cost=8, parallelism=1)
    monkeypatch.setattr(passwords, "PasswordHasher", cheap)


async def member(venue, name, at=None):
    """A person with an account. Their recovery code is in `code`."""
    client = await venue.client(at=at, bot=False)
    client.code = await client.register(name, PASSWORD)
    return client


async def signed_in(venue, name, password=PASSWORD, at=None):
    client = await venue.client(at=at, bot=False)
    await client.sign_in(name, password)
    return client


async def closed_with(client, code=Code.BAD_TOKEN):
    try:
        await asyncio.wait_for(client.until(lambda: False), 30)
    except ServerError as error:
        return error.code is code


async def rated_match(a, b):
    """The first player wins it. Returns once it has been counted."""
    await asyncio.gather(a.quick_match(SHORT, bots=True), b.quick_match(SHORT, bots=True))
    await Players([a, b]).default_until(lambda client: view_of(client).turn == 3)
    await b.concede()
    table = b.table

    async def counted():
        return table.match in [each.match for each in (await a.profile()).history]

    await eventually(counted)
    return table


def names(people):
    return [who.name for who in people]
