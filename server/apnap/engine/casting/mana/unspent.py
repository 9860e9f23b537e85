"""Mana that is left in a pool (106.4, 500.5)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Rule
from apnap.engine.model.lasting import Bound
from apnap.engine.model.mana_pool import Mana, symbols
from apnap.engine.model.memory import Memory
from apnap.engine.model.objects import Player
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, COLOR_NAMES, NOBODY, names_in


@dataclass(frozen=True)
class KeepsMana(Rule):
    """Mana of `types` is not lost as steps end; or it `becomes` another type instead."""

    types: int = ANY_TYPE
    becomes: int = 0

    def key(self) -> RuleKey:
        return RuleKey.KEEPS_MANA

    def text(self) -> str:
        if self.becomes:
            return f"has unspent mana become {symbols((self.becomes,))} instead of being lost"
        return f"keeps unspent {_kind(self.types)} as steps and phases end"


@dataclass(frozen=True)
class WhenManaIsLost(Rule):
    """What losing unspent mana causes, at once. It can recall the player and the amount."""

    result: Triggered

    def key(self) -> RuleKey:
        return RuleKey.LOSING_MANA

    def text(self) -> str:
        return f"Whenever a player loses unspent mana, {self.result.effect.text()}"


def _kind(types: int) -> str:
    return "mana" if types == ANY_TYPE else f"{listed(names_in(types, COLOR_NAMES))} mana"


def empty_pool(game: Game, player: Player, step: int) -> None:
    """As `step` ends or, where it is NOBODY, as an effect says."""
    rules = [b.node for b in game.rules_on(RuleKey.KEEPS_MANA, player.seat)]
    keeping = [rule for rule in rules if isinstance(rule, KeepsMana)]
    kept: list[Mana] = []
    for mana in player.pool:
        stays = any(rider.stays_after(step) for rider in mana.riders)
        stays = stays or any(rule.types & mana.color and not rule.becomes for rule in keeping)
        if stays and step != NOBODY:
            kept.append(mana)
            continue
        for rule in [rule for rule in keeping if rule.becomes][:1]:
            kept.append(Mana(rule.becomes, mana.seat, mana.ctx, snow=mana.snow, riders=mana.riders))
    lost = len(player.pool) - len(kept)
    for bound in game.rules_on(RuleKey.LOSING_MANA, player.seat) if lost else []:
        if isinstance(bound.node, WhenManaIsLost):
            ctx = bound.ctx.copy()
            ctx.remember(Memory.PLAYER, [player.seat])
            ctx.set_number(Memory.AMOUNT, lost)
            game.waiting.append(Bound(bound.node.result, ctx))
    player.pool = tuple(kept)
    game.cache.state_changed()


@dataclass(frozen=True)
class Unspent(Amount):
    types: int = ANY_TYPE

    def value(self, game: Game, ctx: Ctx) -> int:
        return len([mana for mana in game.players[ctx.controller].pool if mana.color & self.types])

    def text(self) -> str:
        return f"the amount of unspent {_kind(self.types)} you have"
