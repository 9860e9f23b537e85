"""What the compiler is given, and how it refuses."""

from msgspec import Struct


class PrintedFace(Struct, frozen=True, omit_defaults=True):
    """One face, spelt as Scryfall spells it. `color_indicator` is letters such as "WU"."""

    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    power: str = ""
    toughness: str = ""
    loyalty: str = ""
    defense: str = ""
    color_indicator: str = ""
    image: str = ""


class PrintedCard(Struct, frozen=True, omit_defaults=True):
    """`layout` is Scryfall's, and `identity` is the colour identity as letters."""

    name: str
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"
    identity: str = ""


class Refusal(Exception):
    """A card cannot be played exactly as written. `phrase` is the text that stopped it.

    `unit` is the text that was being read as one, and `key` is what an entry for it would have.
    """

    def __init__(self, why: str, phrase: str = "", unit: str = "", key: str = "") -> None:
        super().__init__(f'{why}: "{phrase}"' if phrase else why)
        self.why = why
        self.phrase = phrase
        self.unit = unit
        self.key = key
