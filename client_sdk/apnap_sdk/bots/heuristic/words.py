"""The words of a gist and the symbols of a cost, read once into what is quick to test."""

from __future__ import annotations

import re
from typing import Final

ANYONES: Final = 0
OWN: Final = 1
OTHERS: Final = 2
TARGETS: Final = 3
_SIDES: Final = {"yours": OWN, "!yours": OTHERS, "target's": TARGETS}

ABILITY: Final = 1
SPELL: Final = 2
CARD: Final = 4
TOKEN: Final = 8
COMMANDER: Final = 16
TAPPED: Final = 32
FACE_DOWN: Final = 64
ATTACKING: Final = 128
BLOCKING: Final = 256
BLOCKED: Final = 512
UNBLOCKED: Final = 1024
_STATES: Final = {
    "ability": ABILITY,
    "spell": SPELL,
    "card": CARD,
    "token": TOKEN,
    "commander": COMMANDER,
    "tapped": TAPPED,
    "face-down": FACE_DOWN,
    "attacking": ATTACKING,
    "blocking": BLOCKING,
    "blocked": BLOCKED,
    "unblocked": UNBLOCKED,
}

MANA: Final = {"W": 1, "U": 2, "B": 4, "R": 8, "G": 16, "C": 32}
ANY_COLOR: Final = 31
ANY_MANA: Final = 63
COLORS: Final = {"white": "W", "blue": "U", "black": "B", "red": "R", "green": "G"}
LAND_TYPES: Final = {"Plains": 1, "Island": 2, "Swamp": 4, "Mountain": 8, "Forest": 16}

_OF_A_FACE: Final = frozenset([*COLORS, "colorless", "colored", "permanent"])
_BOUND: Final = re.compile(r"(power|toughness|mana value) (\D+) (-?\d+|[X#?])")
_SYMBOL: Final = re.compile(r"\{([^}]+)\}")


class Bound:
    """A limit on a number. `by` is "X", "#" for a count, "?", or "" where `number` gives it."""

    def __init__(self, stat: str, comparison: str, limit: str, negated: bool) -> None:
        self.stat = stat
        self.by = limit if limit in "X#?" else ""
        self.number = 0 if self.by else int(limit)
        self.below = (comparison in ("less than", "at most")) != negated
        self.equal = (comparison in ("at most", "exactly", "at least")) != negated
        self.above = (comparison in ("at least", "greater than")) != negated

    def allows(self, value: int, limit: int) -> bool:
        return self.below if value < limit else self.above if value > limit else self.equal


class Fit:
    """One alternative of a gist's `fits`. Players are in no `zone`."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self.zone = "" if "player" in words else "battlefield"
        self.side = ANYONES
        self.has: list[str] = []
        self.lacks: list[str] = []
        self.states = 0
        self.barred = 0
        self.bounds: list[Bound] = []
        self.other = "other" in words
        self.cause = "cause" in words
        self.unsure = "?" in words
        for word in words:
            self._read(word)

    def _read(self, word: str) -> None:
        negated, bare = word.startswith("!"), word.removeprefix("!")
        bound = _BOUND.fullmatch(bare)
        if word in _SIDES:
            self.side = _SIDES[word]
        elif word.startswith("in "):
            self.zone = word[3:]
        elif bare in _STATES and negated:
            self.barred |= _STATES[bare]
        elif bare in _STATES:
            self.states |= _STATES[bare]
        elif bound is not None:
            self.bounds.append(Bound(bound[1], bound[2], bound[3], negated))
        elif bare[:1].isupper() or bare.startswith("with ") or bare in _OF_A_FACE:
            (self.lacks if negated else self.has).append(bare)

    def suits(self, words: frozenset[str]) -> bool:
        """As far as a face can tell."""
        for word in self.has:
            if word not in words:
                return False
        for word in self.lacks:  # noqa: SIM110 - quicker than all() in pure Python
            if word in words:
                return False
        return True


def read_fits(fits: tuple[tuple[str, ...], ...]) -> list[Fit]:
    return [Fit(words) for words in fits]


def mask_of(letters: str) -> int:
    mask = 0
    for letter in letters:
        mask |= MANA.get(letter, 0)
    return mask


class Price:
    """A mana cost: its `total` without X, and a mask of types for each of its `pips`."""

    def __init__(self, text: str) -> None:
        self.total = 0
        self.xs = 0
        self.pips: list[int] = []
        self.phyrexian: list[int] = []  # left out of the rest, since life will do
        for symbol in _SYMBOL.findall(text):
            if symbol.isdigit():
                self.total += int(symbol)
            elif symbol == "X":
                self.xs += 1
            elif "P" in symbol:
                self.phyrexian.append(mask_of(symbol))
            elif mask_of(symbol):
                self.total += 1
                self.pips.append(mask_of(symbol))
            elif symbol == "S":
                self.total += 1


def covers(sources: list[int], pips: list[int]) -> bool:
    """Whether each pip can have a source, if it takes the one with the fewest other uses."""
    used = 0
    for pip in pips:
        best, fewest = -1, 99
        for place in range(min(len(sources), 30)):
            mask = sources[place]
            if mask & pip and not used >> place & 1 and _TYPES_IN[mask] < fewest:
                best, fewest = place, _TYPES_IN[mask]
        if best < 0:
            return False
        used |= 1 << best
    return True


_TYPES_IN: Final = [mask.bit_count() for mask in range(ANY_MANA + 1)]
