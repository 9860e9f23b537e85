"""Which of a player's one-mana sources an automatic payment taps first."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANY_COLOR, COLOR_NAMES, CREATURE, LAND

_EVERY_COLOR: Final = dict.fromkeys(COLOR_NAMES, 1)


def tapping_order(game: Game, seat: int, sources: list[tuple[Obj, int, int]]) -> list[int]:
    """Places in `sources`, the least missed first. Each is an object, its mana and its tier."""
    wanted = _wanted(game, seat)
    left: dict[int, int] = {}
    ranked: list[tuple[int, int, int, int, int]] = []
    for place in range(len(sources) - 1, -1, -1):
        obj, mask, tier = sources[place]
        chars, colors, demand = obj.chars, mask & ANY_COLOR, 0
        spare = left.get(colors, 0)  # others like it that would stay untapped
        left[colors] = spare + 1
        busy = int(bool(chars.kit.activated) or not chars.types & LAND)
        busy += int(bool(chars.types & CREATURE))
        for pip, count in wanted.items():
            if pip & colors:
                demand += count
        ranked.append((tier, busy, demand * 4 // (1 + spare), colors.bit_count(), place))
    ranked.sort()
    return [rank[4] for rank in ranked]


def _wanted(game: Game, seat: int) -> dict[int, int]:
    """The colours to keep open: those in the hand's costs.

    That hints at the hand, so a player who has chosen to give nothing away keeps all alike open.
    """
    player = game.players[seat]
    if player.full_control and game.observer is None:
        return _EVERY_COLOR
    wanted: dict[int, int] = {}
    for card in player.hand:
        cost = card.chars.face.cost
        for pip in cost.pips if cost is not None else ():
            wanted[pip & ANY_COLOR] = wanted.get(pip & ANY_COLOR, 0) + 1
    return wanted
