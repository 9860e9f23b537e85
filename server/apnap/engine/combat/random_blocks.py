"""Blocks that are dealt out at random, in place of a declaration."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.declaring import Payment, declare
from apnap.engine.combat.requirements import Declaration, Pair
from apnap.engine.model import ask
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey


@dataclass(frozen=True)
class BlocksByPiles(Rule):
    def key(self) -> RuleKey:
        return RuleKey.BLOCKS_AS_TOLD

    def text(self) -> str:
        return "blocks with piles of creatures that are assigned to the attackers at random"


def blocks_by_piles(game: Game, seat: int) -> bool:
    rules = game.rules_on(RuleKey.BLOCKS_AS_TOLD, seat)
    return any(isinstance(bound.node, BlocksByPiles) for bound in rules)


def _make_piles(game: Game, seat: int, count: int) -> Play[list[list[int]]]:
    """A creature that can block additional creatures may go in as many more piles."""
    own = [obj.id for obj in game.battlefield if obj.controller == seat and obj.is_creature()]
    room = {ref: 1 + sum(game.rule_numbers(RuleKey.EXTRA_BLOCKS, ref)) for ref in own}
    piles: list[list[int]] = []
    for number in range(1, count + 1):
        free, prompt = [ref for ref in own if room[ref]], f"Choose pile {number} of {count}"
        pile = yield from ask.pick_refs(game, seat, prompt, free, 0, len(free), topic="pile")
        for ref in pile:
            room[ref] -= 1
        piles.append(pile)
    return piles


def block_by_piles(game: Game, seat: int, able: Declaration, paying: Payment) -> Play[list[Pair]]:
    """As many block as the restrictions allow. Requirements to block count for nothing."""
    combat = game.combat
    attackers = [ref for ref in combat.attackers if combat.defenders[ref] == seat]
    piles = yield from _make_piles(game, seat, len(attackers))
    dealt = Declaration(game, "block")
    dealt.capacity, dealt.bounds, dealt.most = able.capacity, able.bounds, able.most
    for attacker in attackers:
        for ref in piles.pop(game.random(len(piles))):
            if attacker in able.targets.get(ref, []):
                dealt.targets.setdefault(ref, []).append(attacker)
                dealt.pair_musts[ref, attacker] = 1
    dealt.loners = [ref for ref in able.loners if ref in dealt.targets]
    dealt.escorts = able.escorts
    pairs = list(dealt.pair_musts)
    if RuleKey.BLOCK_COST not in game.index.rules and dealt.restriction(pairs) is None:
        return pairs
    return (yield from declare(game, seat, dealt, paying))
