"""Declaring blockers (509), and the evasion abilities."""

from __future__ import annotations

from typing import Final

from apnap.engine.combat.as_though import can_block_as_though
from apnap.engine.combat.banding import with_bands
from apnap.engine.combat.declaring import (
    Payment,
    add_escorts,
    add_requirements,
    applies,
    declare,
    numbers_between,
)
from apnap.engine.combat.random_blocks import block_by_piles, blocks_by_piles
from apnap.engine.combat.requirements import Declaration, Pair, Quota
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.limits import spend_work
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BATTLE, CREATURE
from apnap.engine.rules.pipeline import commit
from apnap.engine.rules.rule_changes import Ruling

_CANT_BLOCK: Final = Ruling(RuleKey.CANT_BLOCK)


class _Attackers:
    """Those attacking one player, sorted once so that a crowd of blockers is cheap to ask about."""

    def __init__(self, game: Game, attackers: list[Obj]) -> None:
        self.game = game
        self.attackers = attackers
        self.within_reach: dict[tuple[bool, bool], list[int]] = {}
        self.evasive = {
            obj.id
            for obj in (attackers if game.index.rules else [])
            if game.rules_on(RuleKey.CANT_BE_BLOCKED, obj.id)
            or game.rules_on(RuleKey.PROTECTION, obj.id)
        }

    def blockable_by(self, blocker: Obj) -> list[int]:
        """Flying (702.9b), shadow (702.28b), protection (702.16f), and any effect."""
        game, own = self.game, blocker.id
        if game.rules_on(RuleKey.BLOCKS_AS_THOUGH, own):
            spend_work(game, len(self.attackers))
            return [obj.id for obj in self.attackers if can_block_as_though(game, blocker, obj)]
        high, shadow = blocker.has("flying") or blocker.has("reach"), blocker.has("shadow")
        refs = self.within_reach.get((high, shadow))
        if refs is None:
            refs = self.within_reach[high, shadow] = [
                obj.id
                for obj in self.attackers
                if (high or not obj.has("flying")) and obj.has("shadow") == shadow
            ]
        for bound in game.rules_on(RuleKey.CANT_BLOCK, own):
            if bound.node == _CANT_BLOCK:
                return []
            spend_work(game, len(refs) // 16)
            refs = [ref for ref in refs if not applies(game, bound, own, ref)]
        if not self.evasive:
            return refs
        spend_work(game, len(self.evasive) // 16)
        return [ref for ref in refs if ref not in self.evasive or not self._evades(ref, own)]

    def _evades(self, attacker: int, blocker: int) -> bool:
        game = self.game
        evasion = game.ruled(RuleKey.CANT_BE_BLOCKED, attacker, blocker)
        return evasion is not None or game.ruled(RuleKey.PROTECTION, attacker, blocker) is not None


def possible_blocks(game: Game, seat: int) -> Declaration:
    """Rules 509.1a to 509.1c."""
    declaration, combat = Declaration(game, "block"), game.combat
    attackers = game.lookup([ref for ref in combat.attackers if combat.defenders[ref] == seat])
    foes = _Attackers(game, attackers)
    for obj in game.battlefield if attackers else []:
        creature = obj.chars.types & (CREATURE | BATTLE) == CREATURE
        if obj.controller == seat and creature:
            if obj.tapped and not game.ruled(RuleKey.BLOCKS_WHILE_TAPPED, obj.id):
                continue
            targets = foes.blockable_by(obj)
            if targets:
                declaration.targets[obj.id] = targets
    for attacker in attackers:
        least = max(
            [1 + attacker.has("menace"), *game.rule_numbers(RuleKey.FEWEST_BLOCKERS, attacker.id)]
        )
        most = min(
            [len(declaration.targets), *game.rule_numbers(RuleKey.MOST_BLOCKERS, attacker.id)]
        )
        if least > 1 or most < len(declaration.targets):
            declaration.bounds[attacker.id] = (least, most)
    if game.index.rules:
        _add_rules(game, declaration, seat, attackers)
    return declaration


def _add_rules(game: Game, declaration: Declaration, seat: int, attackers: list[Obj]) -> None:
    declaration.most = min(game.rule_numbers(RuleKey.MOST_BLOCKERS_IN_ALL, seat), default=-1)
    add_requirements(game, declaration, RuleKey.MUST_BLOCK)
    add_escorts(game, declaration, RuleKey.CANT_BLOCK_UNESCORTED)
    for attacker in attackers:
        _add_quotas(game, declaration, attacker.id)
        musts = len(game.rule_numbers(RuleKey.MUST_BE_BLOCKED, attacker.id))
        if musts:
            declaration.target_musts[attacker.id] = musts
    for blocker, targets in declaration.targets.items():
        extra = sum(game.rule_numbers(RuleKey.EXTRA_BLOCKS, blocker))
        if extra:
            declaration.capacity[blocker] = min(1 + extra, len(targets))
        if game.ruled(RuleKey.CANT_BLOCK_ALONE, blocker):
            declaration.loners.append(blocker)
        for target in targets if RuleKey.MUST_BE_BLOCKED_BY_ALL in game.index.rules else []:
            lures = len(numbers_between(game, RuleKey.MUST_BE_BLOCKED_BY_ALL, target, blocker))
            if lures:
                pair = (blocker, target)
                declaration.pair_musts[pair] = declaration.pair_musts.get(pair, 0) + lures


def _add_quotas(game: Game, declaration: Declaration, attacker: int) -> None:
    """Requirements on how many, or which, must block it (509.1c)."""
    for key in (RuleKey.MUST_BE_BLOCKED_BY_SOME, RuleKey.MUST_BE_BLOCKED_BY_ONE):
        for bound in game.rules_on(key, attacker):
            assert isinstance(bound.node, Rule)
            able = [ref for ref, targets in declaration.targets.items() if attacker in targets]
            pairs = {(ref, attacker) for ref in able if applies(game, bound, attacker, ref)}
            most = 1 if key is RuleKey.MUST_BE_BLOCKED_BY_ONE else len(pairs)
            declaration.quotas.append(Quota(pairs, bound.node.number(game, bound.ctx), most))


def declare_blockers(game: Game, paying: Payment) -> Play[None]:
    """Defending players declare in APNAP order (802.4)."""
    combat = game.combat
    pairs: list[Pair] = []
    for seat in game.opponents(game.turn.active):
        if game.index.rules and blocks_by_piles(game, seat):
            declared = yield from block_by_piles(game, seat, possible_blocks(game, seat), paying)
        else:
            declared = yield from declare(game, seat, possible_blocks(game, seat), paying)
        declared = with_bands(game, declared)
        for blocker, attacker in declared:
            combat.add_block(blocker, attacker)
            if game.journal is not None:
                game.log("block", f"{game.name_of(blocker)} blocks {game.name_of(attacker)}")
        pairs += declared
    combat.declared = True
    events = [Event(EventKind.BLOCK, one, game.controller_of(one), other) for one, other in pairs]
    for ref in combat.attackers:
        events.append(
            Event(
                EventKind.BLOCKED if ref in combat.blocked else EventKind.UNBLOCKED,
                ref,
                game.turn.active,
            )
        )
    game.cache.state_changed()
    commit(game, events)
