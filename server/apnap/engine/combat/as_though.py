"""Effects that let a creature block as though it, or the attacker, were otherwise (609.4)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.combat.declaring import applies
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Rule, Selector
from apnap.engine.model.node import Node, walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY


@dataclass(frozen=True)
class BlocksAsThough(Rule):
    """It blocks `attackers` as though it `had` a keyword, or else as though they lacked that."""

    keyword: str
    attackers: Selector
    had: bool = field(default=False, kw_only=True)

    def key(self) -> RuleKey:
        return RuleKey.BLOCKS_AS_THOUGH

    def applies(self, game: Game, ctx: Ctx, ref: int, other: int = NOBODY) -> bool:
        return self.attackers.includes(game, ctx, other)

    def text(self) -> str:
        who = "it had" if self.had else "that didn't have"
        return f"can block {any_one(self.attackers.text())} as though {who} {self.keyword}"


def can_block_as_though(game: Game, blocker: Obj, attacker: Obj) -> bool:
    """Every check of one block, with the effects of `BlocksAsThough`."""
    seeming, lacked = blocker.clone(), list[str]()
    for bound in game.rules_on(RuleKey.BLOCKS_AS_THOUGH, blocker.id):
        rule = bound.node
        if isinstance(rule, BlocksAsThough) and rule.applies(
            game, bound.ctx, blocker.id, attacker.id
        ):
            if rule.had:
                seeming.chars = seeming.chars.copy()
                seeming.chars.set_abilities((*seeming.chars.abilities, Keyword(rule.keyword)))
            else:
                lacked.append(rule.keyword)
    if attacker.has("flying") and not (seeming.has("flying") or seeming.has("reach")):
        return False
    if (attacker.has("shadow") and "shadow" not in lacked) != seeming.has("shadow"):
        return False
    game.objects[blocker.id] = seeming
    try:
        return not _is_restricted(game, blocker.id, attacker, lacked)
    finally:
        game.objects[blocker.id] = blocker


def _is_restricted(game: Game, blocker: int, attacker: Obj, lacked: list[str]) -> bool:
    waived: list[Node] = []
    for own in attacker.chars.abilities:
        if isinstance(own, Keyword):
            if own.name in lacked or ("landwalk" in lacked and own.name.endswith("walk")):
                waived += walk(own)
    for bound in game.rules_on(RuleKey.CANT_BE_BLOCKED, attacker.id):
        is_own = bound.ctx.source == attacker.id and not bound.effect
        if not (is_own and bound.node in waived) and applies(game, bound, attacker.id, blocker):
            return True
    return bool(
        game.ruled(RuleKey.CANT_BLOCK, blocker, attacker.id)
        or game.ruled(RuleKey.PROTECTION, attacker.id, blocker)
    )
