"""Writes samples of what this version stores: `python -m tests.service.storage.make_samples`.

Run it when `apnap.service.versions.VERSION` goes up, and keep the older folders as they are.
"""

import asyncio
import contextlib
import json
import tempfile
from pathlib import Path

from apnap.service.accounts.identities import Identities, player_of
from apnap.service.accounts.tokens import hashed
from apnap.service.cluster.commands import Person
from apnap.service.storage.backup import back_up
from apnap.service.storage.embedded import embedded_redis
from apnap.service.storage.link import LOBBY
from apnap.service.storage.players import identity_key
from apnap.service.storage.versions import VERSION
from apnap_protocol.codec import encode
from apnap_sdk import Flow, Passing, Settings
from tests.support.stack import eventually
from tests.support.venue import SHORT, Venue, doomed_game, finish, view_of

SAMPLES = Path(__file__).parent / "samples"
IDENTITIES = {"A": "sample-a", "B": "sample-b"}
"""Each also has a second token, which is among the facts."""


async def write(venue, folder):
    node = await venue.node()
    tokens, identities = {}, Identities(node.link)
    for name, token in IDENTITIES.items():
        person = Person(player_of(token), name, False)
        tokens[name] = await identities.create(person)
        await node.link.redis.hset(identity_key(person.player), "token", hashed(token))

    async def pair(at=node):
        return [await venue.client(at=at, token=token) for token in IDENTITIES.values()]

    a, b = await pair()
    await a.save_deck("Ogres", SHORT)
    await asyncio.gather(a.quick_match(SHORT), b.quick_match(SHORT))
    finished = await finish(a, b)
    (folder / "replay").write_bytes(await a.replay_file(finished.match))
    await eventually(lambda: node.lobby_store.history(a.welcome.player))

    doomed = await venue.seat(await pair(await venue.node(new_game=doomed_game())))
    crashed = await finish(*doomed)
    incident = await node.matches.incident(crashed.match)
    incident.report = incident.report.splitlines()[-1]  # a traceback has this machine's paths
    (folder / "incident").write_bytes(encode(incident))
    await node.link.redis.hdel(f"apnap:{{{crashed.match}}}:match", "crash", "checkpoint")

    opened = await a.create(SHORT, Settings("Open", grace=86_400))
    between = await venue.seat(await pair(), SHORT + "\nSideboard\n2 Forest", Settings(best_of=3))
    await between[0].concede()

    playing = await venue.seat(await pair(), SHORT, Settings(clock=3600, seed=1))
    await playing[0].set_flow(Flow(Passing.FIXED, ("main1",), ()))
    await playing[1].say("good luck")
    asked = await playing.default_until(lambda client: view_of(client).turn == 3)

    waiting = asyncio.create_task(b.quick_match(SHORT))
    (ticket,) = await eventually(lambda: node.link.redis.hvals(f"{LOBBY}queue:freeform:1"))
    (folder / "ticket").write_bytes(ticket)
    waiting.cancel()

    with (folder / "backup").open("wb") as file:
        await back_up(node.link, file)
    facts = {
        "tokens": tokens,
        "finished": finished.match,
        "winner": finished.seats[finished.result.winner].name,
        "open": opened.match,
        "sideboarding": between[0].mirror.match,
        "playing": asked.mirror.match,
        "asked": [asked.mirror.seat, asked.mirror.number],
        "hand": [card.name for card in view_of(asked).hand],
    }
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")


async def main():
    folder = SAMPLES / f"v{VERSION}"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, embedded_redis(Path(scratch)) as url:
        async with contextlib.AsyncExitStack() as stack:
            await write(Venue(url, stack), folder)


if __name__ == "__main__":
    asyncio.run(main())
