"""`apnap replay`."""

import asyncio
from pathlib import Path

import click

from apnap.cli.commands._narration import print_replay
from apnap.cli.commands._server import clear_errors, password_option, redis_option, stored_at
from apnap.cli.options import data_dir_option, json_option
from apnap.service.accounts.tokens import is_id
from apnap.service.lobby.replays import replay_file
from apnap.service.matches.store import MatchStore
from apnap.service.storage.link import Link
from apnap_protocol.codec import decode_replay
from apnap_protocol.views import NOBODY
from apnap_sdk.client import Client


@click.command()
@click.argument("source", metavar="MATCH|FILE")
@click.option("--url", help="Ask this server for the match, in place of reading its Redis.")
@click.option("--invite", default="", help="With --url: the invite of a private match.")
@click.option("--token", default="", help="With --url: a player's identity, to see their cards.")
@click.option("--save", type=click.Path(dir_okay=False, path_type=Path), help="Also write a file.")
@password_option
@redis_option
@data_dir_option
@json_option
def command(
    source: str,
    url: str | None,
    invite: str,
    token: str,
    save: Path | None,
    password: str,
    redis_url: str | None,
    data_dir: Path,
    as_json: bool,
) -> None:
    """Print a finished match, from a replay file or by its id."""

    async def from_server(url: str) -> bytes:
        async with Client(url, token=token, password=password) as client:
            return await client.replay_file(source, invite)

    with clear_errors():
        if Path(source).exists() or not is_id(source):
            data = Path(source).read_bytes()
        elif url:
            data = asyncio.run(from_server(url))
        else:
            with stored_at(redis_url, data_dir) as redis_url:
                data = asyncio.run(_from_redis(redis_url, source))
        replay = decode_replay(data)
    if save:
        save.write_bytes(data)
    print_replay(replay, as_json)


async def _from_redis(url: str, match: str) -> bytes:
    async with Link(url) as link:
        store = MatchStore(link)
        record = await store.record(match)
        if record is None:
            raise click.ClickException(f"there is no match {match}; it may have expired")
        return await replay_file(store, record, NOBODY)
