"""What the commands that run or reach a server share."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import click

from apnap.engine.storage.nodes import StorageError
from apnap.service.refusals import Refused
from apnap.service.storage.embedded import EmbeddedError, embedded_redis, running_url
from apnap.service.storage.link import REDIS_ERRORS
from apnap_protocol.codec import Malformed
from apnap_sdk.bot import BotError
from apnap_sdk.connection import ServerError

redis_option = click.option(
    "--redis",
    "redis_url",
    metavar="URL",
    help="redis://, rediss://, redis+cluster:// or rediss+cluster://. Default: the embedded one.",
)
url_option = click.option("--url", default="http://127.0.0.1:8765", help="The server's address.")
password_option = click.option("--password", default="", help="The server's, if it has one.")


@contextlib.contextmanager
def clear_errors() -> Iterator[None]:
    try:
        yield
    except REDIS_ERRORS as error:
        raise click.ClickException(f"cannot use Redis: {error}") from error
    except (EmbeddedError, StorageError, Refused, ServerError, BotError, Malformed) as error:
        raise click.ClickException(str(error)) from error


@contextlib.contextmanager
def stored_at(redis_url: str | None, data_dir: Path) -> Iterator[str]:
    """The Redis given, or the data folder's, which is started if no server is running it."""
    url = redis_url or running_url(data_dir)
    with contextlib.nullcontext(url) if url else embedded_redis(data_dir) as found:
        yield found
