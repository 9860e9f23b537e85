"""Games between published lists, drawn at random: how many are whole, and which games go wrong.

    python -m benchmarks.published DATA [--games 200] [--bot fuzz] [--seed N]

DATA holds oracle-cards.json.gz, metagame.jsonl.gz and precons.jsonl.gz. Each format has its duels,
and the preconstructed decks have games of four. It exits with 1 if any game raises an error.
"""

import gzip
import json
import random
import traceback
from collections import defaultdict
from pathlib import Path
from typing import Any

import click

from apnap.cards.decks import check_deck
from apnap.cards.decks.checking import deck_of
from apnap.cards.library import Library
from apnap.cli.options import data_dir_option
from apnap.sim import new_game


def rows(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path) as file:
        return [json.loads(line) for line in file]


def lists_by_format(data: Path) -> dict[str, list[str]]:
    texts = defaultdict(list)
    for row in rows(data / "metagame.jsonl.gz"):
        main, side = ([f"{n} {name}" for name, n in row[p].items()] for p in ("main", "sideboard"))
        texts[row["format"]].append("\n".join([*main, "Sideboard", *side]))
    return {**texts, "commander": [row["text"] for row in rows(data / "precons.jsonl.gz")]}


def play(library: Library, name: str, texts: list[str], games: int, bot: str, seed: int) -> int:
    """Prints a format's line, and returns the number of errors."""
    reports = [check_deck(library, text, name) for text in texts]
    # A list is played even if the card data, which is of another date, does not call it legal.
    decks = [deck_of(library, each) for each in reports if not (each.unknown or each.unsupported)]
    errors = limited = 0
    for number in range(games):
        rng = random.Random(f"{seed} {name} {number}")
        seats = rng.sample(decks, 4 if name == "commander" else 2)
        try:
            game = new_game(seats, seed=rng.getrandbits(63), format=name, library=library)
            limited += not game.play(bot).rule
        except Exception:
            errors += 1
            click.echo(f"{name}, game {number}: {traceback.format_exc()}")
    click.echo(
        f"{name}: {len(decks)} of {len(texts)} lists are whole; "
        f"{games} games, {errors} errors, {limited} ended at a limit"
    )
    return errors


@click.command(help=__doc__)
@click.argument("data", type=Path)
@click.option("--games", default=200, help="For each format.")
@click.option("--bot", default="fuzz")
@click.option("--seed", default=0)
@data_dir_option
def main(data: Path, games: int, bot: str, seed: int, data_dir: Path) -> None:
    library = Library.open(data / "oracle-cards.json.gz", data_dir)
    by_format = sorted(lists_by_format(data).items())
    errors = [play(library, name, texts, games, bot, seed) for name, texts in by_format]
    raise SystemExit(any(errors))


if __name__ == "__main__":
    main()
