"""Declaring blockers (509), and the evasion abilities."""

from __future__ import annotations

from apnap.engine.combat.choosing import add_requirements, declare, numbers_between
from apnap.engine.combat.declaring import Declaration, Pair
from apnap.engine.events import BLOCK, BLOCKED, UNBLOCKED, Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.objects import Obj
from apnap.engine.pipeline import commit
from apnap.engine.terms import BATTLE, CREATURE


def can_block(game: Game, blocker: Obj, attacker: Obj) -> bool:
    """Flying (702.9b), shadow (702.28b), protection (702.16f), and any effect."""
    if attacker.has("flying") and not (blocker.has("flying") or blocker.has("reach")):
        return False
    if attacker.has("shadow") != blocker.has("shadow"):
        return False
    return not game.index.rules or not (
        game.ruled("can't block", blocker.id, attacker.id)
        or game.ruled("can't be blocked", attacker.id, blocker.id)
        or game.ruled("protection", attacker.id, blocker.id)
    )


def _declaration(game: Game, seat: int) -> Declaration:
    declaration, combat = Declaration(game, "block"), game.combat
    attackers = game.lookup([ref for ref in combat.attackers if combat.defenders[ref] == seat])
    for obj in game.battlefield if attackers else []:
        creature = obj.chars.types & (CREATURE | BATTLE) == CREATURE
        if obj.controller == seat and creature and not obj.tapped:
            targets = [attacker.id for attacker in attackers if can_block(game, obj, attacker)]
            if targets:
                declaration.targets[obj.id] = targets
    for attacker in attackers:
        least = max(
            [1 + attacker.has("menace"), *game.rule_numbers("fewest blockers", attacker.id)]
        )
        most = min([len(declaration.targets), *game.rule_numbers("most blockers", attacker.id)])
        if least > 1 or most < len(declaration.targets):
            declaration.bounds[attacker.id] = (least, most)
    if game.index.rules:
        _add_rules(game, declaration, seat, attackers)
    return declaration


def _add_rules(game: Game, declaration: Declaration, seat: int, attackers: list[Obj]) -> None:
    declaration.most = min(game.rule_numbers("most blockers in all", seat), default=-1)
    add_requirements(game, declaration, "must block")
    for attacker in attackers:
        musts = len(game.rule_numbers("must be blocked", attacker.id))
        if musts:
            declaration.target_musts[attacker.id] = musts
    for blocker, targets in declaration.targets.items():
        extra = sum(game.rule_numbers("extra blocks", blocker))
        if extra:
            declaration.capacity[blocker] = min(1 + extra, len(targets))
        if game.ruled("can't block alone", blocker):
            declaration.loners.append(blocker)
        for target in targets:
            lures = len(numbers_between(game, "must be blocked by all", target, blocker))
            if lures:
                pair = (blocker, target)
                declaration.pair_musts[pair] = declaration.pair_musts.get(pair, 0) + lures


def declare_blockers(game: Game) -> Play[None]:
    """Defending players declare in APNAP order (802.4)."""
    combat = game.combat
    pairs: list[Pair] = []
    for seat in game.opponents(game.turn.active):
        declared = yield from declare(game, seat, _declaration(game, seat))
        for blocker, attacker in declared:
            combat.blockers[blocker] = (*combat.blockers.get(blocker, ()), attacker)
            if attacker not in combat.blocked:
                combat.blocked.append(attacker)
            if game.journal is not None:
                game.log("block", f"{game.name_of(blocker)} blocks {game.name_of(attacker)}")
        pairs += declared
    combat.declared = True
    events = [Event(BLOCK, one, game.controller_of(one), other) for one, other in pairs]
    for ref in combat.attackers:
        events.append(Event(BLOCKED if ref in combat.blocked else UNBLOCKED, ref, game.turn.active))
    game.touch()
    commit(game, events)
