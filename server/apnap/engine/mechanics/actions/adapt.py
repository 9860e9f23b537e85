"""Adapting (701.46)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.rules.layers import refresh


@dataclass(frozen=True)
class Adapt(If):
    """The condition is that the source has no +1/+1 counters. An effect may waive that, once."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        waivers = game.rules_on(RuleKey.ADAPTS_ANEW, ctx.source).copy()
        for bound in waivers:
            game.end_effect(bound.effect)
        if waivers or self.condition.holds(game, ctx):
            refresh(game)
            yield from self.then.run(game, ctx)
