"""An amount that a condition replaces with another (614.15)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition
from apnap.engine.phrases.amounts import Derived


@dataclass(frozen=True)
class Depending(Derived):
    """`then` if the condition holds, and else `otherwise`."""

    condition: Condition
    then: Amount
    otherwise: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return (self.then if self.condition.holds(game, ctx) else self.otherwise).value(game, ctx)

    def text(self) -> str:
        return f"({self.otherwise.text()} or, if {self.condition.text()}, {bare(self.then.text())})"
