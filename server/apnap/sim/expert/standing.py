"""How a position stands for the viewer.

The weights are in log-odds of winning. They follow a logistic regression over the heuristic's
mirror matches with tournament lists, rounded, and raised where it undervalued what it plays badly.
"""

from __future__ import annotations

from math import log, sqrt
from typing import Final

from apnap_sdk.bots.heuristic.board import Board, Side
from apnap_sdk.bots.heuristic.fighting import CANT_ATTACK, STAYS_TAPPED, can_block
from apnap_sdk.bots.heuristic.skills import DRAWN
from apnap_sdk.bots.heuristic.worth import fighter_of, in_graveyard, want, worth

LOST: Final = -1.2
"""A win is its negative, and any game that goes on lies between -1 and 1."""


def standing(board: Board) -> float:
    """Against several opponents, the strongest counts for half and their mean for the rest."""
    me = board.me
    if me.lost or not board.foes:
        return LOST if me.lost else -LOST
    own = _strength(board, me)
    for card in board.hand:  # less the mana that it has yet to cost, or putting it off would pay
        own += 0.03 * (want(board, card) - DRAWN) - 0.012 * min(card.profile.cheapest, 5)
    leads = [own + _clock(me, foe) - _strength(board, foe) - _clock(foe, me) for foe in board.foes]
    odds = (min(leads) + sum(leads) / len(leads)) / 2 + 0.7 * (len(board.sides) - len(leads))
    odds -= 0.7
    return odds / (2 + abs(odds))


def _strength(board: Board, side: Side) -> float:
    creatures, others, mana = 0.0, 0.0, 0
    for piece in side.permanents:
        profile = piece.profile
        lasting = bool(profile.makes) and not profile.tapping[0].spent
        if profile.is_creature:
            creatures += max(0.0, fighter_of(piece).worth)
        elif lasting or profile.is_land:
            others += 1.5 * (profile.standing + profile.stored)
        else:
            others += worth(board, piece) + 2.0 * (not piece.is_token())
        if lasting or profile.fetches:
            mana += max(1, profile.yields)
    for card in board.zone("graveyard"):
        others += in_graveyard(card) if card.seat == side.seat else 0.0
    value = 0.04 * creatures + 0.12 * sqrt(creatures) + 0.045 * others + 1.1 * log(1 + mana)
    value += 0.19 * min(side.hand_size, 7) + 0.8 * log(1 + _life(side)) + 0.6 * side.is_crowned()
    return value - 40 / (4 + side.library_size)


def _life(side: Side) -> int:
    """Or what poison or one commander's damage leaves, if that is less (704.5c, 704.6c)."""
    life, poison = side.life, side.counted("poison")
    if poison:
        life = min(life, 20 - 2 * poison)
    for damage in side.raw.commander_damage.values():
        life = min(life, 2 * (21 - damage))
    return max(1, life)


def _clock(side: Side, foe: Side) -> float:
    """For the share of the opponent's life that one attack could take."""
    guards = [fighter_of(one) for one in foe.creatures[:24]]
    power, free = 0, 0
    for piece in side.creatures:
        one = fighter_of(piece)
        if not one.traits & (CANT_ATTACK | STAYS_TAPPED):
            power += one.unblocked
            free += 0 if any(can_block(guard, one) for guard in guards) else one.unblocked
    life = _life(foe)
    return 1.3 * min(1.0, power / life) + 0.6 * min(1.0, free / life)
