"""Scryfall's card objects: https://scryfall.com/docs/api/cards."""

from collections.abc import Iterable, Iterator
from itertools import chain
from operator import itemgetter

import msgspec
from msgspec import Raw, Struct

from apnap.cards.records import Record
from apnap.cards.sources.common import NOT_CARDS, letters, other_names, our_legalities
from apnap.oracle.printed import PrintedCard, PrintedFace


class _Face(Struct):
    name: str
    layout: str = "normal"
    type_line: str = ""
    mana_cost: str = ""
    oracle_text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    color_indicator: list[str] = []
    image_uris: dict[str, str] = {}
    flavor_name: str = ""
    printed_name: str = ""
    oracle_id: str = ""


class _Card(_Face):
    card_faces: list[_Face] = []
    color_identity: list[str] = []
    legalities: dict[str, str] = {}
    set: str = ""
    edhrec_rank: int = 0
    lang: str = "en"
    border_color: str = "black"
    promo: bool = False
    booster: bool = False
    digital: bool = False
    textless: bool = False
    released_at: str = ""


def read_array(data: bytes | Raw) -> Iterator[Record]:
    """A record for each printing, with each card's most ordinary one last."""
    return _plainest_last(msgspec.json.decode(data, type=list[_Card], strict=False))


def read_lines(batches: Iterable[bytes]) -> Iterator[Record]:
    """As `read_array`, from JSON Lines that come some whole lines at a time."""
    return _plainest_last(chain.from_iterable(map(_CARD.decode_lines, batches)))


_CARD = msgspec.json.Decoder(_Card, strict=False)


def _plainest_last(cards: Iterable[_Card]) -> Iterator[Record]:
    """The last printing gives the picture, which should show the card as players know it."""
    by_name: dict[str, list[tuple[tuple[bool, bool, bool, str], Record]]] = {}
    for card in cards:
        if card.layout not in NOT_CARDS:
            for record in _records(card):
                readable = card.lang == "en" and not (record.aliases or card.textless)
                plain = card.border_color == "black" and not (card.promo or card.digital)
                rank = (readable, plain, card.booster, card.released_at)
                by_name.setdefault(record.name, []).append((rank, record))
    for printings in by_name.values():
        yield from (record for _, record in sorted(printings, key=itemgetter(0)))


def _records(card: _Card) -> Iterator[Record]:
    faces = card.card_faces or [card]
    if not all(face.type_line for face in faces):
        return
    if card.layout != "reversible_card":
        yield _record(card, card.name, card.layout, faces)
    elif faces[0].name == faces[-1].name:  # one card, printed on both sides
        yield _record(card, faces[0].name, faces[0].layout, faces[:1])
    # Any other reversible printing jumbles the faces of a card that also has an ordinary one.


def _record(card: _Card, name: str, layout: str, faces: list[_Face]) -> Record:
    printed = tuple(_face(face, card) for face in faces)
    aliases = [card.name, card.flavor_name, card.printed_name]
    for names in ([face.flavor_name for face in faces], [face.printed_name for face in faces]):
        aliases += [*names, " // ".join(names) if all(names) else ""]
    return Record(
        PrintedCard(name, printed, layout, letters(card.color_identity)),
        our_legalities(card.legalities),
        (card.set.upper(),) if card.set else (),
        other_names(name, aliases),
        card.edhrec_rank,
        card.oracle_id or faces[0].oracle_id,
    )


def _face(face: _Face, card: _Card) -> PrintedFace:
    return PrintedFace(
        face.name,
        face.type_line,
        face.mana_cost,
        face.oracle_text,
        face.power,
        face.toughness,
        face.loyalty,
        face.defense,
        letters(face.color_indicator),
        (face.image_uris or card.image_uris).get("normal", ""),
    )
