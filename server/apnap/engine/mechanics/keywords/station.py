"""Station (702.184)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.stats import Stat, stat_of


@dataclass(frozen=True)
class StationValue(Amount):
    """The power of `what`, unless a rule on the player has them use its toughness (702.184c)."""

    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        total = 0
        for obj in self.what.known(game, ctx):
            tough = game.ruled(RuleKey.STATIONS_BY_TOUGHNESS, ctx.controller, obj.id)
            total += stat_of(obj, Stat.POWER if tough is None else Stat.TOUGHNESS)
        return total

    def text(self) -> str:
        return f"({possessive(self.what.text())} power)"
