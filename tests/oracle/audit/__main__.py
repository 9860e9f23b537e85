"""Draw a round of the blind audit, and print each card's text and rulings, but never its nodes."""

import gzip
import json
import random
from itertools import islice

import click

from apnap.cards.decks.text import read_text
from tests.oracle.audit.rounds import cards_of, rounds
from tests.support.paths import SHARED
from tests.support.table import real_cards


def _read(name):
    return gzip.decompress((SHARED / "data" / name).read_bytes()).decode()


def played_cards(library):
    """The distinct cards of the tournament and preconstructed decks, basic lands aside."""
    names = set()
    for deck in map(json.loads, _read("metagame.jsonl.gz").splitlines()):
        names.update(deck["main"], deck["sideboard"])
    for deck in map(json.loads, _read("precons.jsonl.gz").splitlines()):
        names.update(entry.name for entry in read_text(deck["text"], library.find).entries)
    records = [library.record(name) for name in set(map(library.find, names)) - {None}]
    return {one.name for one in records if "Basic" not in one.printed.faces[0].type_line}


def draw(library, seed, size, cards):
    """Only as many cards are compiled as it takes to find `size` that are supported."""
    pool = sorted(cards)
    random.Random(seed).shuffle(pool)
    return sorted(islice((name for name in pool if not library.refusal(name)), size))


def describe(printed, rulings):
    for face in printed.faces:
        size = f"{face.power}/{face.toughness}" if face.power else face.loyalty or face.defense
        parts = [face.name, face.mana_cost, face.type_line, size, *face.text.splitlines()]
        yield " | ".join(filter(None, parts))
    for ruling in rulings:
        yield f"  - {ruling['comment']}"


@click.command(help=__doc__)
@click.argument("seed", type=int)
@click.option("--size", default=300, help="How many cards to draw.")
@click.option("--among", type=click.File(), help="Cards to draw from, one a line. [played cards]")
def main(seed, size, among):
    library, rulings = real_cards(), json.loads(_read("rulings.json.gz"))
    left_out = {name for number in rounds() if number < seed for name in cards_of(number)}
    cards = set(map(library.find, among.read().splitlines())) if among else played_cards(library)
    for name in draw(library, seed, size, cards - left_out):
        print(f"# {name}", *describe(library.record(name).printed, rulings.get(name, [])), sep="\n")


if __name__ == "__main__":
    main()
