"""`apnap admin`."""

# ruff: noqa: ASYNC230, ASYNC240 - each command has its event loop to itself

import asyncio
import functools
import tempfile
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

import click
import msgspec

from apnap.cli.commands._server import clear_errors, redis_option, stored_at
from apnap.cli.options import data_dir_option, emit, json_option, say
from apnap.service import admin
from apnap.service.accounts.directory import Directory
from apnap.service.matches.records import Incident
from apnap.service.matches.store import MatchStore
from apnap.service.storage import backup
from apnap.service.storage.link import Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.tournaments.store import TournamentStore
from apnap_protocol.codec import encode
from apnap_protocol.people import Sanction, Someone

_NEW_FILE = click.Path(dir_okay=False, path_type=Path)
_OLD_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.group()
def command() -> None:
    """Look after a service, through its Redis."""


def _on_redis(work: Callable[..., Awaitable[None]]) -> Callable[..., None]:
    @redis_option
    @data_dir_option
    @functools.wraps(work)
    def run(redis_url: str | None, data_dir: Path, **arguments: Any) -> None:
        async def linked(url: str) -> None:
            async with Link(url) as link:
                await work(link, **arguments)

        with clear_errors(), stored_at(redis_url, data_dir) as url:
            asyncio.run(linked(url))

    return run


@command.command("list")
@json_option
@_on_redis
async def list_matches(link: Link, as_json: bool) -> None:
    """List the unfinished matches, private ones too, with their players' ids."""
    tables = sorted(await LobbyStore(link).unfinished(), key=lambda table: table.created)
    for table in tables:
        owner = await MatchStore(link).owner(table.match)
        seats = [{"name": seat.name, "player": seat.player} for seat in table.seats if seat.name]
        row = {"match": table.match, "phase": table.phase, "format": table.settings.format}
        if as_json:
            emit(row | {"node": owner, "seats": seats})
        else:
            players = ", ".join(f"{seat['name']} ({seat['player'] or 'bot'})" for seat in seats)
            click.echo(f"{'  '.join(row.values())}  node {owner or '-'}  {players}")
    if not tables:
        say("No match is open or under way.")


@command.command()
@json_option
@_on_redis
async def tournaments(link: Link, as_json: bool) -> None:
    """List the unfinished tournaments, private ones too."""
    found = await TournamentStore(link).unfinished()
    for info in found:
        if as_json:
            emit(info)
        else:
            where = f"{info.stage}  round {info.round}  {info.entered} players"
            click.echo(
                f"{info.tournament}  {where}  {_named(info.organiser)} {info.settings.title}"
            )
    if not found:
        say("No tournament is open or under way.")


@command.command()
@click.argument("tournament")
@_on_redis
async def standings(link: Link, tournament: str) -> None:
    """Print a tournament's standings as CSV."""
    click.echo(await admin.standings(link, tournament), nl=False)


@command.command()
@click.argument("match")
@click.option("--reason", default="an operator ended the match", help="What the players are told.")
@_on_redis
async def end(link: Link, match: str, reason: str) -> None:
    """End a match, unrated and with no winner; or a draft, or a tournament."""
    await admin.end_match(link, match, reason)
    say(f"Match {match} is over.")


def _named(who: Someone) -> str:
    return f"{who.name} ({who.player})"


@command.command()
@click.argument("name")
@json_option
@_on_redis
async def find(link: Link, name: str, as_json: bool) -> None:
    """List the accounts and recent guests whose names start with NAME."""
    found = await Directory(link).search(name)
    for who in found:
        fields = msgspec.structs.asdict(who)
        if as_json:
            emit(fields)
        else:
            marks = [mark for mark, value in fields.items() if value is True]
            click.echo(f"{_named(who)}  {', '.join(marks if who.account else ['guest', *marks])}")
    if not found:
        say(f"No player's name starts with {name}.")


@command.command()
@click.argument("player")
@_on_redis
async def ban(link: Link, player: str) -> None:
    """Disconnect a player, given by name or id, and refuse them and their bots from now on."""
    say(f"{_named(await admin.sanction(link, player, Sanction.BAN))} is banned.")


@command.command()
@click.argument("player")
@_on_redis
async def unban(link: Link, player: str) -> None:
    """Lift a ban."""
    say(f"{_named(await admin.sanction(link, player, Sanction.UNBAN))} may connect again.")


@command.command()
@click.argument("player")
@_on_redis
async def mute(link: Link, player: str) -> None:
    """Keep a player, given by name or id, and their bots out of all chat."""
    say(f"{_named(await admin.sanction(link, player, Sanction.MUTE))} is muted.")


@command.command()
@click.argument("player")
@_on_redis
async def unmute(link: Link, player: str) -> None:
    """Let a player chat again."""
    say(f"{_named(await admin.sanction(link, player, Sanction.UNMUTE))} may chat again.")


@command.command()
@click.argument("player")
@click.option("--remove", is_flag=True, help="Take the right away.")
@_on_redis
async def moderator(link: Link, player: str, remove: bool) -> None:
    """Let an account mute and ban others from the page."""
    who = await admin.set_moderator(link, player, on=not remove)
    say(f"{_named(who)} is {'no longer' if remove else 'now'} a moderator.")


@command.command("backup")
@click.argument("file", type=_NEW_FILE)
@_on_redis
async def back_up(link: Link, file: Path) -> None:
    """Copy everything to a file, while play goes on. It holds live games' secrets."""
    with tempfile.TemporaryDirectory(dir=file.parent) as folder:  # an old backup stays till the end
        draft = Path(folder, file.name)
        draft.touch(0o600)
        with draft.open("wb") as output:
            count = await backup.back_up(link, output)
        draft.replace(file)
    say(f"Wrote {count:,} keys to {file}.")


@command.command()
@click.argument("file", type=_OLD_FILE)
@_on_redis
async def restore(link: Link, file: Path) -> None:
    """Load a backup into an empty Redis, before any server is started on it."""
    with file.open("rb") as source:
        say(f"Restored {await backup.restore(link, source):,} keys.")


@command.command()
@click.argument("match")
@click.argument("file", type=_NEW_FILE)
@_on_redis
async def incident(link: Link, match: str, file: Path) -> None:
    """Save the record of a match that met an exception, or whose answers no longer replay."""
    found = await MatchStore(link).incident(match)
    if found is None:
        raise click.ClickException(f"match {match} has no incident")
    file.touch(0o600)  # it has the hands and the seed
    file.write_bytes(encode(found))
    click.echo(found.report)


@command.command()
@click.argument("file", type=_OLD_FILE)
def reproduce(file: Path) -> None:
    """Replay a saved incident. If its exception is still there, this ends with the traceback."""
    try:
        found = msgspec.msgpack.decode(file.read_bytes(), type=Incident)
    except msgspec.DecodeError as error:
        raise click.ClickException(f"{file} is not a saved incident: {error}") from error
    with clear_errors():
        click.echo(admin.reproduce(found))
