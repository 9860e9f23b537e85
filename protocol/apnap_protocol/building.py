"""Requests and messages about the server's cards, and about building decks of them."""

from typing import Annotated

from msgspec import Meta, Struct

from apnap_protocol.envelope import Message, Request
from apnap_protocol.tables import DeckText, Secret, Title, Word
from apnap_protocol.views import Face

MAX_QUERY, MAX_PAGE, MAX_LINK = 1000, 200, 200_000


class SearchCards(Request):
    """-> `Cards`. `query` is in Scryfall's syntax, of which docs/deck-builder.md gives our part."""

    query: Annotated[str, Meta(max_length=MAX_QUERY)]
    offset: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    limit: Annotated[int, Meta(ge=0, le=MAX_PAGE)] = 50


class GetRulings(Request):
    """-> `Rulings`. The card may go by any of its names."""

    name: Annotated[str, Meta(max_length=200)]


class FitDecks(Request):
    """-> `Misfits`."""

    format: Word


class ExportDeck(Request):
    """-> `DeckExport`. The deck need not be playable."""

    deck: DeckText
    format: Word = "freeform"
    title: Title = ""


class OpenDeckLink(Request):
    """-> `SharedDeck`. `link` is a `DeckExport.link`, or an address that ends in one."""

    link: Annotated[str, Meta(max_length=MAX_LINK)]


class GetCardPool(Request):
    """-> `CardPool`. `key` is the one that a server with no card data prints as it starts."""

    key: Secret = ""


class FetchCards(Request):
    """Have every node that has no card data download it -> `CardPool`. See `may_fetch`."""

    key: Secret = ""


class FoundCard(Struct, frozen=True, omit_defaults=True):
    """`faces` are as printed, with no `key`. `refusal` is why it cannot be played, if it can't.

    With `commander`, it can lead a deck, or be the Background of one.
    """

    name: str
    faces: list[Face]
    mana_value: int = 0
    identity: str = ""
    commander: bool = False
    refusal: str = ""


class Ruling(Struct, frozen=True):
    date: str
    text: str


class Cards(Message):
    """One page of the `total` that were found."""

    total: int
    cards: list[FoundCard]


class Rulings(Message):
    """Oldest first. `name` is the card's full name."""

    name: str
    rulings: list[Ruling]


class Misfits(Message):
    """By title, the first fault of each deck that cannot be played in the format."""

    format: str
    builtin: dict[str, str]
    saved: dict[str, str]


class DeckExport(Message):
    """`link` holds the whole deck, and is a place in the browser client, as in a `Notice`."""

    arena: str
    mtgo: str
    link: str


class SharedDeck(Message):
    title: str
    format: str
    text: str


class CardPool(Message):
    """As in `Welcome`. It also comes unasked when the node's cards change.

    `may_fetch` is for whoever runs a server with no card data. They alone are told that it is
    `fetching`, or of the `problem` that stopped it.
    """

    cards: int
    builtin_only: bool
    may_fetch: bool = False
    fetching: bool = False
    problem: str = ""


PoolRequest = GetCardPool | FetchCards
BuildingRequest = SearchCards | GetRulings | FitDecks | ExportDeck | OpenDeckLink
BuildingMessage = Cards | Rulings | Misfits | DeckExport | SharedDeck | CardPool
