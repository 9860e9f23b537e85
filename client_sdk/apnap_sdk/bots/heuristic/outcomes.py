"""What one verb, done to one thing, is worth."""

from __future__ import annotations

import re
from typing import Final

from apnap_sdk.bots.heuristic.board import UNKNOWN, Board, Piece, Scope, Side
from apnap_sdk.bots.heuristic.fighting import (
    CANT_ATTACK,
    DEADLY,
    FLYING,
    HASTE,
    HEXPROOF,
    INDESTRUCTIBLE,
    STAYS_TAPPED,
    UNBLOCKABLE,
    UNCOUNTERABLE,
    Fighter,
    can_block,
    freedom,
    gifts,
    life_worth,
    traits_of,
)
from apnap_sdk.bots.heuristic.skills import DRAWN, Act, token_worth
from apnap_sdk.bots.heuristic.worth import (
    absence,
    combat_change,
    combat_value,
    fighter_of,
    in_graveyard,
    is_doomed,
    parting_with,
    rating,
    reach,
    threat,
    want,
    worth,
)

_FOR_EACH: Final = {
    "scry": 0.4,
    "add mana": 0.0,
    "choose": 0.0,
    "look": 0.0,
    "pay": -0.3,
    "amass": 2.0,
    "extra turns": 9.0,
    "skip next": -4.0,
}
_ONCE: Final = {
    "win game": DEADLY,
    "lose game": -DEADLY,
    "crown": 6.0,
    "get emblem": 6.0,
    "cascade": 4.0,
    "dig until": -0.5,
    "choose word": 0.0,
    "pay any amount": 0.0,
    "flip coins": 0.0,
    "exert self": -0.3,
    "ninjutsu": -1.5,
}
_SHARES: Final = {
    "to graveyard": -1.0,
    "to library": -0.85,
    "lose abilities": -0.2,
    "turn face down": -0.3,
    "freeze": -0.2,
    "transform": 0.4,
    "choose": 0.0,
    "become copy": 0.0,
    "add types": 0.0,
    "set colors": 0.0,
    "tap or untap": -0.02,
}
"""Of a permanent's worth."""
_SIZE: Final = re.compile(r"([+-]\d+)/([+-]\d+)")


def for_player(board: Board, act: Act, side: Side, amount: int, from_hand: bool) -> float:
    """How good it is for that player. Burn `from_hand` counts on the rest of the hand's."""
    verb, mine = act.verb, side is board.me
    if verb == "damage" or verb == "lose life" or verb == "bite":
        if mine or side.life <= amount:
            return -life_worth(side.life, amount)
        rest = side.life - max(0, reach(board) - amount * from_hand)
        return -min(9.0, 0.75 * life_worth(max(rest, 1), amount))
    if verb == "draw":
        if side.library_size < amount + 2:
            return -30.0
        room = max(1, min(amount, 9 - side.hand_size))
        return (DRAWN * min(amount, room) + 0.8 * max(0, amount - room)) * appetite(side)
    if verb == "create":
        return token_worth(act) * amount
    if verb == "gain life":
        return 0.7 * life_worth(max(side.life, 1) + amount, amount)
    if verb == "discard":
        return -0.9 * DRAWN * min(act.most or max(amount, 1), side.hand_size)
    if verb == "counters":
        if side.counted(act.detail) + amount < 0:
            return -DEADLY
        return amount * (-1.5 if act.detail == "poison" else 0.4)
    if verb == "mill":
        left = side.library_size - amount
        return -25.0 if left <= 0 else amount * (0.1 if left > 20 else -3.0 / left)
    if act.fogs():
        return fog(board) if mine else 0.0
    if verb in _ONCE:
        return _ONCE[verb]
    if verb in _FOR_EACH:
        return _FOR_EACH[verb] * min(amount, 3)
    if verb == "rule" and act.detail.startswith("can't"):
        return -0.2
    return 0.2 if act.brief else 1.5


def fog(board: Board) -> float:
    """What the combat under way would cost the viewer."""
    if board.crowded or not board.fighting:
        return 0.0
    return max(0.0, -combat_value(board, []))


def appetite(side: Side) -> float:
    """How much of their worth cards from the library have, which is less as it runs out."""
    return max(0.0, min(1.0, (side.library_size - 6) / 12))


