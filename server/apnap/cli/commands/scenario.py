"""`apnap scenario`"""

from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.options import cards_option, data_dir_option, emit, json_option
from apnap.scenario.files import Unreadable, read
from apnap.scenario.model import Scenario
from apnap.scenario.naming import fold
from apnap.scenario.runner import run


def _is_wanted(scenario: Scenario | Unreadable, only: tuple[str, ...], cards: set[str]) -> bool:
    if isinstance(scenario, Unreadable):
        if scenario.nameless:
            return True  # it may be the one that was asked for
    elif cards:
        faces = {face for entry in scenario.entries() for face in fold(entry.card).split(" // ")}
        if not faces & cards:
            return False
    return not only or any(scenario.name == n or fnmatchcase(scenario.name, n) for n in only)


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@cards_option
@data_dir_option
@json_option
@click.option("--only", multiple=True, metavar="NAME", help="Run just this one; * is any text.")
@click.option("--naming", multiple=True, metavar="CARD", help="Run those that have this card.")
@click.option("--trace", is_flag=True, help="Print the game log (with --json, on stderr).")
def command(
    files: tuple[Path, ...],
    cards: Path | None,
    data_dir: Path,
    as_json: bool,
    only: tuple[str, ...],
    naming: tuple[str, ...],
    trace: bool,
) -> None:
    """Play the scenarios in YAML or JSON Lines files, and check their outcomes."""
    library = Library.open(cards, data_dir)
    named = {face for name in naming for face in fold(name).split(" // ")}
    totals: Counter[str] = Counter()
    for scenario in (scenario for path in files for scenario in read(path)):
        if not _is_wanted(scenario, only, named):
            continue
        outcome = run(scenario, library.card)
        totals[outcome.result] += 1
        for line in outcome.log if trace else []:
            click.echo(f"  {line}", err=as_json)
        if as_json:
            emit({"name": outcome.name, "result": outcome.result, "detail": outcome.detail})
        else:
            click.echo(f"{outcome.result:<11} {outcome.name}")
            if outcome.detail:
                click.echo(f"{'':<11} {outcome.detail}")
    if not totals:
        raise click.ClickException(f"no scenario fits {', '.join(only + naming)}")
    if not as_json:
        click.echo(", ".join(f"{count} {result}" for result, count in totals.most_common()))
    if totals["pass"] < totals.total():
        raise SystemExit(1)
