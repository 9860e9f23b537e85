import sys

import click

from apnap.cards.decks import deck_source
from apnap.cli.commands._server import clear_errors, password_option, url_option
from apnap.cli.options import emit, json_option, say
from apnap.service.garbage import Collector
from apnap.service.process import prepare_for_many_connections, run
from apnap_sdk.loadtest import Load, Results, run_load

BUSY = 0.9


@click.command()
@url_option
@click.option("--matches", type=click.IntRange(1), default=20, help="Matches to keep going.")
@click.option("--seconds", type=click.FloatRange(0, min_open=True), default=30, help="How long.")
@click.option("--deck", default="bench", help="A file, or a built-in deck's name.")
@click.option("--bot", default="random", help="A stock bot's name, or MODULE:CLASS.")
@click.option("--think", type=click.FloatRange(0), default=0, metavar="MS", help="The mean pause.")
@password_option
@json_option
def command(
    url: str,
    matches: int,
    seconds: float,
    deck: str,
    bot: str,
    think: float,
    password: str,
    as_json: bool,
) -> None:
    """Measure a server with bots that play whole matches.

    Exits with 1 if there was any error, or if no decision was made.
    """
    load = Load(url, matches, seconds, deck_source(deck), bot, think / 1000, password)
    prepare_for_many_connections()

    def each_second(results: Results) -> None:
        collector.check(4 * matches)  # two connections, each with its mirror of the match
        _show_progress(load, results)

    # The bots' own pauses to collect garbage would be counted as the server's.
    with clear_errors(), Collector() as collector:
        results = run(run_load(load, each_second))
    if sys.stderr.isatty():
        say("")
    (_emit if as_json else _print)(results)
    for error, count in results.errors.most_common(10):
        say(f"{count:,} x {error}")
    if results.cpu_seconds > BUSY * results.seconds:
        say("The load test itself used a whole core, so the server can do more than this shows.")
    if results.errors or not results.decisions:
        raise SystemExit(1)


def _show_progress(load: Load, results: Results) -> None:
    if results.tables < load.matches:
        line = f"Seating {results.tables:,} of {load.matches:,} tables"
    else:
        line = (
            f"{results.seconds:.0f}/{load.seconds:g} s: {results.decisions:,} decisions, "
            f"{results.matches_finished:,} matches, {results.errors.total():,} errors, "
            f"p99 {results.latency_ms(99):g} ms"
        )
    if sys.stderr.isatty():
        click.echo(f"\r{line:79}", nl=False, err=True)
    elif round(results.seconds) % 5 == 0:
        say(line)


def _emit(results: Results) -> None:
    emit(
        {
            "matches_finished": results.matches_finished,
            "decisions": results.decisions,
            "errors": results.errors.total(),
            "p50_ms": results.latency_ms(50),
            "p99_ms": results.latency_ms(99),
            "p90_ms": results.latency_ms(90),
            "max_ms": results.latency_ms(100),
            "seconds": round(results.seconds, 2),
            "decisions_per_second": round(results.decisions / results.seconds, 1),
            "matches_stopped": results.matches_stopped,
            "views_checked": results.views_checked,
            "reconnects": results.reconnects,
            "client_cpu_seconds": round(results.cpu_seconds, 2),
        }
    )


def _print(results: Results) -> None:
    rate = results.decisions / results.seconds
    spread = ", ".join(f"p{rank} {results.latency_ms(rank):g}" for rank in (50, 90, 99))
    click.echo(
        f"Matches    {results.matches_finished:,} finished, "
        f"{results.matches_stopped:,} stopped when time ran out\n"
        f"Decisions  {results.decisions:,} in {results.seconds:.1f} s, {rate:,.0f} a second\n"
        f"Latency    {spread}, max {results.latency_ms(100):g} ms\n"
        f"Checked    {results.views_checked:,} mirrored views\n"
        f"Errors     {results.errors.total():,}, with {results.reconnects:,} reconnections"
    )
