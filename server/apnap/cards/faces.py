"""What a card's printing says, worked out with no compiling: so of unsupported cards too."""

import re

from apnap.oracle.printed import PrintedCard, PrintedFace
from apnap_protocol.views import Face

COLORS = "WUBRG"
_SYMBOL = re.compile(r"\{([^}]*)\}")
_SUPERTYPES = frozenset({"Basic", "Legendary", "Ongoing", "Snow", "World"})  # 205.4a
_DEVOID = re.compile(r"^Devoid\b", re.MULTILINE)


def symbols(cost: str) -> list[str]:
    return _SYMBOL.findall(cost)


def _value(cost: str) -> int:
    """Rules 202.3e and 202.3f."""
    firsts = [symbol.partition("/")[0] for symbol in symbols(cost)]
    return sum(int(first) if first.isdecimal() else first in "WUBRGCS" for first in firsts)


def mana_value(card: PrintedCard) -> int:
    """Outside the stack, a split card has both halves' (709.4b), and any other its front's."""
    faces = card.faces if card.layout == "split" else card.faces[:1]
    return sum(_value(face.mana_cost) for face in faces)


def colors(face: PrintedFace) -> str:
    """Rule 202.2, with the abilities that define a colour."""
    if _DEVOID.search(face.text) or f"{face.name} is colorless" in face.text:
        return ""
    if f"{face.name} is all colors" in face.text:
        return COLORS
    return "".join(c for c in COLORS if c in face.mana_cost or c in face.color_indicator)


def number(printed: str) -> int | None:
    """Of a power, toughness or loyalty. A star counts as 0."""
    if not printed:
        return None
    digits = re.match(r"[+-]?\d+", printed)
    return int(digits[0]) if digits else 0


def shown(face: PrintedFace) -> Face:
    """As the table would show it, but with no key and no summary of its abilities."""
    left, _, subtypes = face.type_line.partition("—")
    power, toughness = (None if "*" in x else number(x) for x in (face.power, face.toughness))
    return Face(
        0,
        face.name,
        face.mana_cost,
        _value(face.mana_cost),
        colors(face),
        tuple(word for word in left.split() if word in _SUPERTYPES),
        tuple(word for word in left.split() if word not in _SUPERTYPES),
        tuple(subtypes.split()),
        face.text,
        power=power,
        toughness=toughness,
        image=face.image,
        loyalty=number(face.loyalty or face.defense) or 0,
    )
