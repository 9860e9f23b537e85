"""Each card in the form that a search reads."""

import re
import sys
import unicodedata

from msgspec import Struct

from apnap.cards import faces
from apnap.cards.decks.commanders import can_command
from apnap.cards.names import loose
from apnap.cards.records import Record

_PLAIN = str.maketrans("‘’“”−–—", "''\"\"---")
_ITSELF = re.compile(
    r"this (?:creature|land|artifact|enchantment|permanent|spell|card|aura|equipment|vehicle)\b"
)


class Entry(Struct, frozen=True, gc=False):
    """Texts are `folded`, and hold every face. `names` are `loose`, each between bars.

    Only `full_text` has reminders. In `own_text`, a tilde stands for the card itself.
    """

    name: str
    names: str
    types: str
    text: str
    own_text: str
    full_text: str
    costs: tuple[str, ...]
    mana_value: int
    colors: tuple[str, ...]
    identity: str
    power: tuple[int, ...]
    toughness: tuple[int, ...]
    loyalty: tuple[int, ...]
    statuses: str
    sets: tuple[str, ...]
    layout: str
    commander: bool
    rank: int


def folded(text: str) -> str:
    """In lower case, with no accents, and with the quotes and dashes that a keyboard has."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.translate(_PLAIN).casefold())
    return "".join([letter for letter in letters if not unicodedata.combining(letter)])


def _numbers(printed: list[str]) -> tuple[int, ...]:
    return tuple([faces.number(each) or 0 for each in printed if each])


def _colors(record: Record) -> tuple[str, ...]:
    """Either side of a double-faced card counts. A split card has both halves' (709.4b)."""
    each = [faces.colors(face) for face in record.printed.faces]
    if record.printed.layout == "split":
        return ("".join(color for color in faces.COLORS if color in "".join(each)),)
    return tuple(each if record.printed.layout in ("transform", "modal_dfc") else each[:1])


def _own_text(record: Record, text: str) -> str:
    for face in record.printed.faces:
        name = folded(face.name)
        text = text.replace(name, "~").replace(name.partition(",")[0], "~")
    return _ITSELF.sub("~", text)


def entry_of(record: Record) -> Entry:
    printed, sides = record.printed, record.printed.faces
    names = dict.fromkeys([record.name, *(face.name for face in sides), *record.aliases])
    types = "\n".join([face.type_line for face in sides])
    full_text = folded("\n".join([face.text for face in sides]))
    text = folded(record.rules_text()) if "(" in full_text else full_text
    statuses = "".join([f" {name}:{status}" for name, status in record.legalities.items()])
    return Entry(
        record.name,
        f"|{'|'.join(map(loose, names))}|",
        sys.intern(folded(types)),
        text,
        _own_text(record, text),
        full_text,
        tuple([sys.intern(face.mana_cost) for face in sides]),
        faces.mana_value(printed),
        _colors(record),
        printed.identity,
        _numbers([face.power for face in sides]),
        _numbers([face.toughness for face in sides]),
        _numbers([face.loyalty for face in sides]),
        sys.intern(statuses),
        tuple(map(sys.intern, record.sets)),
        sys.intern(str(printed.layout)),
        ("Legendary" in types or "commander" in full_text) and can_command(record),
        record.rank or sys.maxsize,
    )
