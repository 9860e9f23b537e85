"""A deck from a pool: at least forty cards, with as many basic lands as one likes (100.2b)."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from msgspec.structs import replace

from apnap.cards.builtin.lands import BASICS
from apnap.cards.formats import LIMITED, MAX_CARDS
from apnap.engine.model.card import Card
from apnap.engine.model.terms import HAND
from apnap.engine.turn.opening import Deck
from apnap.engine.views.faces import face_of, split_face
from apnap.limited.pods import LimitedError
from apnap_protocol.views import Face

FREE_LANDS = tuple(land.name for land in BASICS)
SPARE_LANDS = 10
"""Of each kind in a sideboard, which is enough to change colours between games."""


def check_owned(main: Mapping[str, int], pool: Iterable[str]) -> None:
    """Raises `LimitedError` unless the pool and the free lands have all of these cards."""
    owned = Counter(pool)
    if extra := [name for name in Counter(main) - owned if name not in FREE_LANDS]:
        faults = [f"{owned[name]} of {name}, not {main[name]}" for name in extra[:10]]
        raise LimitedError(f"your pool has {'; '.join(faults)}")
    if sum(main.values()) > MAX_CARDS:
        raise LimitedError(f"a deck has at most {MAX_CARDS:,} cards")


def check_deck(main: Mapping[str, int], pool: Iterable[str]) -> None:
    """Raises `LimitedError` unless it can be played."""
    check_owned(main, pool)
    if (size := sum(main.values())) < LIMITED.min_size:
        raise LimitedError(f"the deck has {size} cards, and needs at least {LIMITED.min_size}")


def deck_of(
    main: Mapping[str, int],
    pool: Iterable[str],
    card: Callable[[str], Card],
    *,
    sideboarding: bool = False,
) -> Deck:
    """The rest of the pool is the sideboard (100.4b), with spare lands for `sideboarding`."""
    rest = Counter(pool) - Counter(main)
    if sideboarding:
        rest.update(FREE_LANDS * SPARE_LANDS)
    return Deck(tuple(map(card, Counter(main).elements())), tuple(map(card, rest.elements())))


def face_in_pack(card: Card) -> Face:
    """As it is in a hand, but with the card's full name, and its other faces in the text."""
    chars = card.face_in(HAND).chars()
    if card.whole is not None:
        return replace(split_face(chars, card), name=card.name)
    face = face_of(chars)
    paragraphs = [face.text, *(_in_words(face_of(other.chars())) for other in card.faces[1:])]
    return replace(face, name=card.name, text="\n".join(filter(None, paragraphs)))


def _in_words(face: Face) -> str:
    size = "" if face.power is None else f"{face.power}/{face.toughness}"
    head = filter(None, ("//", face.name, face.cost, "—", *face.types, *face.subtypes, size))
    return f"{' '.join(head)}\n{face.text}".strip()
