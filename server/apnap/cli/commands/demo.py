"""`apnap demo`."""

import asyncio
import contextlib
import tempfile
from pathlib import Path

import click

from apnap.cards.decks import deck_source, load_decks
from apnap.cards.library import Library
from apnap.cli.commands._narration import log_line, named, outcome, summary
from apnap.cli.commands._server import clear_errors, redis_option
from apnap.cli.options import cards_option, data_dir_option, emit, format_option, json_option
from apnap.service.config import Config
from apnap.service.node import running
from apnap.service.storage import link
from apnap.service.storage.embedded import embedded_redis
from apnap_protocol.messages import Message, Snapshot, Update
from apnap_protocol.tables import Settings, Table
from apnap_sdk import make_bot
from apnap_sdk.client import Client

NAMES = ("Ann", "Nat")
DECKS = ("hydras", "dinosaurs")


@click.command()
@click.argument("decks", nargs=-1, metavar="[DECK DECK]")
@click.option("--seed", type=click.IntRange(0, 2**62), help="The same seed gives the same game.")
@click.option("--bot", default="heuristic", help="Who plays both seats: a name or MODULE:CLASS.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Write a replay.")
@format_option
@redis_option
@cards_option
@data_dir_option
@json_option
def command(
    decks: tuple[str, ...],
    seed: int | None,
    bot: str,
    save: Path | None,
    format_name: str,
    redis_url: str | None,
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Start a server, and watch two bots play a game on it over websockets."""
    if len(decks) not in (0, 2):
        raise click.UsageError("give two decks, or none")
    library = Library.open(cards, data_dir)
    decks = decks or DECKS
    load_decks(library, decks, format_name)
    texts = [deck_source(deck) for deck in decks]
    with clear_errors(), contextlib.ExitStack() as stack:
        if redis_url is None:
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="apnap-demo-"))
            redis_url = stack.enter_context(embedded_redis(Path(folder)))
        asyncio.run(link.check(redis_url))
        settings = Settings("Demo", format_name, seed=seed, fast_passing=True)
        config = Config(redis_url, port=0)
        playing = _play(config, library, settings, texts, bot, as_json)
        table, decisions, replay = asyncio.run(playing)
    if save:
        save.write_bytes(replay)
    if not table.games or table.games[-1].result is None:
        raise click.ClickException(outcome(table))
    totals = summary(table) | {"decisions": decisions}
    if as_json:
        emit(totals)
    else:
        click.echo(f"\n{outcome(table)} ({totals['turns']} turns, {decisions} decisions)")


async def _play(
    config: Config, library: Library, settings: Settings, decks: list[str], bot: str, as_json: bool
) -> tuple[Table, int, bytes]:
    seed = settings.seed
    bots = [make_bot(bot, None if seed is None else f"{seed} {seat}") for seat in range(2)]
    async with (
        running(config, library) as node,
        Client(node.url, NAMES[0]) as first,
        Client(node.url, NAMES[1]) as second,
        Client(node.url) as spectator,
    ):

        def narrate(message: Message) -> None:
            if isinstance(message, Update | Snapshot):
                for event in message.log or ():
                    if as_json:
                        text = named(event.text, spectator.table)
                        emit({"kind": event.kind, "text": text, "rule": event.rule})
                    else:
                        click.echo(log_line(event, spectator.table))

        table = await first.create(decks[0], settings)
        await spectator.watch(table.match)
        spectator.listeners.append(narrate)
        await second.join(table.match, decks[1])
        await asyncio.gather(first.play(bots[0]), second.play(bots[1]))
        await spectator.until(lambda: spectator.mirror.finished)
        return first.table, node.metrics.decisions, await first.replay_file(table.match)
