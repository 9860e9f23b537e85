"""What cards are worth where they are. A vanilla 2/2 on the battlefield is worth about 4."""

from __future__ import annotations

from typing import Final

from apnap_sdk.bots.heuristic.board import NOBODY, UNKNOWN, Board, Piece, Side
from apnap_sdk.bots.heuristic.fighting import (
    INDESTRUCTIBLE,
    INFECT,
    Fighter,
    by_worth,
    fight,
    freedom,
    gifts,
    life_worth,
)
from apnap_sdk.bots.heuristic.profiles import Profile
from apnap_sdk.bots.heuristic.words import ANY_COLOR

_ANOTHER_LAND: Final = [8.0, 7.5, 6.0, 4.4, 2.6, 1.4, 0.8, 0.4]
"""By how many the player has besides."""
_DOOMED: Final = 99


def another_land(count: int) -> float:
    return _ANOTHER_LAND[max(0, min(count, len(_ANOTHER_LAND) - 1))]


def fighter_of(piece: Piece) -> Fighter:
    found = piece.fighter
    if found is None:
        profile, power, toughness = piece.profile, piece.power, piece.toughness
        if piece.zone != "battlefield":
            for act in profile.entering:
                if act.verb == "enter with" and act.detail in ("+1/+1", "-1/-1") and not act.needs:
                    count = act.amount if act.detail == "+1/+1" else -act.amount
                    power, toughness = power + count, toughness + count
            if toughness <= 0:  # something will make it bigger
                power = toughness = max(2, min(profile.mana_value, 4))
        size, rest = max(0, min(power, 20)), min(toughness, 12)
        body = 0.7 + 0.9 * size + 0.6 * rest + gifts(piece.traits) * (0.5 + size / 5)
        worth = body * freedom(piece.traits) + profile.standing + 0.5 * profile.stored
        worth += 1.3 * bool(profile.makes) + 0.3 * (not piece.raw.token)
        damage: int = piece.raw.damage
        found = piece.fighter = Fighter(piece.id, power, toughness - damage, piece.traits, worth)
        found.saboteur = profile.saboteur
        if piece.traits & INFECT:
            found.unblocked *= 2  # ten poison counters are as good as twenty life
    return found


def worth(board: Board, piece: Piece) -> float:
    """On the battlefield, to its controller."""
    if piece.worth == UNKNOWN:
        piece.worth = _worth(board, piece)
    return piece.worth


def _worth(board: Board, piece: Piece) -> float:
    profile = piece.profile
    if profile.is_creature:
        return fighter_of(piece).worth + 2.0 * profile.is_land
    if profile.is_walker:
        loyalty = piece.counted("loyalty") or profile.loyalty
        return 4.0 + 0.8 * loyalty + 0.4 * profile.mana_value
    if profile.is_land or profile.makes:
        return _mana_worth(board, piece)
    if profile.jails:
        return 5.0
    if profile.standing > 0 or profile.lent:
        return 1.0 + 0.5 * profile.mana_value + profile.standing + 1.5 * bool(profile.lent)
    return 0.4 + profile.stored + 0.4 * (profile.power + profile.toughness)


def displaced(board: Board, side: Side, card: Piece) -> float:
    """What the legend rule would take from the player if the card entered (704.5j)."""
    name = card.profile.name
    twins = [one for one in side.permanents if card.profile.legendary and one.profile.name == name]
    return sum([worth(board, twin) + 2.5 for twin in twins], 0.0)


def _mana_worth(board: Board, piece: Piece) -> float:
    """The only source of a colour is worth more, and most if the hand needs that colour."""
    side, profile = board.sides[piece.seat], piece.profile
    if profile.tapping and all(skill.spent for skill in profile.tapping) and not profile.is_land:
        return 0.6 + 0.6 * profile.yields
    if board.crowded:
        return 1.5
    others, elsewhere = 0, 0
    for other in side.permanents:
        if other is not piece and (other.profile.is_land or other.profile.makes):
            others += 1
            elsewhere |= other.profile.makes
    value = 1.0 + 0.6 * another_land(others) + 1.2 * max(0, profile.yields - 1)
    alone = profile.makes & ~elsewhere & ANY_COLOR
    if side is board.me:
        value -= 0.5 * min(2, sum([card.profile.is_land for card in board.hand]))
        if any(pip & alone and not pip & elsewhere for pip in _wanted_pips(board)):
            value += 2.5
    return value + 0.8 * bool(alone) + 0.7 * (profile.standing + profile.stored)


def _wanted_pips(board: Board) -> list[int]:
    return [pip for card in board.hand for pip in card.profile.price.pips]


def rating(board: Board, card: Piece) -> float:
    """A nonland card in hand, if there is the mana for it."""
    profile = card.profile
    if profile.is_spell:
        if profile.ritual and not profile.digs:
            return 2.0
        return max(1.5, min(5.5, 0.9 + 0.75 * profile.rough))
    return min(6.5, 1.9 + 0.33 * (worth(board, card) + max(0.0, profile.arrives)))


def land_face(board: Board, card: Piece) -> Profile | None:
    """The face as which the card can be played as a land, if it can."""
    if card.profile.is_land:
        return card.profile
    other = board.flipped(card) if card.raw.other_face else None
    return other.profile if other is not None and other.profile.is_land else None


