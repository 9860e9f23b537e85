"""`apnap bot`."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator
from functools import partial

import click

from apnap.cards.decks import deck_source
from apnap.cli.commands._narration import outcome, summary
from apnap.cli.commands._server import clear_errors, password_option, url_option
from apnap.cli.options import emit, format_option, json_option, say
from apnap_protocol.messages import Code
from apnap_protocol.tables import Phase, Settings, Table
from apnap_sdk import Bot, BotError
from apnap_sdk.bots import bot_class
from apnap_sdk.client import Client
from apnap_sdk.connection import ServerError

LEAVE_SECONDS = 5


@click.command()
@url_option
@click.option("--deck", default="bench", help="A file, or a built-in deck's name.")
@click.option("--bot", default="heuristic", help="A stock bot's name, or MODULE:CLASS.")
@click.option("--name", default="", help="The name at the table. Default: the bot's.")
@click.option("--join", "match", metavar="MATCH", help="Sit at this table.")
@click.option("--tournament", metavar="ID", help="Enter this tournament, and play it to its end.")
@click.option("--invite", default="", help="The invite of a private table or tournament.")
@click.option("--against", metavar="BOT", help="Play one of the server's bots, with the same deck.")
@click.option("--matches", type=click.IntRange(0), default=1, help="How many; 0 plays for ever.")
@click.option("--token", default="", help="An identity to keep using, with its ratings.")
@format_option
@password_option
@json_option
def command(
    url: str,
    deck: str,
    bot: str,
    name: str,
    match: str | None,
    tournament: str | None,
    invite: str,
    against: str | None,
    matches: int,
    token: str,
    format_name: str,
    password: str,
    as_json: bool,
) -> None:
    """Play on a server with a bot.

    It takes a seat at an open table of its format that takes bots, or else opens one and waits.
    """
    text = deck_source(deck)

    def report(client: Client, table: Table) -> None:
        if as_json:
            emit(summary(table) | {"seat": client.mirror.seat})
        else:
            click.echo(outcome(table))

    async def compete(client: Client, kind: type[Bot], tournament: str) -> None:
        await client.enter_tournament(tournament, text, invite)
        say(f"Entered in tournament {tournament}")
        state = await client.play_tournament(kind, partial(report, client))
        for place, row in enumerate(state.standings, 1):
            if row.entrant == client.entrant:
                return say(f"Number {place} of {len(state.standings)}, with {row.points} points")
        say("The tournament is over, with no standing for this bot")

    async def play(kind: type[Bot]) -> None:
        client = Client(url, name or kind.__name__[:40], token=token, password=password)
        async with client, _leaving_if_stopped(client):
            if tournament:
                return await compete(client, kind, tournament)
            for _ in range(1) if match else range(matches) if matches else itertools.count():
                if match:
                    await client.join(match, text, invite)
                elif against:
                    await client.create(text, Settings(format=format_name))
                    await client.add_bot(against, text)
                else:
                    await _find_table(client, text, format_name)
                say(f"In seat {client.mirror.seat} of match {client.mirror.match}")
                report(client, await client.play(kind))

    with clear_errors():
        asyncio.run(play(bot_class(bot)))


@contextlib.asynccontextmanager
async def _leaving_if_stopped(client: Client) -> AsyncIterator[None]:
    """After Ctrl-C or a bot's error, the others need not sit out the grace period."""
    try:
        yield
    except (BotError, asyncio.CancelledError):
        for leave in (client.leave, client.leave_tournament):
            with contextlib.suppress(OSError, ServerError):
                await asyncio.wait_for(leave(), LEAVE_SECONDS)
        raise


async def _find_table(client: Client, deck: str, format_name: str) -> None:
    """Two bots that start together both open a table; the one with the later id then moves."""
    own = ""
    while not own or client.table.phase is Phase.OPEN:
        for table in (await client.tables()).tables:
            suits = table.bots and table.settings.format == format_name
            suits = suits and all(seat.player != client.welcome.player for seat in table.seats)
            if suits and (not own or (table.match < own and client.table.phase is Phase.OPEN)):
                if own:
                    await client.leave()
                    own = ""
                try:
                    await client.join(table.match, deck)
                    return
                except ServerError as error:
                    if error.code is not Code.CONFLICT:
                        raise
        if not own:
            own = (await client.create(deck, Settings(format=format_name))).match
            say(f"Waiting for an opponent at table {own}")
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                await client.until(lambda: client.table.phase is not Phase.OPEN)
