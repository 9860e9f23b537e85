"""Forty cards from a pool: the best two colours, a curve, and lands to match."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from typing import Final

from apnap_protocol.views import Face
from apnap_sdk.limited.colors import BASIC_LANDS, CURVE, PAIRS, Rated, rated

DECK_SIZE: Final = 40
_SPELLS, _FEWEST_LANDS = 23, 15
_BODIES: Final = 14
_THIRD_COLOR, _EACH_SYMBOL = 6.5, 0.6
"""What a third colour must add to the ratings to be worth its lands, and more for each symbol."""
_CHEAP: Final = 10  # spells of mana value 3 or less
_CHOICES: Final = (*PAIRS, *map("".join, combinations(BASIC_LANDS, 3)))


def build_deck(pool: Sequence[Face]) -> dict[str, int]:
    """The main deck, by name, with its basic lands."""
    cards = [rated(face) for face in pool]
    spells = [card for card in cards if not card.land]
    _, chosen = max((_spells_in(colors, spells) for colors in _CHOICES), key=lambda best: best[0])
    return _with_lands(chosen, cards)


def add_lands(chosen: Sequence[Face], pool: Sequence[Face]) -> dict[str, int]:
    """The spells among `chosen`, and a mana base for them that makes at least forty cards."""
    spells = [card for card in map(rated, chosen) if not card.land]
    return _with_lands(spells, [rated(face) for face in pool])


def _spells_in(colors: str, spells: list[Rated]) -> tuple[float, list[Rated]]:
    """The best deck of these colours, and how good it is."""
    left = [card for card in spells if card.is_castable(colors)]
    chosen: list[Rated] = []
    slots = Counter[int]()
    total, bodies = 0.0, 0

    def worth(card: Rated) -> float:
        crowded = 0.4 * max(0, slots[card.slot] + 1 - CURVE[card.slot])
        early = 0.3 * (card.slot == 2 and slots[2] < 4)
        cheap = 0.3 * (card.slot <= 3 and slots[1] + slots[2] + slots[3] < _CHEAP)
        return (
            card.rating - crowded + cheap + (early + 0.3 * (bodies < _BODIES) if card.body else 0)
        )

    while left and len(chosen) < _SPELLS + _is_cheap(chosen):
        best = max(left, key=worth)
        total += worth(best) + (0.5 if len(chosen) < _SPELLS else -2.0)  # against one more land
        left.remove(best)
        chosen.append(best)
        slots[best.slot] += 1
        bodies += best.body
    if len(colors) > 2:
        pips = [pip for card in chosen for pip in card.pips]
        total -= _THIRD_COLOR + _EACH_SYMBOL * min(map(pips.count, colors))
    return total, chosen


def _is_cheap(spells: list[Rated]) -> bool:
    """Whether sixteen lands will do."""
    return sum(card.slot for card in spells) < 2.9 * len(spells)


def _with_lands(spells: list[Rated], pool: list[Rated]) -> dict[str, int]:
    needs = _needs(spells)
    count = max(DECK_SIZE - len(spells), _FEWEST_LANDS, round(len(spells) * 0.62))
    duals = [card for card in pool if len(needs.keys() & set(card.gives)) > 1][: count // 2]
    sources = Counter(color for land in duals for color in land.gives)
    main = Counter(card.name for card in spells + duals)
    for _ in range(count - len(duals)):
        color = max(needs, key=lambda color: needs[color] / (sources[color] + 0.5))
        sources[color] += 1
        main[BASIC_LANDS[color]] += 1
    return dict(main)


def _needs(spells: list[Rated]) -> dict[str, float]:
    """Each colour's share of the lands. A second colour gets more than its symbols alone would."""
    pips = [pip for card in spells for pip in card.pips]
    counts = Counter(pip for pip in pips if pip in BASIC_LANDS)
    for pip in pips:
        if len(pip) > 1 and (colors := [color for color in pip if color in BASIC_LANDS]):
            counts[max(colors, key=counts.__getitem__)] += 1  # a hybrid symbol
    return {color: count**0.5 for color, count in counts.items()} or {"W": 1.0}