def completes(board: Board, land: Piece) -> bool:
    """Whether the viewer's other lands would make more mana beside it."""
    own = [one for one in board.me.lands + board.hand if one.id != land.id]
    for other in own:
        for skill in other.profile.tapping if other.profile.yield_varies else []:
            for fit in [fit for act in skill.acts for need in act.needs for fit in need.fits]:
                if fit.has and fit.suits(land.profile.words):
                    if not any(fit.suits(one.profile.words) for one in own):
                        return True
    return False


def want(board: Board, card: Piece) -> float:
    """What a card is worth to have in hand, given the lands there and the mana in play."""
    profile, lands, colors, dearest = card.profile, 0, 0, 0
    for piece in board.me.permanents:
        if piece.profile.is_land or (piece.profile.makes and not piece.profile.tapping[0].spent):
            lands += max(1, piece.profile.yields)
            colors |= piece.profile.makes | piece.profile.fetches
    for other in board.hand:
        if other.id != card.id:
            face = land_face(board, other)
            if face is not None:
                lands += 1
                colors |= face.makes | face.fetches
            else:
                dearest = max(dearest, other.profile.cheapest)
    as_land, face = 0.0, land_face(board, card)
    if face is not None:
        as_land = another_land(lands) + 1.3 * (lands < dearest <= lands + 3)
        new = (face.makes | face.fetches) & ~colors & ANY_COLOR
        as_land += 1.5 * any(pip & new and not pip & colors for pip in _wanted_pips(board))
        as_land += 0.2 * bool(new) + 0.5 * (face.standing + face.stored)
        as_land += 0.8 * max(0, face.yields - 1) + 1.5 * completes(board, card)
        if profile.is_land:
            return as_land
    elif profile.fetches_from_hand and lands:
        as_land = 0.75 * another_land(lands)
    value = rating(board, card) / (1 + 0.4 * max(0, profile.cheapest - lands - 1))
    if profile.makes and not profile.is_creature:
        value = min(value, 1.0 + 0.7 * another_land(lands) + profile.standing)
    if not all(pip & colors for pip in profile.price.pips):
        value *= 0.7
    if profile.legendary and any(p.profile.name == profile.name for p in board.me.permanents):
        value *= 0.5
    return max(value, as_land)


def parting_with(board: Board, card: Piece) -> float:
    """What it costs to have a card in the graveyard rather than the hand."""
    profile, value = card.profile, want(board, card)
    if profile.from_graveyard:
        value *= 0.4
    big = profile.is_creature and profile.mana_value >= 5
    if big and any(other.profile.reanimates for other in board.hand):
        value -= 0.5 * worth(board, card)
    return value


def in_graveyard(card: Piece) -> float:
    """What a card there is worth to its owner."""
    profile = card.profile
    return 1.5 if profile.from_graveyard else 0.1 + 0.04 * profile.mana_value * profile.is_creature


def combat_value(board: Board, changed: list[Fighter], without: int = NOBODY) -> float:
    """How the combat under way comes out for the viewer, with some creatures changed."""
    swaps = {fighter.id: fighter for fighter in changed}
    blocking: dict[int, list[Fighter]] = {}
    for piece in board.battlefield:
        if piece.profile.is_creature and piece.id != without:
            for ref in piece.raw.blocking:
                blocking.setdefault(ref, []).append(swaps.get(piece.id) or fighter_of(piece))
    value = 0.0
    damage: dict[int, int] = {}
    for piece in board.battlefield:
        if piece.attacking != NOBODY and piece.id != without:
            attacker = swaps.get(piece.id) or fighter_of(piece)
            blockers = sorted(blocking.get(piece.id, []), key=by_worth)
            outcome = fight(attacker, blockers, piece.raw.blocked)
            value += outcome.trade if piece.seat == board.seat else -outcome.trade
            damage[piece.attacking] = damage.get(piece.attacking, 0) + outcome.through
    for ref, amount in damage.items():
        victim = board.thing(ref)
        if victim is not None:
            loss = life_worth(victim.life, amount) if isinstance(victim, Side) else amount / 2
            value += -loss if victim.seat == board.seat else loss
    return value


def combat_change(board: Board, changed: list[Fighter], without: int = NOBODY) -> float:
    if board.crowded:
        return 0.0
    if board.combat_value == UNKNOWN:
        board.combat_value = combat_value(board, [])
    return combat_value(board, changed, without) - board.combat_value


def absence(board: Board, piece: Piece) -> float:
    """How much better the combat under way goes for its controller without it."""
    if board.crowded or not (board.fighting and piece.is_fighting()):
        return 0.0
    change = combat_change(board, [], piece.id)
    return change if piece.seat == board.seat else -change


def threat(board: Board, piece: Piece) -> int:
    """The damage that others' spells on the stack aim at a permanent; a lot, if they remove it."""
    total = 0
    for spell in board.stack:
        if spell.seat != piece.seat and piece.id in spell.raw.targets:
            most = 0
            for act in spell.profile.acts:
                if act.on != "target":
                    continue
                if act.verb in ("damage", "pump"):
                    most = max(most, act.amount if act.verb == "damage" else -act.toughness)
                elif act.verb == "exile" or (
                    act.verb == "destroy" and not piece.traits & INDESTRUCTIBLE
                ):
                    most = _DOOMED
            total += most
    return total


def is_doomed(board: Board, piece: Piece) -> bool:
    if not board.stack:
        return False
    rest = fighter_of(piece).toughness if piece.profile.is_creature else _DOOMED
    return threat(board, piece) >= max(rest, 1)


def reach(board: Board) -> int:
    """The damage that the hand could deal to a player."""
    return sum([card.profile.burn for card in board.hand])
