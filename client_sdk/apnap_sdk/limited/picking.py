"""Choosing from a pack: the best card at first, and ever more the best for the likeliest deck."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Final

from apnap_protocol.views import Face
from apnap_sdk.limited.colors import BASIC_LANDS, CURVE, PAIRS, Rated, rated

_SPELLS: Final = 23
_SETTLED: Final = 22  # picks, after which a card of another colour is worth next to nothing
_BODIES: Final = 0.62  # of a deck's spells


def pick_card(pack: Sequence[Face], pool: Sequence[Face]) -> Face:
    """The card to take from `pack`, for one who has taken `pool`."""
    spells = sorted((c for c in map(rated, pool) if not c.land), key=lambda card: -card.rating)
    settled = min(1.0, len(pool) / _SETTLED)
    chances = _chances(spells, settled)
    likeliest = max(chances, key=chances.__getitem__)
    deck = [card for card in spells if likeliest in card.pairs and card.rating > 1.5][:_SPELLS]
    surest = max(sum(p for pair, p in chances.items() if color in pair) for color in BASIC_LANDS)

    def worth(face: Face) -> float:
        card = rated(face)
        if card.land:
            mends = sum(p for pair, p in chances.items() if set(pair) <= set(card.gives))
            return 1.6 * mends + card.rating / 2 - ("Basic" in face.supertypes)
        fit = min(1.0, sum(p for pair, p in chances.items() if pair in card.pairs) / surest)
        open_mind = 0.6 * (1 - settled) + 0.05
        return (card.rating + settled * _need(card, deck)) * (open_mind + (1 - open_mind) * fit)

    return max(pack, key=worth)


def _chances(spells: list[Rated], settled: float) -> dict[str, float]:
    """How likely each pair of colours is to be the deck's, given `spells`, best first."""
    strength = {
        pair: sum([max(0.0, card.rating - 1.2) for card in spells if pair in card.pairs][:_SPELLS])
        for pair in PAIRS
    }
    best, doubt = max(strength.values()), 5.0 - 3.0 * settled
    weights = {pair: math.exp((value - best) / doubt) for pair, value in strength.items()}
    total = sum(weights.values())
    return {pair: weight / total for pair, weight in weights.items()}


def _need(card: Rated, deck: list[Rated]) -> float:
    """What the deck so far lacks counts for more, and what it has too much of for less."""
    alike = sum(other.slot == card.slot for other in deck)
    need = -0.35 * max(0, alike + 1 - CURVE[card.slot])
    if card.body:
        need += 0.3 * (sum(other.body for other in deck) < _BODIES * len(deck))
        need += 0.3 * (card.slot in (2, 3) and alike < len(deck) / 5)
    return need
