"""A longer hunt: the properties over many seeds, with decks drawn from all supported cards."""

import traceback
from pathlib import Path

import click

from apnap.cards.library import Library
from apnap.cli.options import data_dir_option
from tests.engine.properties import checks
from tests.engine.properties.games import drawn_decks


@click.command()
@click.option("--first", default=0, help="The first seed.")
@click.option("--seeds", default=100, help="How many seeds. With one, a fault is raised.")
@click.option("--only", default="", help="Only the checks with this in their names.")
@click.option("--cards", type=Path, default="../shared/data/oracle-cards.json.gz")
@data_dir_option
def main(first, seeds, only, cards, data_dir):
    library, games, faults = Library.open(cards, data_dir), 0, 0
    for seed in range(first, first + seeds):
        decks = drawn_decks(library, seed)
        for check in [check for check in checks.ALL if only in check.__name__]:
            games += 1
            try:
                check(decks, seed)
            except Exception as error:
                if seeds == 1:
                    raise
                faults += 1
                place = traceback.extract_tb(error.__traceback__)[-1]
                where = f"{Path(place.filename).name}:{place.lineno}"
                click.echo(f"seed {seed}, {check.__name__}, at {where}: {error!r:.600}")
    click.echo(f"games: {games:,}, faults: {faults:,}")
    raise SystemExit(bool(faults))


main()
