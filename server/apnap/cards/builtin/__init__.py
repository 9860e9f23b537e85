"""Real cards written directly as nodes, and decks of them, so that no download is needed."""

from collections import Counter

from apnap.cards.builtin.bench import BENCH
from apnap.cards.records import Record
from apnap.engine.card import Card, Face
from apnap.engine.opening import Deck
from apnap.engine.terms import COLOR_NAMES, SUPERTYPE_NAMES, TYPE_NAMES, names_in
from apnap.oracle.printed import PrintedCard, PrintedFace

DECKS: dict[str, Deck] = {"bench": BENCH}
DESCRIPTIONS = {"bench": "Plain red and green creatures with a few tricks: the benchmark deck."}
CARDS: dict[str, Card] = {card.name: card for deck in DECKS.values() for card in deck.main}


def deck_text(name: str) -> str:
    """A built-in deck as a list that a player could have typed."""
    counts = Counter(card.name for card in DECKS[name].main)
    return "".join(f"{count} {card}\n" for card, count in counts.items())


def record_of(card: Card) -> Record:
    """What deck checks need to know of a built-in card. Its text is what its nodes describe."""
    colors = names_in(card.identity, COLOR_NAMES)
    identity = "".join("U" if color == "blue" else color[0].upper() for color in colors)
    return Record(PrintedCard(card.name, tuple(map(_printed, card.faces)), card.layout, identity))


def _printed(face: Face) -> PrintedFace:
    types = " ".join(names_in(face.supertypes, SUPERTYPE_NAMES) + names_in(face.types, TYPE_NAMES))
    type_line = f"{types} — {' '.join(face.subtypes)}" if face.subtypes else types
    cost = face.cost.text() if face.cost else ""
    return PrintedFace(face.name, type_line, cost, face.rules_text())
