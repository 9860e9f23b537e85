"""What a match at a human pace takes in Redis: `python -m benchmarks.storage [--matches N]`.

`random` bots play the bench deck through the service's own match and store, on a clock that moves
three seconds for each answer. Sizes are Redis's MEMORY USAGE of the match's keys.
"""

import argparse
import asyncio
import shutil
import statistics
import tempfile
from pathlib import Path
from random import Random

from apnap.cards import builtin
from apnap.service.matches import decks, games
from apnap.service.matches.match import Match
from apnap.service.matches.records import Occupant
from apnap.service.matches.seating import new_match
from apnap.service.matches.store import MatchStore
from apnap.service.storage.hosted import keys_of
from apnap.service.storage.link import Link
from apnap_protocol.tables import Settings
from apnap_sdk import View, make_bot
from apnap_sdk.consulting import consult
from tests.support.stack import Redis

THINK_MS = 3000


async def sizes_of_a_match(link: Link, seed: int) -> list[float]:
    """KiB at its start, and after each answer."""
    store, deck, bot = MatchStore(link), decks.pack(builtin.DECKS["bench"]), make_bot("random")
    bot.rng = Random(seed)
    stored = new_match(
        Settings(seed=seed, fast_passing=True), 20, [(Occupant(name, name), deck) for name in "ab"]
    )
    await store.create(stored)
    lease, _ = await store.claim(stored.record.match, "node", "")
    match, sizes = Match(stored, 0), []
    games.begin_if_ready(match)
    while True:
        await store.write([(lease, match.take_write())])
        lease.seq += 1
        used = [await link.redis.memory_usage(key, 0) for key in keys_of(lease.match)]
        sizes.append(sum(filter(None, used)) / 1024)
        if (decision := match.decision) is None:
            return sizes
        match.now += THINK_MS
        games.answer(match, consult(bot, View(match.playing.view(decision.seat)), decision))


async def measure(url: str, matches: int) -> None:
    async with Link(url) as link:
        played = [await sizes_of_a_match(link, seed) for seed in range(matches)]
    for name, values in {
        "decisions a game": [len(sizes) - 1 for sizes in played],
        "KiB a live match": [size for sizes in played for size in sizes[:-1]],
        "KiB a finished match": [sizes[-1] for sizes in played],
    }.items():
        print(f"{name}: {statistics.mean(values):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=50)
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(shutil.which("redis-server"), Path(folder), sync="no") as redis,
    ):
        asyncio.run(measure(redis.url, parser.parse_args().matches))


if __name__ == "__main__":
    main()
