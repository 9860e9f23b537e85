"""Declaring attackers and blockers. Each gives a few answers, the best first."""

from __future__ import annotations

from typing import Final

from apnap_protocol.decisions import Decision, Option
from apnap_sdk.bots.heuristic.board import Board, Side
from apnap_sdk.bots.heuristic.fighting import (
    CANT_ATTACK,
    DEADLY,
    LIFELINK,
    STAYS_TAPPED,
    VIGILANCE,
    Blocks,
    Fighter,
    can_block,
    fight,
    life_worth,
    plan_blocks,
)
from apnap_sdk.bots.heuristic.skills import Act
from apnap_sdk.bots.heuristic.worth import fighter_of, reach

_CROWD: Final = 8  # with more creatures than this, attackers are weighed in batches
_TRICK: Final = 2.3  # what the card spent on a trick is worth
_CROWN: Final = 7.0  # becoming the monarch, or taking the initiative
_NO_BLOCKERS: Final[list[Fighter]] = []


class _Raid:
    def __init__(self, foe: Side, attackers: list[Fighter], score: float) -> None:
        self.foe = foe
        self.attackers = attackers
        self.score = score


class _Front:
    """The viewer against one opponent."""

    def __init__(self, board: Board, foe: Side) -> None:
        self.board = board
        self.foe = foe
        self.guards = [fighter_of(one) for one in foe.creatures if not one.tapped]
        self.home = [fighter_of(one) for one in board.me.creatures if not one.tapped]
        self.trick = _trick(board)
        self.reach = reach(board)
        self.walkers = any(one.profile.is_walker for one in foe.permanents)

    def weigh(self, attackers: list[Fighter]) -> _Raid:
        """What the attack gains against sensible blocks, less what it lets them do next."""
        foe, life, trick = self.foe, self.board.me.life, self.trick
        blocks = plan_blocks(attackers, self.guards, foe.life)
        score, surprise, through = 0.0, 0.0, 0
        away: set[int] = set()
        for attacker in attackers:
            blockers = blocks.get(attacker.id, _NO_BLOCKERS)
            outcome = fight(attacker, blockers)
            score += outcome.trade + attacker.saboteur * (0.3 if blockers else 0.7)
            if trick is not None and blockers:
                big = attacker.changed(trick.amount, trick.toughness, 0)
                surprise = max(surprise, fight(big, blockers).trade - outcome.trade - _TRICK)
            through += outcome.through
            life += attacker.power if attacker.traits & LIFELINK else 0
            away.update(outcome.dead)
            if outcome.attacker_dies or not attacker.traits & VIGILANCE:
                away.add(attacker.id)
        if through >= foe.life:
            return _Raid(foe, attackers, score + 3 * DEADLY)
        score += surprise + life_worth(foe.life, through) + 0.3 * through * self.walkers
        score += _CROWN * (through > 0 and foe.is_crowned())
        score += 0.6 * life_worth(life, life - self.board.me.life)
        if through and through + self.reach >= foe.life > self.reach:
            score += 8.0
        home = [one for one in self.home if one.id not in away]
        worst = 0.0
        for side in self.board.foes:
            raiders = [fighter_of(one) for one in side.creatures if one.id not in away]
            worst = max(worst, _counterattack(raiders, home, life, self.board.me.is_crowned()))
        return _Raid(foe, attackers, score - 0.6 * worst)


def _counterattack(
    creatures: list[Fighter], home: list[Fighter], life: int, crowned: bool
) -> float:
    """What it costs if they send everything, or else only what is safe."""
    raiders = [
        one for one in creatures if one.power and not one.traits & (CANT_ATTACK | STAYS_TAPPED)
    ]
    if not raiders:
        return 0.0
    blocks = plan_blocks(raiders, home, life)
    trade, damage, safe, some = 0.0, 0, 0, home[: 3 * _CROWD]
    for raider in raiders:
        outcome = fight(raider, blocks.get(raider.id, _NO_BLOCKERS))
        trade += outcome.trade
        damage += outcome.through
        if not any(can_block(one, raider) and one.power >= raider.toughness for one in some):
            safe += outcome.through
    crown = _CROWN * crowned
    everything = trade + life_worth(life, damage) + crown * (damage > 0)
    return max(everything, life_worth(life, safe) + crown * (safe > 0))


