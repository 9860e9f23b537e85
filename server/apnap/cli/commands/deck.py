from pathlib import Path

import click

from apnap.cards import builtin
from apnap.cards.decks import DeckReport, check_deck, deck_source
from apnap.cards.errors import DeckError
from apnap.cards.library import Library
from apnap.cli.options import cards_option, data_dir_option, emit, format_option, json_option


@click.group()
def command() -> None:
    """Check deck lists, and show the built-in decks."""


@command.command()
@click.argument("decks", metavar="DECK...", nargs=-1, required=True)
@format_option
@cards_option
@data_dir_option
@json_option
def check(
    decks: tuple[str, ...], format_name: str, cards: Path | None, data_dir: Path, as_json: bool
) -> None:
    """Say whether each DECK, a file or a built-in name, can be played. Exits with 1 if not."""
    library = Library.open(cards, data_dir)
    faulty = False
    for deck in decks:
        try:
            report = check_deck(library, deck_source(deck), format_name)
        except DeckError as error:
            report = DeckReport(problems=[str(error)])
        (_emit if as_json else _print)(click.format_filename(deck), report)
        faulty |= report.playable is None
    if faulty:
        raise SystemExit(1)


def _emit(file: str, report: DeckReport) -> None:
    emit(
        {
            "file": file,
            "title": report.title,
            "main": dict(report.main),
            "sideboard": dict(report.sideboard),
            "commanders": report.commanders,
            "unknown": list(report.unknown),
            "unsupported": list(report.unsupported),
            "problems": report.problems,
            "suggestions": report.unknown,
            "reasons": report.unsupported,
            "notes": report.notes,
            "playable": report.playable is not None,
        }
    )


def _print(file: str, report: DeckReport) -> None:
    parts = [f"{report.main.total()} in the main deck"]
    if report.sideboard:
        parts.append(f"{report.sideboard.total()} in the sideboard")
    if report.commanders:
        parts.append("led by " + " and ".join(report.commanders))
    verdict = "ready to play" if report.playable else "cannot be played"
    click.echo(f"{file}: {verdict} ({', '.join(parts)})")
    for line in report.faults() + [f"note: {note}" for note in report.notes]:
        click.echo(f"  {line}")


@command.command("list")
@json_option
def list_decks(as_json: bool) -> None:
    """Name the built-in decks."""
    for name, description in builtin.DESCRIPTIONS.items():
        if as_json:
            emit({"name": name, "description": description})
        else:
            click.echo(f"{name:12}{description}")


@command.command()
@click.argument("name", type=click.Choice(list(builtin.DECKS), case_sensitive=False))
def show(name: str) -> None:
    """Print a built-in deck as a list."""
    click.echo(builtin.deck_text(name), nl=False)
