"""The flags that several commands share, and their two kinds of output."""

from pathlib import Path

import click
import msgspec
import platformdirs

from apnap.cards.formats import FORMATS

cards_option = click.option(
    "--cards",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Scryfall or MTGJSON card data for this run, in place of the imported cards.",
)
data_dir_option = click.option(
    "--data-dir",
    type=click.Path(file_okay=False, path_type=Path),
    default=platformdirs.user_data_path("apnap"),
    help="Where imported cards, caches and the embedded database are kept.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON Lines alone.")
format_option = click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    default="freeform",
    help="The format whose rules apply.",
)


def emit(record: object) -> None:
    """Print one line of JSON on stdout."""
    click.echo(msgspec.json.encode(record))


def say(text: str) -> None:
    """Print a message on stderr, which leaves stdout to the results."""
    click.echo(text, err=True)
