"""MTGJSON's set files, AllPrintings and AtomicCards, which have an entry for each face."""

import re
from collections.abc import Iterator

import msgspec
from msgspec import Raw, Struct

from apnap.cards.formats import FORMATS
from apnap.cards.records import Record
from apnap.cards.sources.common import NOT_CARDS, letters, other_names, our_legalities
from apnap.oracle.printed import PrintedCard, PrintedFace

_LOYALTY_COST = re.compile(r"^\[([+−-]?[\dX]+)\]:", re.MULTILINE)
_NOWHERE = {name: "not_legal" for name, rules in FORMATS.items() if rules.card_pool}
"""MTGJSON leaves out the formats where a card is not legal, so a playtest card lists none."""


class _Identifiers(Struct, frozen=True, rename="camel"):
    scryfall_oracle_id: str = ""


class _Entry(Struct, rename="camel"):
    name: str
    type: str
    layout: str = "normal"
    face_name: str = ""
    side: str = "a"
    mana_cost: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    color_indicator: list[str] = []
    color_identity: list[str] = []
    legalities: dict[str, str] = {}
    printings: list[str] = []
    edhrec_rank: int = 0
    flavor_name: str = ""
    face_flavor_name: str = ""
    printed_name: str = ""
    face_printed_name: str = ""
    identifiers: _Identifiers = _Identifiers()


class _Set(Struct):
    cards: list[_Entry]


def read(data: Raw) -> Iterator[Record]:
    """`data` is the file's value of that name."""
    parts = msgspec.json.decode(data, type=dict[str, Raw])
    for part in [parts["cards"]] if "cards" in parts else parts.values():
        found: _Set | list[_Entry] = _PART.decode(part)
        yield from _records(found.cards if isinstance(found, _Set) else found)


_PART = msgspec.json.Decoder(_Set | list[_Entry], strict=False)


def _records(entries: list[_Entry]) -> Iterator[Record]:
    by_name: dict[str, list[_Entry]] = {}
    for entry in entries:
        if entry.layout not in NOT_CARDS and entry.layout != "reversible_card":
            # MTGJSON names a meld card after its result too; each is a card of its own (712.4).
            name = entry.face_name or entry.name if entry.layout == "meld" else entry.name
            by_name.setdefault(name, []).append(entry)
    for name, group in by_name.items():
        # Playtest cards can share a name with a tournament card, which then comes last and wins.
        sides = {entry.side: entry for entry in sorted(group, key=lambda e: bool(e.legalities))}
        if len(sides) > name.count(" // "):  # a card with a face missing would play wrongly
            yield _record(name, [sides[side] for side in sorted(sides)], group)


def _record(name: str, sides: list[_Entry], printings: list[_Entry]) -> Record:
    front = sides[0]
    layout = "split" if front.layout == "aftermath" else front.layout
    aliases = [
        alias
        for e in printings
        for alias in (
            e.name,
            e.flavor_name,
            e.face_flavor_name,
            e.printed_name,
            e.face_printed_name,
        )
    ]
    return Record(
        PrintedCard(name, tuple(map(_face, sides)), layout, letters(front.color_identity)),
        our_legalities(front.legalities) or dict(_NOWHERE),
        tuple(front.printings),
        other_names(name, aliases),
        front.edhrec_rank,
        front.identifiers.scryfall_oracle_id,
    )


def _face(entry: _Entry) -> PrintedFace:
    return PrintedFace(
        entry.face_name or entry.name,
        entry.type,
        entry.mana_cost,
        _LOYALTY_COST.sub(r"\1:", entry.text),
        entry.power,
        entry.toughness,
        entry.loyalty,
        entry.defense,
        letters(entry.color_indicator),
    )
