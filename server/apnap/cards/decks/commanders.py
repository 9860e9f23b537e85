"""Which cards may lead a Commander deck, and what they allow in it (903.3 to 903.5, 702.124)."""

import re
from collections.abc import Iterator, Sequence

from apnap.cards.records import Record

_CREATURE_ELSEWHERE = re.compile(r"isn't on the battlefield, it's a [^.]*creature")
_CHOSEN_COLOR = "is your commander, choose a color before the game begins"  # 903.4b


def _abilities(card: Record) -> set[str]:
    """Its front face's lines, and each keyword of a line that lists several."""
    lines = card.rules_text(faces=1).lower().splitlines()
    return {part.strip() for line in lines for part in (line, *line.split(","))}


def _types(card: Record) -> set[str]:
    return set(card.printed.faces[0].type_line.split())


def can_command(card: Record) -> bool:
    """Rule 903.3."""
    front, types = card.printed.faces[0], _types(card)
    if "can be your commander" in front.text or "spell commander" in _abilities(card):
        return True
    crewed = "Vehicle" in types or ("Spacecraft" in types and bool(front.power))
    creature = "Creature" in types or bool(_CREATURE_ELSEWHERE.search(front.text))
    return "Legendary" in types and (creature or crewed)


def is_companion(card: Record) -> bool:
    """Rule 702.139a."""
    return any(line.startswith("companion —") for line in _abilities(card))


def _invites(card: Record, other: Record) -> bool:
    """Whether a partner ability of `card` lets `other` be the second commander."""
    mine, theirs = _abilities(card), _abilities(other)
    if "choose a background" in mine and {"Legendary", "Background"} <= _types(other):
        return True
    if not can_command(other):
        return False
    if "doctor's companion" in mine:
        if other.printed.faces[0].type_line.endswith("— Time Lord Doctor"):
            return True
    if f"partner with {other.printed.faces[0].name.lower()}" in mine:
        return f"partner with {card.printed.faces[0].name.lower()}" in theirs
    shared = mine & theirs
    return any(each in ("partner", "friends forever") or "partner—" in each for each in shared)


def commander_problems(commanders: Sequence[Record]) -> Iterator[str]:
    if len(commanders) > 2:
        yield f"a deck has one commander, or two partners, not {len(commanders)}"
    elif len(commanders) == 2:
        pairs = (commanders, commanders[::-1])
        if not any(can_command(one) and _invites(one, other) for one, other in pairs):
            yield f"{commanders[0].name} and {commanders[1].name} cannot be commanders together"
    elif commanders and not can_command(commanders[0]):
        yield f"{commanders[0].name} cannot be a commander"


def identity_problems(commanders: Sequence[Record], cards: Sequence[Record]) -> Iterator[str]:
    """Rule 903.5c."""
    allowed = {color for card in commanders for color in card.printed.identity}
    used = "".join(card.printed.identity for card in cards)
    for card in commanders:
        if _CHOSEN_COLOR in card.printed.faces[0].text:
            allowed.add(max((c for c in "WUBRG" if c not in allowed), key=used.count, default="W"))
    identity = "".join(color for color in "WUBRG" if color in allowed) or "colorless"
    for card in cards:
        if not allowed.issuperset(card.printed.identity):
            outside = f"is outside the commander's color identity ({identity})"
            yield f"{card.name} ({card.printed.identity}) {outside}"
