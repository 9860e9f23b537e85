"""Which land to play or fetch, and whether to keep a hand."""

from __future__ import annotations

from apnap_sdk.bots.heuristic.board import Board, Piece
from apnap_sdk.bots.heuristic.effects import Appraisal
from apnap_sdk.bots.heuristic.profiles import Profile
from apnap_sdk.bots.heuristic.words import ANY_COLOR, covers
from apnap_sdk.bots.heuristic.worth import completes, land_face


def usable(board: Board, sources: list[int]) -> float:
    """How much of this mana the hand could use."""
    cards = [card.profile for card in board.hand if not card.profile.is_land]
    targets = any(foe.creatures for foe in board.foes)
    left, used = len(sources), 0.0
    pips: list[int] = []
    for profile in sorted(cards, key=_dearest_first):
        cost = profile.price.total + profile.price.xs
        if profile.fetches_from_hand and cost > len(sources):
            used += 0.3 * (left > 0)
        elif 0 < cost <= left and covers(sources, pips + profile.price.pips):
            if not (profile.aimed and not (targets or profile.counters)):
                pips += profile.price.pips
                left -= cost
                used += cost * (0.6 if profile.counters else 1.0)
    return used


def _dearest_first(profile: Profile) -> int:
    return -profile.price.total + 9 * profile.counters


def land_value(board: Board, land: Piece, now: bool) -> float:
    """What it lets the hand do `now`, and then the colours that are lacking."""
    profile, me = land.profile, board.me
    makes, tapped, hurts = profile.makes | profile.fetches, False, False
    appraisal = Appraisal(board, board.seat, land, profile.entering)
    for act in profile.entering:
        tapped = tapped or (act.verb == "enter tapped" and appraisal.chance(act, None) > 0.5)
        hurts = hurts or act.verb == "lose life"
    if profile.fetches and not profile.makes:  # the sort that takes no life is the slow sort
        tapped = not any(a.verb == "lose life" for skill in profile.skills for a in skill.pays)
    sources = board.sources(me)
    value = _colors_gained(board, land, makes) + 0.3 * profile.yields - 2.0 * (not makes)
    value += 1.2 * completes(board, land) - 0.2 * profile.pain
    if now and not tapped:
        gain = usable(board, sources + [makes] * max(1, profile.yields)) - usable(board, sources)
        value += 1.6 * gain - 0.7 * (hurts and gain > 0)
    value += 0.7 * tapped + 0.3 * hurts  # out of the way while that costs nothing
    for skill in profile.arrival:
        if skill.does("to hand") and not me.lands:
            return -9.0  # it would return itself
        value += 0.1 * min(skill.rough, 3.0)
    if profile.legendary and any(one.profile.name == profile.name for one in me.lands):
        value -= 8.0
    if any(skill.does("sacrifice") for skill in profile.watching):
        value -= 1.5  # the next land would be the end of it
    return value - 0.4 * any(skill.discards for skill in profile.skills)


def _colors_gained(board: Board, land: Piece, makes: int) -> float:
    have = [piece.profile.makes for piece in board.me.permanents if piece.profile.makes]
    colors, value = 0, 0.0
    for mask in have:
        colors |= mask
    held = [card.profile.makes for card in board.hand if card.profile.is_land and card is not land]
    for card in board.hand:
        pips = card.profile.price.pips
        if pips and not covers(have, pips):
            helps = covers([*have, makes], pips) or any(p & makes and not p & colors for p in pips)
            soon = 1.0 / (1 + max(0, card.profile.cheapest - len(have) - 1))
            value += helps * soon * (0.4 if covers(have + held, pips) else 1.0)
    new = makes & ~colors & ANY_COLOR
    return value + 0.2 * min(new.bit_count(), 2) + 0.05 * min(makes.bit_count(), 3)


def wants_mulligan(board: Board, taken: int) -> bool:
    """Whatever makes or finds mana counts as part of a land, so a deck may have few."""
    lands, help_, plain = 0, 0.0, 0
    for card in board.hand:
        profile = card.profile
        plain += profile.is_land
        if land_face(board, card) is not None or _gives_mana_for_none(profile):
            lands += 1
            help_ += 0.5 * max(0, profile.yields - 1)
        elif profile.fetches_from_hand or any(act.finds_land() for act in profile.acts):
            help_ += 0.9 if profile.fetches_from_hand or profile.cheapest <= 2 else 0.0
        elif profile.mana_value <= 1:
            help_ += 0.7 if profile.makes else 0.35 if profile.digs else 0.1
    spells = len(board.hand) - plain
    if taken >= 2:
        return taken == 2 and not lands
    return not lands or lands + help_ < (1.6 if taken else 1.95) or spells < 2


def _gives_mana_for_none(profile: Profile) -> bool:
    if profile.makes:
        return not profile.mana_value
    free = any(way.kind == "way" and way.has_cost and not way.mana for way in profile.skills)
    return free and any(act.finds_land() for act in profile.acts)
