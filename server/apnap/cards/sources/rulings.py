"""Rulings: Scryfall's by Oracle id, the same by card name, and those on MTGJSON's cards."""

import re
from collections.abc import Iterable

import msgspec
from msgspec import Raw, Struct

Rulings = dict[str, list[tuple[str, str]]]
"""Dates and texts, oldest first, by a card's full name or its Oracle id."""


class _Ruling(Struct):
    published_at: str
    comment: str
    oracle_id: str = ""


class _Page(Struct):
    data: list[_Ruling]


class _Dated(Struct):
    date: str
    text: str


class _Entry(Struct, rename="camel"):
    name: str
    layout: str = "normal"
    face_name: str = ""
    rulings: list[_Dated] = []


class _Set(Struct):
    cards: list[_Entry]


_PART = msgspec.json.Decoder(_Set | list[_Entry])


def is_start_of_rulings(start: bytes) -> bool:
    return re.search(rb'"published_at"\s*:', start) is not None


def read(document: bytes) -> Rulings:
    """A file of rulings alone: JSON Lines, an array, a page of the API, or an object of names."""
    if re.match(rb"\s*\[", document):
        listed = msgspec.json.decode(document, type=list[_Ruling])
    elif re.match(rb'\s*\{\s*"object"\s*:\s*"list"', document):
        listed = msgspec.json.decode(document, type=_Page).data
    elif re.match(rb'\s*\{\s*"(?:[^"\\]|\\.)*"\s*:\s*\[', document):
        named = msgspec.json.decode(document, type=dict[str, list[_Ruling]])
        return _grouped((name, r.published_at, r.comment) for name in named for r in named[name])
    else:
        listed = msgspec.json.Decoder(_Ruling).decode_lines(document)
    return _grouped((r.oracle_id, r.published_at, r.comment) for r in listed if r.oracle_id)


def read_mtgjson(data: Raw) -> Rulings:
    """`data` is the file's value of that name. Each printing and face repeats its card's."""
    parts = msgspec.json.decode(data, type=dict[str, Raw])
    found = map(_PART.decode, [parts["cards"]] if "cards" in parts else parts.values())
    return _grouped(
        (card.face_name if card.layout == "meld" else card.name, ruling.date, ruling.text)
        for part in found
        for card in (part.cards if isinstance(part, _Set) else part)
        for ruling in card.rulings
    )


def _grouped(rulings: Iterable[tuple[str, str, str]]) -> Rulings:
    dates: dict[str, dict[str, str]] = {}
    for card, date, text in rulings:
        dates.setdefault(card, {})[text] = date
    return {
        card: [(texts[text], text) for text in sorted(texts, key=texts.__getitem__)]
        for card, texts in dates.items()
    }
