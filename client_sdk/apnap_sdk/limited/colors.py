"""Which colours a card needs, and which a land gives."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Final

from apnap_protocol.views import Face
from apnap_sdk.limited.rating import is_body, mana_needed, rate

BASIC_LANDS: Final = {"W": "Plains", "U": "Island", "B": "Swamp", "R": "Mountain", "G": "Forest"}
PAIRS: Final = tuple(map("".join, combinations(BASIC_LANDS, 2)))
CURVE: Final = {1: 3, 2: 6, 3: 7, 4: 6, 5: 5, 6: 3}
"""The most spells that a deck wants at each cost. The last is for that cost or more."""


@dataclass(frozen=True)
class Rated:
    """`pips` has, for each symbol that not any land pays, the kinds of mana that do.

    `gives` are a land's colours, and `slot` is a spell's place in the `CURVE`.
    """

    name: str
    rating: float
    land: bool
    body: bool
    slot: int
    pips: tuple[str, ...]
    gives: str
    pairs: frozenset[str]

    def is_castable(self, colors: str) -> bool:
        return _pays(colors, self.pips)


def _pays(colors: str, pips: tuple[str, ...]) -> bool:
    return all(any(color in colors for color in pip) for pip in pips)


@lru_cache(maxsize=4096)
def rated(card: Face) -> Rated:
    symbols = [symbol.split("/") for symbol in re.findall(r"\{(.*?)\}", card.cost)]
    pips = tuple("".join(parts) for parts in symbols if all(part in "WUBRGCS" for part in parts))
    land = "Land" in card.types
    free = [a for a in card.abilities if land and a.kind == "mana" and not a.mana]
    made = "".join(gist.detail for a in free if len(a.pays) < 2 for gist in a.gists)
    return Rated(
        card.name,
        rate(card),
        land,
        is_body(card),
        max(1, min(max(CURVE), mana_needed(card))),
        pips,
        "".join(color for color in BASIC_LANDS if color in made),
        frozenset(pair for pair in PAIRS if _pays(pair, pips)),
    )
