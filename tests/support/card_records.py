"""Made-up cards, as records and as Scryfall would list them."""

import json

from apnap.cards.formats import FORMATS
from apnap.cards.records import Record
from apnap.oracle.printed import PrintedCard, PrintedFace

LEGAL = dict.fromkeys(FORMATS, "legal")
NONSENSE = "Whenever the moon hums, frobnicate a teapot."


def record(name, type_line="Creature — Bear", text="", identity="", aliases=(), **legalities):
    size = "2" if "Creature" in type_line or "Vehicle" in type_line else ""
    faces = tuple(
        PrintedFace(face, type_line, "" if "Land" in type_line else "{2}", text, size, size)
        for face in name.split(" // ")
    )
    layout = "normal" if len(faces) == 1 else "modal_dfc"
    listed = {name: status for name, status in (LEGAL | legalities).items() if status}
    return Record(PrintedCard(name, faces, layout, identity), listed, aliases=aliases)


def scryfall(name, text="", **fields):
    return {
        "object": "card",
        "name": name,
        "layout": "normal",
        "mana_cost": "{1}{G}",
        "type_line": "Creature — Bear",
        "oracle_text": text,
        "power": "2",
        "toughness": "2",
        "color_identity": ["G"],
        "legalities": {"modern": "legal"},
        "set": "tst",
    } | fields


def json_lines(*cards):
    return "".join(json.dumps(card) + "\n" for card in cards).encode()


def write_cards(path, *cards):
    path.write_bytes(json_lines(*cards))
    return path
