"""`apnap serve`."""

import asyncio
import contextlib
import ssl
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from apnap.cards.library import Library
from apnap.cards.warming import warming
from apnap.cli.commands._server import clear_errors, redis_option
from apnap.cli.options import cards_option, data_dir_option
from apnap.service import process
from apnap.service.accounts.tokens import new_token
from apnap.service.config import Config, Limits
from apnap.service.edge.gateway import listen, page_url
from apnap.service.storage import link
from apnap.service.storage.embedded import embedded_redis
from apnap.service.tasks import log
from apnap.service.telemetry import logs
from apnap_protocol.broker import broker_options

_FILE = click.Path(exists=True, dir_okay=False)
_POSITIVE = click.IntRange(min=1)


def _check(config: Config) -> None:
    """Before any worker starts, since one that fails is started again."""
    if config.tls_key and not config.tls_cert:
        raise click.UsageError("--tls-key needs --tls-cert")
    if config.tls_cert:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(config.tls_cert, config.tls_key)
        except ssl.SSLError as error:
            problem = "it needs a PEM certificate, and its key there or in --tls-key"
            raise click.BadParameter(problem, param_hint="--tls-cert") from error
    if config.mqtt:
        try:
            broker_options(config.mqtt, config.mqtt_ca)
        except ssl.SSLError as error:
            raise click.BadParameter("it has no PEM certificate", param_hint="--mqtt-ca") from error
        except ValueError as error:
            raise click.BadParameter(str(error), param_hint="--mqtt") from error


@click.command()
@click.option("--host", default=Config.host, help="The address to listen on.")
@click.option(
    "--port", type=click.IntRange(0, 65535), default=Config.port, help="0 is any free one."
)
@redis_option
@click.option("--mqtt", metavar="URL", default="", help="mqtt[s]://[user:password@]host[:port]")
@click.option("--mqtt-ca", type=_FILE, help="The authority to trust for an mqtts:// broker.")
@click.option("--workers", type=_POSITIVE, default=1, help="Nodes to run on this one port.")
@click.option(
    "--bot-workers",
    type=click.IntRange(min=0),
    default=Config.bot_workers,
    help="Processes in which the expert bot searches, for each node.",
)
@click.option("--password", default="", help="What clients must give to connect.")
@click.option("--origin", "origins", multiple=True, help="Another site whose pages may connect.")
@click.option("--tls-cert", type=_FILE, help="Serve https and wss with this certificate chain.")
@click.option("--tls-key", type=_FILE, help="Its key, if that is in a file of its own.")
@click.option("--behind-proxy", is_flag=True, help="Take clients' addresses from X-Forwarded-For.")
@click.option(
    "--lease",
    type=click.FloatRange(min=0.5),
    default=Config.lease,
    help="Seconds of silence after which another node takes this one's matches.",
)
@click.option(
    "--keep-days",
    type=click.FloatRange(min=0, min_open=True),
    default=Config.keep_days,
    help="How long finished matches and their replays are kept.",
)
@click.option("--max-connections", type=_POSITIVE, default=Limits.connections, help="On each node.")
@click.option(
    "--max-per-address",
    type=_POSITIVE,
    default=Limits.connections_per_address,
    help="Connections to each node from one address.",
)
@click.option(
    "--max-matches", type=_POSITIVE, default=Limits.matches, help="On each node, for new ones."
)
@click.option(
    "--max-storage",
    type=_POSITIVE,
    metavar="MIB",
    help="On each Redis primary; past it, only matches under way go on. [default: by its memory]",
)
@click.option("--log-format", type=click.Choice(["text", "json"]), default="text")
@cards_option
@data_dir_option
def command(
    redis_url: str | None,
    workers: int,
    max_connections: int,
    max_per_address: int,
    max_matches: int,
    max_storage: int | None,
    log_format: str,
    cards: Path | None,
    data_dir: Path,
    **settings: Any,
) -> None:
    """Run the server: the browser client at /, the protocol at /ws, /healthz and /metrics."""
    storage = (max_storage or 0) * 2**20
    limits = Limits(max_connections, max_per_address, matches=max_matches, storage=storage)
    config = Config("", limits=limits, setup_key=new_token(), **settings)
    _check(config)
    logs.configure(log_format == "json")
    library = Library.open(cards, data_dir)
    with clear_errors(), contextlib.ExitStack() as stack:
        listener = stack.enter_context(listen(config.host, config.port))
        config = replace(config, redis=redis_url or stack.enter_context(embedded_redis(data_dir)))
        asyncio.run(link.check(config.redis))
        stack.enter_context(warming(library, cards, data_dir))
        url = page_url(config, listener)

        def ready() -> None:
            click.echo(f"Apnap is at {url}")
            if not library.has_card_data:
                advice = "there is no card data: open this link, or run `apnap cards fetch`"
                log.info(advice, extra={"link": f"{url}/#/setup/{config.setup_key}"})

        if workers == 1:
            process.serve(config, library, listener, ready)
        else:
            process.serve_with_workers(config, library, listener, workers, ready)
