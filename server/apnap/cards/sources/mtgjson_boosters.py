"""The `booster` of each set in an MTGJSON set file or AllPrintings."""

import logging
from typing import Annotated

import msgspec
from msgspec import Meta, Raw, Struct

from apnap.cards.boosters import Boosters, Layout, Printing, Sheet

DRAFTED = ("draft", "default", "play", "arena", "mtgo")
"""The kinds of booster that are drafted, best first."""
MAX_PACK = 100
_NAMED_BY_FACE = ("meld", "reversible_card")
_Weight = Annotated[float, Meta(ge=0, le=1e100)]
_log = logging.getLogger(__name__)


class _Entry(Struct, rename="camel"):
    name: str
    uuid: str = ""
    rarity: str = ""
    layout: str = ""
    face_name: str = ""
    colors: list[str] = []


class _Set(Struct):
    cards: list[_Entry]
    code: str = ""
    name: str = ""
    booster: dict[str, Raw] | None = None


class _Sheet(Struct, rename="camel"):
    cards: dict[str, _Weight]
    balance_colors: bool = False
    allow_duplicates: bool = False
    fixed: bool = False


class _Layout(Struct):
    contents: dict[str, Annotated[int, Meta(ge=0)]]
    weight: _Weight


class _Booster(Struct):
    boosters: list[_Layout]
    sheets: dict[str, _Sheet]


def read(data: Raw) -> dict[str, Boosters]:
    """By set code. `data` is the file's value of that name."""
    parts = msgspec.json.decode(data, type=dict[str, Raw])
    raws = [data] if "cards" in parts else parts.values()
    sets = [msgspec.json.decode(raw, type=_Set) for raw in raws if memoryview(raw)[0] == ord("{")]
    entries = {entry.uuid: entry for each in sets for entry in each.cards}
    found = {}
    for each in sets:
        kinds = each.booster or {}
        if each.code and (kind := next((kind for kind in DRAFTED if kind in kinds), None)):
            try:
                booster = msgspec.json.decode(kinds[kind], type=_Booster)
                found[each.code.upper()] = _boosters(each, booster, entries)
            except (msgspec.ValidationError, ValueError) as error:  # its cards are still of use
                _log.warning("the boosters of %s cannot be read: %s", each.code, error)
    return found


def _boosters(of: _Set, booster: _Booster, entries: dict[str, _Entry]) -> Boosters:
    layouts = [
        Layout(layout.weight, {name: n for name, n in layout.contents.items() if n})
        for layout in booster.boosters
        if layout.weight
    ]
    if not layouts or not all(0 < sum(layout.slots.values()) <= MAX_PACK for layout in layouts):
        raise ValueError(f"a pack has 1 to {MAX_PACK} cards")
    sheets, elsewhere = {}, set[str]()
    for name in dict.fromkeys(name for layout in layouts for name in layout.slots):
        if (sheet := booster.sheets.get(name)) is None:
            raise ValueError(f"there is no sheet {name}")
        elsewhere |= sheet.cards.keys() - entries.keys()
        cards = [_printing(entries[id], n) for id, n in sheet.cards.items() if n and id in entries]
        sheets[name] = Sheet(
            tuple(cards), sheet.balance_colors, sheet.allow_duplicates, sheet.fixed
        )
    return Boosters(of.code.upper(), of.name or of.code, tuple(layouts), sheets, len(elsewhere))


def _printing(entry: _Entry, weight: float) -> Printing:
    name = entry.face_name or entry.name if entry.layout in _NAMED_BY_FACE else entry.name
    return Printing(name, weight, entry.rarity, entry.colors[0] if len(entry.colors) == 1 else "")
