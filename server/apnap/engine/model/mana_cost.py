"""Mana costs (107.4, 202)."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from apnap.engine.model.node import Node
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE, MANA_LETTERS, names_in

# A pip is the mask of mana that can pay it, plus flags. Mana pays a pip if their masks meet.
SNOW_MANA: Final = 64
GENERIC: Final = 128
PHYREXIAN: Final = 256  # or 2 life
OR_TWO: Final = 512  # or {2}
FLOORED: Final = PHYREXIAN | 1024  # or 2 life and {1}, where a floor needs the mana either way

_BITS: Final = {letter: bit for bit, letter in MANA_LETTERS.items()} | {
    "S": SNOW_MANA,
    "P": PHYREXIAN,
    "2": OR_TWO,
}
_COST: Final = re.compile(r"(\{(\d+|X|S|[WUBRGC]|[WUBRGC2]/[WUBRG]|[WUBRG](/[WUBRG])?/P)\})*")


@dataclass(frozen=True)
class ManaCost(Node):
    """`pips` holds a mask for each symbol that is not generic, and `x` counts the {X} symbols."""

    generic: int = 0
    pips: tuple[int, ...] = ()
    x: int = 0

    def value(self, x: int = 0) -> int:
        """Mana value (202.3)."""
        return self.generic + self.x * x + sum([2 if pip & OR_TWO else 1 for pip in self.pips])

    def colors(self) -> int:
        mask = 0
        for pip in self.pips:
            mask |= pip
        return mask & ANY_COLOR

    def plus(self, other: ManaCost) -> ManaCost:
        if not (other.generic or other.pips or other.x):  # making a node takes a while
            return self
        return ManaCost(self.generic + other.generic, self.pips + other.pips, self.x + other.x)

    def minus(self, other: ManaCost, *, spill: bool = True) -> ManaCost:
        """Rule 118.7. With `spill`, coloured mana that finds no symbol reduces generic mana."""
        pips, generic = sorted(self.pips, key=int.bit_count), self.generic - other.generic
        for pip in other.pips:
            fitting = [own for own in pips if own & pip & ANY_TYPE]
            if fitting:
                pips.remove(fitting[0])
            elif spill:
                generic -= 1
        for pip in [pip for pip in pips if pip & OR_TWO]:
            if generic < 0:  # 601.2b: it is announced as {2}, and then reduced
                pips.remove(pip)
                generic += 2
        return ManaCost(max(0, generic), tuple(pips), self.x)

    def times(self, count: int) -> ManaCost:
        if count == 1:
            return self
        return ManaCost(self.generic * count, self.pips * count, self.x * count)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        number = f"{{{self.generic}}}" if self.generic or not (self.pips or self.x) else ""
        return "{X}" * self.x + number + "".join([pip_text(pip) for pip in self.pips])


FREE: Final = ManaCost()


def pip_text(pip: int) -> str:
    if pip & ANY_TYPE == ANY_TYPE:
        return "{1}"  # any mana may be spent on it (609.4b)
    letters = names_in(pip, MANA_LETTERS)
    if "".join(letters) in ("WR", "WG", "UG") or letters[1:] == ["C"]:
        letters.reverse()  # printed clockwise round the colour wheel, colourless first
    parts = (["2"] if pip & OR_TWO else []) + letters + (["P"] if pip & PHYREXIAN else [])
    return "{S}" if pip & SNOW_MANA else "{" + "/".join(parts) + "}"


def mana_cost(text: str) -> ManaCost:
    """Read symbols such as `{X}{2}{G/U}`; raises ValueError for anything else."""
    if not text or not _COST.fullmatch(text):
        raise ValueError(f"not a mana cost: {text}")
    symbols = text[1:-1].split("}{")
    pips = [
        sum([_BITS[part] for part in symbol.split("/")])
        for symbol in symbols
        if not symbol.isdigit() and symbol != "X"
    ]
    generic = sum([int(symbol) for symbol in symbols if symbol.isdigit()])
    return ManaCost(generic, tuple(pips), symbols.count("X"))
