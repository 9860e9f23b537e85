"""How long a search of every card takes, from the SDK's request to its reply, over a real socket.

python -m benchmarks.search --cards oracle-cards.json.gz
"""

import asyncio
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from apnap.cards.library import Library
from apnap.cards.search import CardIndex
from apnap.cli.options import cards_option, data_dir_option
from apnap.service.config import Config, Limits
from apnap.service.node import running
from apnap.service.storage.embedded import embedded_redis
from apnap_sdk import Client

QUERIES = [
    "",
    "e",
    "lightning bolt",
    '!"fire // ice"',
    "t:creature",
    'o:"draw a card"',
    'o:"~ deals" t:instant',
    "o:~",
    "c:rg mv<=3 f:modern",
    "id:esper is:commander order:edhrec",
    "f:commander order:mv",
    "s:dom",
    "m:2ww pow>tou",
    "kw:flying -c:w",
    "(t:elf or t:goblin or t:merfolk or o:token) -o:sacrifice f:pauper is:playable",
]


async def measure(library, repeats):
    with TemporaryDirectory() as folder, embedded_redis(Path(folder)) as redis:
        config = Config(redis, port=0, limits=Limits(rate=10**6))
        async with running(config, library) as node, Client(node.url) as client:
            await node.lobby.workshop.prepare()
            for query in QUERIES:
                times = []
                for _ in range(repeats):
                    start = time.perf_counter()
                    found = await client.search_cards(query)
                    times.append(1000 * (time.perf_counter() - start))
                middle, worst = statistics.median(times), max(times)
                click.echo(f"{middle:9.1f}{worst:9.1f}{found.total:9,}  {query}")


@click.command(help=__doc__)
@click.option("--repeats", default=10)
@cards_option
@data_dir_option
def main(repeats, cards, data_dir):
    library, start = Library.open(cards, data_dir), time.perf_counter()
    CardIndex.of(library)
    click.echo(f"Indexed {len(library):,} cards in {time.perf_counter() - start:.2f} s")
    click.echo("median ms worst ms    found  query")
    asyncio.run(measure(library, repeats))


if __name__ == "__main__":
    main()
