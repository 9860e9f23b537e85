"""Real cards written directly as nodes, and decks of them, so that no download is needed."""

from collections import Counter
from collections.abc import Iterable

from apnap.cards.builtin.armory import ARMORY
from apnap.cards.builtin.bench import BENCH
from apnap.cards.builtin.counters import COUNTERS
from apnap.cards.builtin.cube_cards import CUBE_CARDS
from apnap.cards.builtin.depths import depths
from apnap.cards.builtin.dinosaurs import DINOSAURS
from apnap.cards.builtin.hydras import HYDRAS
from apnap.cards.builtin.lands import BASICS
from apnap.cards.builtin.legalities import legalities_of
from apnap.cards.builtin.serpents import SERPENTS
from apnap.cards.builtin.wildwood import WILDWOOD
from apnap.cards.records import Record
from apnap.engine.model.card import Card, Face
from apnap.engine.model.terms import COLOR_NAMES, CREATURE, SUPERTYPE_NAMES, TYPE_NAMES, names_in
from apnap.engine.turn.opening import Deck
from apnap.oracle.printed import PrintedCard, PrintedFace


def _by_name(*groups: Iterable[Card]) -> dict[str, Card]:
    return {card.name: card for cards in groups for card in cards}


_THEMES = (ARMORY, COUNTERS, DINOSAURS, HYDRAS, SERPENTS, BENCH)
CUBE_POOL = _by_name(BASICS, *(deck.main for deck in _THEMES), CUBE_CARDS)
_DEPTHS = depths(_by_name(CUBE_POOL.values(), WILDWOOD.main).values())
_DECKS = {
    "armory": (ARMORY, "Cheap creatures carry Equipment, and an Ogre borrows the opponent's."),
    "counters": (COUNTERS, "+1/+1 counters, which Together Forever turns into second lives."),
    "dinosaurs": (DINOSAURS, "Hurt your own Dinosaurs to enrage them, under Temple Altisaur."),
    "hydras": (HYDRAS, "Gargos makes Hydras cheap, and each trick starts a fight."),
    "serpents": (SERPENTS, "Stall, draw and ramp until Koma takes over."),
    "wildwood": (WILDWOOD, "Elves and big green commons, for Standard and Pauper alike."),
    "depths": (_DEPTHS, "A Commander deck: Koma leads Hydras, Wurms and fliers."),
    "bench": (BENCH, "Plain creatures and two tricks: the benchmark deck."),
}
DECKS: dict[str, Deck] = {name: deck for name, (deck, _) in _DECKS.items()}
DESCRIPTIONS = {name: description for name, (_, description) in _DECKS.items()}
CARDS = _by_name(CUBE_POOL.values(), WILDWOOD.main, _DEPTHS.main)


def deck_text(name: str) -> str:
    """A built-in deck as a list that a player could have typed."""
    counts = Counter(card.name for card in DECKS[name].main)
    leaders = "".join(f"Commander\n1 {card.name}\n\nDeck\n" for card in DECKS[name].commanders)
    return leaders + "".join(f"{count} {card}\n" for card, count in counts.items())


def record_of(card: Card) -> Record:
    """What deck checks need to know of a built-in card. Its text is what its nodes describe."""
    colors = names_in(card.identity, COLOR_NAMES)
    identity = "".join("U" if color == "blue" else color[0].upper() for color in colors)
    printed = PrintedCard(card.name, tuple(map(_printed, card.faces)), card.layout, identity)
    return Record(printed, legalities_of(card.name))


def _printed(face: Face) -> PrintedFace:
    types = " ".join(names_in(face.supertypes, SUPERTYPE_NAMES) + names_in(face.types, TYPE_NAMES))
    type_line = f"{types} — {' '.join(face.subtypes)}" if face.subtypes else types
    cost = face.cost.text() if face.cost else ""
    size = (str(face.power), str(face.toughness)) if face.types & CREATURE else ("", "")
    return PrintedFace(
        face.name, type_line, cost, face.rules_text(), *size, str(face.loyalty or "")
    )
