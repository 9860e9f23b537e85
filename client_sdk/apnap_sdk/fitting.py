"""Whether a card or player fits the words of a gist."""

from __future__ import annotations

import operator
import re
from functools import lru_cache
from typing import Final

from apnap_protocol.views import NOBODY, Gist
from apnap_sdk.view import Card, Player

_COLORS: Final = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
_COMPARE: Final = {
    "less than": operator.lt,
    "at most": operator.le,
    "exactly": operator.eq,
    "at least": operator.ge,
    "greater than": operator.gt,
}
_STAT: Final = re.compile(rf"(power|toughness|mana value) ({'|'.join(_COMPARE)}) (-?\d+)")


@lru_cache(maxsize=4096)
def _zone(words: tuple[str, ...]) -> str:
    """Where the cards that the words mean are; nowhere, if they mean players."""
    if "player" in words:
        return ""
    return next((word[3:] for word in words if word.startswith("in ")), "battlefield")


def fits(gist: Gist, thing: Card | Player, source: Card | None = None) -> bool:
    """For an ability of the viewer's own. A test that the words cannot express passes."""
    for words in gist.fits:
        if isinstance(thing, Player):
            there = "player" in words and not thing.lost
        else:
            there = thing.zone == _zone(words)
        if there and all(_holds(word, thing, source) for word in words):
            return True
    return False


def _holds(word: str, thing: Card | Player, source: Card | None) -> bool:
    if word.startswith("!"):
        return not _holds(word[1:], thing, source)
    if word == "yours":
        return thing.mine
    if word == "?" or word.startswith("in ") or isinstance(thing, Player):
        return True
    face, raw = thing.face, thing.raw
    if word[0].isupper():
        return word in face.types or word in face.subtypes or word in face.supertypes
    if word.startswith("with "):
        return thing.has(word[5:])
    if word in _COLORS:
        return _COLORS[word] in face.colors
    if stat := _STAT.fullmatch(word):
        return bool(_COMPARE[stat[2]](getattr(thing, stat[1].replace(" ", "_")), int(stat[3])))
    ability, attacking = "Ability" in face.types, raw.attacking != NOBODY
    states = {
        "other": source is None or thing.id not in (source.id, source.raw.source),
        "ability": ability,
        "permanent": not (ability or "Instant" in face.types or "Sorcery" in face.types),
        "colorless": not face.colors,
        "colored": bool(face.colors),
        "spell": thing.zone == "stack" and not ability,
        "card": not (raw.token or ability),
        "token": raw.token,
        "commander": raw.commander,
        "tapped": raw.tapped,
        "face-down": raw.face_down,
        "attacking": attacking,
        "blocking": bool(raw.blocking),
        "blocked": raw.blocked,
        "unblocked": attacking and not raw.blocked,
    }
    return states.get(word, True)
