"""Zones, colours, types and steps, whose sets are bit masks; and the root of other closed sets."""

from enum import StrEnum
from typing import Final


class Term(StrEnum):
    """A member of a closed set. The set's name and the member's value are a stored format.

    The value is also the member's English, so that nodes can put it in their text.
    """

    def __repr__(self) -> str:
        return repr(self.value)


NOBODY: Final = -1
FIRST_OBJECT: Final = 10  # smaller refs are seats

NOWHERE: Final = 0
LIBRARY: Final = 1
HAND: Final = 2
BATTLEFIELD: Final = 4
GRAVEYARD: Final = 8
STACK: Final = 16
EXILE: Final = 32
COMMAND: Final = 64
OUTSIDE: Final = 128  # the sideboard, which is not a zone (400.11)
ANYWHERE: Final = 127
HIDDEN: Final = LIBRARY | HAND | OUTSIDE
ZONE_NAMES: Final = {
    LIBRARY: "library",
    HAND: "hand",
    BATTLEFIELD: "battlefield",
    GRAVEYARD: "graveyard",
    STACK: "stack",
    EXILE: "exile",
    COMMAND: "command",
    OUTSIDE: "sideboard",
}

WHITE: Final = 1
BLUE: Final = 2
BLACK: Final = 4
RED: Final = 8
GREEN: Final = 16
COLORLESS: Final = 32  # a type of mana, never a colour (106.1b)
ANY_COLOR: Final = 31
ANY_TYPE: Final = 63
COLOR_NAMES: Final = {WHITE: "white", BLUE: "blue", BLACK: "black", RED: "red", GREEN: "green"}
MANA_LETTERS: Final = {WHITE: "W", BLUE: "U", BLACK: "B", RED: "R", GREEN: "G", COLORLESS: "C"}

KINDRED: Final = 1
ENCHANTMENT: Final = 2
ARTIFACT: Final = 4
LAND: Final = 8
CREATURE: Final = 16
PLANESWALKER: Final = 32
BATTLE: Final = 64
INSTANT: Final = 128
SORCERY: Final = 256
PERMANENT: Final = ENCHANTMENT | ARTIFACT | LAND | CREATURE | PLANESWALKER | BATTLE
TYPE_NAMES: Final = {
    KINDRED: "Kindred",
    ENCHANTMENT: "Enchantment",
    ARTIFACT: "Artifact",
    LAND: "Land",
    CREATURE: "Creature",
    PLANESWALKER: "Planeswalker",
    BATTLE: "Battle",
    INSTANT: "Instant",
    SORCERY: "Sorcery",
}

BASIC: Final = 1
LEGENDARY: Final = 2
SNOW: Final = 4
WORLD: Final = 8
SUPERTYPE_NAMES: Final = {BASIC: "Basic", LEGENDARY: "Legendary", SNOW: "Snow", WORLD: "World"}

UNTAP: Final = 0
UPKEEP: Final = 1
DRAW: Final = 2
MAIN1: Final = 3
BEGIN_COMBAT: Final = 4
DECLARE_ATTACKERS: Final = 5
DECLARE_BLOCKERS: Final = 6
FIRST_DAMAGE: Final = 7
DAMAGE: Final = 8
END_COMBAT: Final = 9
MAIN2: Final = 10
END: Final = 11
CLEANUP: Final = 12
STEP_NAMES: Final = (
    "untap",
    "upkeep",
    "draw",
    "main1",
    "begin_combat",
    "declare_attackers",
    "declare_blockers",
    "first_damage",
    "damage",
    "end_combat",
    "main2",
    "end",
    "cleanup",
)


def names_in(mask: int, names: dict[int, str]) -> list[str]:
    """The names of the bits that are set, in the table's order."""
    return [name for bit, name in names.items() if mask & bit]


def bits_in(mask: int) -> list[int]:
    """Each bit that is set, as a mask of its own, lowest first."""
    return [1 << place for place in range(mask.bit_length()) if mask >> place & 1]