def giving_up(scope: Scope, act: Act, count: int, loots: bool) -> float | None:
    """What a player loses by the cheapest sacrifices or discards. None if there are too few."""
    board = scope.board
    pieces = [thing for thing in scope.find(act.of) if isinstance(thing, Piece)]
    if act.verb == "sacrifice":
        costs = [sacrifice_cost(board, piece) for piece in pieces]
    else:
        costs = [parting_with(board, card) for card in (pieces if act.of else board.hand)]
        costs += [DRAWN] * count * (loots and not act.optional)
    costs.sort()
    return sum(costs[:count], 0.0) if costs else None


def sacrifice_cost(board: Board, piece: Piece) -> float:
    """Little, if it is about to be lost anyway or leaves something behind."""
    value = 0.1 if is_doomed(board, piece) else worth(board, piece) - absence(board, piece)
    if piece.profile.is_land and piece.tapped:
        value -= 0.3
    return value - 0.8 * sum([skill.rough for skill in piece.profile.parting], 0.0)


def for_card(board: Board, act: Act, card: Piece, own: bool) -> float:
    """For the actor, of something that is not on the battlefield."""
    verb, side = act.verb, 1.0 if own else -1.0
    if card.zone == "stack":
        if verb == "choose" or (verb == "counter" and card.traits & UNCOUNTERABLE):
            return 0.0
        value = _spell_worth(board, card)
        if verb.startswith("copy"):
            return value
        return -side * value * (0.5 if verb == "to hand" else 1.0)
    if verb == "cast now" or act.detail in ("may play", "flashback"):
        return 0.8 * rating(board, card)
    if card.zone == "hand":
        if verb in ("reveal", "look", "choose"):
            return 0.0
        cost = parting_with(board, card) if verb == "discard" else want(board, card)
        return -side * cost * (0.45 if verb == "to library" else 1.0)
    if verb == "to hand":
        return side * want(board, card)
    if verb == "to library":
        return 0.1 * side * rating(board, card)
    return 0.0 if verb == "choose" else -side * in_graveyard(card)


def _spell_worth(board: Board, spell: Piece) -> float:
    """To its controller, if it resolves."""
    profile = spell.profile
    if any(spell.id in other.raw.targets and other.seat != spell.seat for other in board.stack):
        return 0.0  # it has been answered
    if not (profile.is_spell or profile.is_ability):
        return worth(board, spell) + max(0.0, profile.arrives)
    value = 0.8 * profile.rough + 0.3 * profile.mana_value
    for ref in spell.raw.targets:
        victim = board.thing(ref)
        if victim is None or victim.seat == spell.seat:
            continue
        if isinstance(victim, Side):
            value = max(value, life_worth(victim.life, profile.burn))
        elif isinstance(victim, Piece) and victim.zone == "stack":
            value = rating(board, victim) + 0.4 * victim.profile.mana_value
        elif isinstance(victim, Piece) and is_doomed(board, victim):
            value = worth(board, victim)
    return value


def theft(board: Board, act: Act, piece: Piece) -> float:
    if not act.brief:
        return 2 * worth(board, piece)
    if not (board.my_turn and board.step == "main1"):
        return 0.0
    foe = board.sides[piece.seat]
    ready = [one.power for one in board.me.creatures if one.is_ready()]
    guards = sum([not one.tapped and one is not piece for one in foe.creatures])
    return life_worth(foe.life, sum(sorted([piece.power, *ready], reverse=True)[guards:]))


def for_permanent(scope: Scope, act: Act, piece: Piece, amount: int, toughness: int) -> float:
    """How good it is for the permanent's controller."""
    board, verb = scope.board, act.verb
    if verb == "damage" or verb == "bite" or verb == "fight":
        return _harm(board, piece, amount)
    if verb == "destroy" and piece.traits & INDESTRUCTIBLE:
        return 0.0
    if verb == "destroy" or verb == "sacrifice":
        return -sacrifice_cost(board, piece) - _in_the_way(board, piece)
    if verb in ("to hand", "return", "flicker") and not piece.is_token():
        return absence(board, piece) - _in_the_way(board, piece) * (verb != "flicker")
    if verb in ("exile", "to hand", "return", "flicker"):
        return absence(board, piece) - worth(board, piece) - _in_the_way(board, piece)
    if verb in _SHARES:
        return _SHARES[verb] * worth(board, piece) * (0.1 if act.brief else 1.0)
    if verb == "counters":
        return _counters(board, act, piece, amount)
    if verb == "pump":
        return _growth(piece, amount, toughness)
    if verb == "set stats" and piece.profile.is_creature:
        change = _growth(piece, amount - piece.power, toughness - piece.toughness)
        return change * (0.2 if act.brief else 1.0)
    if verb == "fighter":
        return 0.05 * (piece.power + piece.toughness)
    if verb == "animate":
        return _animation(scope, act, piece)
    if verb == "grant":
        trait = traits_of([act.detail])
        return gifts(trait & ~piece.traits) if trait else 0.6
    if verb == "equip":
        return _equipping(scope, piece)
    if verb in ("tap", "untap", "rule"):
        return _hindrance(board, act, piece)
    if verb in ("regenerate", "prevent", "replace", "phase out"):
        value = worth(board, piece)
        return value if is_doomed(board, piece) or absence(board, piece) > value / 2 else 0.0
    return 0.0 if act.brief else 0.5