def _trick(board: Board) -> Act | None:
    """The best pump among the instants in hand that there is mana for."""
    best: Act | None = None
    for card in board.hand:
        if card.profile.quick and card.profile.price.total <= board.mana():
            for act in card.profile.acts:
                if act.verb == "pump" and act.amount > 0 and act.toughness >= 0:
                    if best is None or act.amount + act.toughness > best.amount + best.toughness:
                        best = act
    return best


def _by_score(raid: _Raid) -> float:
    return -raid.score


def _frailest_first(one: Fighter) -> int:
    return 1000 * one.toughness + one.power


def _raids(front: _Front, able: list[Fighter], required: set[int]) -> list[_Raid]:
    """Start from everything, and hold back creatures one by one."""
    raid = front.weigh(sorted(able, key=_frailest_first))
    found, size = [raid], 1 if len(able) <= _CROWD else len(able) // 4
    while raid.score < 2 * DEADLY:
        optional = [one for one in raid.attackers if one.id not in required]
        smaller: list[_Raid] = []
        for place in range(0, len(optional), size):
            if not (size == 1 and place and optional[place].is_like(optional[place - 1])):
                batch = {one.id for one in optional[place : place + size]}
                smaller.append(front.weigh([one for one in raid.attackers if one.id not in batch]))
        if not smaller:
            break
        raid = min(smaller, key=_by_score)
        found.append(raid)
    return found


def attacks(board: Board, question: Decision, most: int) -> list[list[int]]:
    options: list[Option] = question.options
    required: set[int] = {options[index].ref for index in question.default[::2]}
    able: list[Fighter] = []
    reached: set[int] = set()
    for option in options:
        piece = board.piece(option.ref)
        if piece is not None and (
            piece.power > 0 or piece.profile.saboteur or piece.id in required
        ):
            able.append(fighter_of(piece))
            reached.update(option.targets)
    raids: list[_Raid] = []
    for foe in [foe for foe in board.foes if foe.seat in reached] or board.foes:
        raids += _raids(_Front(board, foe), able, required)
    everything = raids[0]
    raids.sort(key=_by_score)
    chosen = raids[:most]
    if most > 2 and everything not in chosen:
        chosen[-1] = everything
    return [_declared(options, raid) for raid in chosen]


def _declared(options: list[Option], raid: _Raid) -> list[int]:
    foe = raid.foe
    lethal = sum([one.unblocked for one in raid.attackers]) >= foe.life
    walkers = [] if lethal else [one for one in foe.permanents if one.profile.is_walker]
    loyalty = {walker.id: walker.counted("loyalty") for walker in walkers}
    places = {option.ref: place for place, option in enumerate(options)}
    picks: list[int] = []
    for attacker in raid.attackers:
        targets: tuple[int, ...] = options[places[attacker.id]].targets
        wanted = [ref for ref, left in loyalty.items() if left > 0] + [foe.seat, targets[0]]
        ref = next(ref for ref in wanted if ref in targets)
        if ref in loyalty:
            loyalty[ref] -= attacker.power
        picks += [places[attacker.id], targets.index(ref)]
    return picks


def blocks(board: Board, question: Decision, most: int) -> list[list[int]]:
    options: list[Option] = question.options
    forced: list[int] = question.default
    busy = {options[index].ref for index in forced[::2]}
    stopped = {options[forced[n]].targets[forced[n + 1]] for n in range(0, len(forced), 2)}
    mine = {piece.id for piece in board.me.permanents} | {board.seat}
    coming = [one for one in board.battlefield if one.attacking in mine and one.id not in stopped]
    attackers = [fighter_of(one) for one in coming]
    refs = {one.id for one in coming}
    blockers: list[Fighter] = []
    for option in options:
        piece = board.piece(option.ref)
        if piece is not None and piece.id not in busy:
            blockers.append(fighter_of(piece))
            blockers[-1].barred = refs.difference(option.targets)
    answers: list[list[int]] = []
    keeps_crown = board.me.is_crowned() and len(attackers) <= len(blockers)
    for caution in [3.0 if keeps_crown else 0.6, 2.5, -0.5][:most]:
        picks = forced + _blocking(
            options, plan_blocks(attackers, blockers, board.me.life, caution)
        )
        if picks not in answers:
            answers.append(picks)
    return answers if most == 1 or forced in answers else [*answers, forced]


def _blocking(options: list[Option], plan: Blocks) -> list[int]:
    places = {option.ref: place for place, option in enumerate(options)}
    picks: list[int] = []
    for ref, group in plan.items():
        for blocker in group:
            picks += [places[blocker.id], options[places[blocker.id]].targets.index(ref)]
    return picks
