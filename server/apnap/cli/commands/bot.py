"""`apnap bot`."""

import asyncio
import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from apnap.cards.decks import deck_source
from apnap.cli.commands._bot_identities import Keyring, keyring
from apnap.cli.commands._bot_matches import Plan, Run, unfinished_matches
from apnap.cli.commands._narration import outcome, summary
from apnap.cli.commands._server import clear_errors, password_option, url_option
from apnap.cli.options import data_dir_option, emit, format_option, json_option, say
from apnap_protocol.messages import Code
from apnap_protocol.tables import Table
from apnap_sdk import Client, ServerError
from apnap_sdk.bots import STOCK, bot_class

MOST_AT_ONCE = 20
"""As many unfinished matches as a server lets a player have."""


@click.command()
@url_option
@click.option("--deck", default="bench", help="A file, or a built-in deck's name.")
@click.option("--bot", default="heuristic", help="A stock bot's name, or MODULE:CLASS.")
@click.option("--name", default="", help="The name at the table. Default: the bot's.")
@click.option("--queue", is_flag=True, help="Play rated matches, from the queue.")
@click.option("--join", "match", metavar="MATCH", help="Sit at this table.")
@click.option("--tournament", metavar="ID", help="Enter this tournament, and play it to its end.")
@click.option("--invite", default="", help="The invite of a private table or tournament.")
@click.option("--against", metavar="BOT", help="Play one of the server's bots, with the same deck.")
@click.option("--best-of", type=click.Choice([1, 3]), help="Default: 1, or an open table's.")
@click.option(
    "--matches", type=click.IntRange(0), help="How many; 0 plays for ever. Default: --concurrency."
)
@click.option(
    "--concurrency", type=click.IntRange(1, MOST_AT_ONCE), default=1, help="Matches at once."
)
@click.option("--token", default="", help="An identity to use, in place of the one that is kept.")
@click.option("--resume/--no-resume", default=True, help="Go back to its unfinished matches.")
@format_option
@data_dir_option
@password_option
@json_option
def command(
    url: str,
    deck: str,
    bot: str,
    name: str,
    queue: bool,
    match: str | None,
    tournament: str | None,
    invite: str,
    against: str | None,
    best_of: int | None,
    matches: int | None,
    concurrency: int,
    token: str,
    resume: bool,
    format_name: str,
    data_dir: Path,
    password: str,
    as_json: bool,
) -> None:
    """Play on a server with a bot.

    It takes a seat at an open table of its format that takes bots, or else opens one and waits.
    It keeps its identity in the data folder, and a restart resumes its matches.
    """
    if queue and (match or tournament or against):
        raise click.UsageError("--queue does not go with --join, --tournament or --against")

    def report(client: Client, table: Table) -> None:
        if as_json:
            emit(summary(table) | {"seat": client.mirror.seat})
        else:
            click.echo(outcome(table))

    async def play(plan: Plan, ring: Keyring | None) -> None:
        connect = partial(Client, url, password=password)
        if token:
            client = await connect(name, token=token).connect()
        else:
            client = await _as_before(connect, name or plan.bot.__name__[:40], ring)
        try:
            if ring is not None and not token:
                ring.keep(client.welcome.token)
            in_use = token and ring is not None and ring.place  # the matches are another process's
            unfinished = await unfinished_matches(client) if resume and not in_use else []
        finally:
            await client.close()
        await Run(plan, partial(connect, token=client.welcome.token), report).play(unfinished)

    with clear_errors(), contextlib.ExitStack() as stack:
        plan = Plan(
            bot=bot_class(bot),
            deck=deck_source(deck),
            format=format_name,
            best_of=best_of,
            matches=concurrency if matches is None else matches,
            concurrency=concurrency,
            match=match,
            tournament=tournament,
            invite=invite,
            against=against,
            queue=queue,
        )
        # A stock bot goes by its name, since its module may move.
        who = (
            token or name or (bot if bot in STOCK else f"{plan.bot.__module__}:{plan.bot.__name__}")
        )
        try:
            ring = stack.enter_context(keyring(data_dir, url, who))
        except OSError as error:
            ring = None
            if not token:
                say(f"This identity will not be kept, since {data_dir} cannot be used: {error}")
        asyncio.run(play(plan, ring))


async def _as_before(connect: Callable[..., Client], name: str, ring: Keyring | None) -> Client:
    """Connected with a kept token, or else as a new identity."""
    for token in ring.tokens if ring else ():
        try:
            return await connect(token=token).connect()
        except ServerError as error:
            if error.code is not Code.BAD_TOKEN:
                raise
    if ring and ring.tokens:
        say("The server no longer knows this bot, so it starts with a new identity")
    return await connect(name).connect()