def _in_the_way(board: Board, piece: Piece) -> float:
    """What an opponent's creature costs the viewer beyond its worth, as things stand."""
    if piece.seat == board.seat or not piece.profile.is_creature:
        return 0.0
    side, fighter = board.sides[piece.seat], fighter_of(piece)
    value = 0.0
    if board.my_turn and board.step == "main1" and not piece.tapped:
        if side.gap == UNKNOWN:
            ready = sorted([one.power for one in board.me.creatures if one.is_ready()])[::-1]
            guards = sum([not one.tapped for one in side.creatures])
            before = life_worth(side.life, sum(ready[guards:]))
            side.gap = life_worth(side.life, sum(ready[guards - 1 :])) - before
        value += 0.5 * side.gap
    if not fighter.traits & CANT_ATTACK and not board.fighting:
        value += min(6.0, 0.5 * life_worth(board.me.life, fighter.unblocked)) - 0.2 * fighter.power
    return value


def _harm(board: Board, piece: Piece, amount: int) -> float:
    if not piece.profile.is_creature:
        loyalty = piece.counted("loyalty")
        return -worth(board, piece) if amount >= loyalty > 0 else -0.7 * amount
    fighter = fighter_of(piece)
    if amount >= fighter.toughness and amount > 0 and not piece.traits & INDESTRUCTIBLE:
        return -sacrifice_cost(board, piece) - _in_the_way(board, piece)
    value = -0.02 * amount
    if board.fighting and piece.is_fighting():
        hurt = fighter.changed(0, -min(amount, fighter.toughness - 1), 0)
        change = combat_change(board, [hurt])
        value += change if piece.seat == board.seat else -change
    return value


def _counters(board: Board, act: Act, piece: Piece, amount: int) -> float:
    size = _SIZE.fullmatch(act.detail)
    if size is not None:
        power, toughness = amount * int(size[1]), amount * int(size[2])
        value = _growth(piece, power, toughness)
        if board.fighting and piece.is_fighting() and power > 0:
            change = combat_change(board, [fighter_of(piece).changed(power, toughness, 0)])
            value += change if piece.seat == board.seat else -change
        return value
    if act.detail == "stun":
        return -0.2 * worth(board, piece) * min(amount, 2)
    if act.detail == "shield":
        return 0.4 * worth(board, piece) * amount
    return 0.8 * amount if act.detail == "loyalty" else 0.3


def _growth(piece: Piece, power: int, toughness: int) -> float:
    if not piece.profile.is_creature:
        return 1.2 * max(power, 0) * piece.profile.is_land  # it is being animated too
    fighter = fighter_of(piece)
    if fighter.toughness + toughness <= 0:
        return -fighter.worth
    able = 0.2 if fighter.traits & (CANT_ATTACK | STAYS_TAPPED) else 1.0
    best = 0.03 * fighter.worth + 0.3 * gifts(fighter.traits) + 0.1 * piece.is_ready()
    change = 0.9 * max(power, -piece.power) + 0.6 * toughness
    return (change + (best if power + toughness > 0 else -best)) * able


def _animation(scope: Scope, act: Act, piece: Piece) -> float:
    """Becoming a creature for a turn is worth an attack that nothing untapped could punish."""
    board, profile = scope.board, piece.profile
    if profile.is_creature:
        return 0.0
    if not act.brief:
        return 1.0 + 0.3 * (not piece.tapped)
    if piece.tapped or not (board.my_turn and board.step == "main1"):
        return 0.0
    power, toughness = profile.power, profile.toughness
    for skill in profile.skills:
        for size in skill.acts:
            if size.verb == "set stats" and size.on == "self":
                power, toughness = size.amount, size.toughness
        if profile.is_land and skill.does("animate") and board.mana() <= skill.mana:
            return 0.0  # it would be tapped to pay for itself
    guards = [one.power for foe in board.foes for one in foe.creatures if not one.tapped]
    return 0.7 * power if max(guards, default=0) < toughness else 0.0


def _equipping(scope: Scope, piece: Piece) -> float:
    board, source = scope.board, scope.source
    host = board.piece(source.raw.attached_to) if source is not None else None
    attacks = piece.is_ready() and not piece.traits & CANT_ATTACK
    if host is None:
        return 1.8 + 0.05 * worth(board, piece) + 0.3 * gifts(piece.traits) + attacks
    # The host's worth includes the Equipment, so it moves only to a far better creature.
    return 0.5 * (worth(board, piece) - worth(board, host) - 1)


def _hindrance(board: Board, act: Act, piece: Piece) -> float:
    verb, value, creature = act.verb, worth(board, piece), piece.profile.is_creature
    if verb == "untap":
        stuck = any(a.detail == "doesn't untap" for s in piece.profile.skills for a in s.acts)
        return 0.15 * value * piece.tapped * (2.0 if stuck else 0.0 if board.my_turn else 0.6)
    trait = traits_of([act.detail]) & ~piece.traits
    if verb == "rule" and not act.brief:
        lost = freedom(piece.traits) - freedom(piece.traits | trait)
        return gifts(trait) - (0.2 if act.detail == "goaded" else lost) * value
    before_attacks = board.step in ("main1", "begin_combat") and not piece.tapped
    if trait & STAYS_TAPPED:
        return -0.25 * value
    if trait & UNBLOCKABLE:
        return 0.4 * piece.power * (before_attacks and board.my_turn and not piece.sick)
    if verb == "tap" or freedom(trait) < 1:
        attackers = board.sides[board.active].creatures
        matters = before_attacks and creature and any(one.is_ready() for one in attackers)
        return -0.22 * value * matters - 0.01 * value * (not piece.tapped)
    return 0.05


def trick(
    board: Board, pieces: list[Piece], power: int, toughness: int, names: list[str], patient: bool
) -> float:
    """For the viewer, a change that wears off is worth what it kills, saves or lets through."""
    traits, value = traits_of(names), 0.0
    changed: list[Fighter] = []
    for piece in pieces:
        if not piece.profile.is_creature:
            continue
        old, side = fighter_of(piece), 1.0 if piece.seat == board.seat else -1.0
        new, danger = old.changed(power, toughness, traits), threat(board, piece)
        if new.toughness <= 0:
            value -= side * (sacrifice_cost(board, piece) + _in_the_way(board, piece))
        elif old.toughness <= danger and (
            traits & (HEXPROOF | INDESTRUCTIBLE) or danger < new.toughness
        ):
            value += side * old.worth
        else:
            changed.append(new)
            value += side * 0.001 * (power + toughness + len(names)) * old.worth
            if side > 0 and board.my_turn and board.step in ("main1", "declare_attackers"):
                value += _before_blocks(board, piece, new, patient)
    if changed and board.fighting:
        value += combat_change(board, changed)
    return value


def _before_blocks(board: Board, piece: Piece, new: Fighter, patient: bool) -> float:
    old = fighter_of(piece)
    hastened = piece.sick and bool(new.traits & HASTE)
    attacks = piece.is_fighting() or (board.step == "main1" and (piece.is_ready() or hastened))
    if not attacks or new.traits & CANT_ATTACK or not board.foes:
        return 0.0
    foe = board.foes[0]
    guards = [fighter_of(one) for one in foe.creatures if not one.tapped]
    before = 0 if hastened or any(can_block(one, old) for one in guards) else old.unblocked
    if any(can_block(one, new) for one in guards):
        return 0.0 if patient else 0.2 * (new.power - old.power)
    if patient and not (new.traits & ~old.traits) & (FLYING | UNBLOCKABLE | HASTE):
        return 0.0
    return min(9.0, life_worth(foe.life, new.unblocked)) - min(9.0, life_worth(foe.life, before))
