"""How long a continuous effect lasts (611.2a, 611.2b)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.game import Game
from apnap.engine.lasting import Lasting
from apnap.engine.nodes.base import Condition, Duration


@dataclass(frozen=True)
class ThisTurn(Duration):
    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return moment == "514.2"

    def text(self) -> str:
        return "until end of turn"


THIS_TURN: Final = ThisTurn()


@dataclass(frozen=True)
class ThisCombat(Duration):
    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return moment == "end_combat" or moment == "514.2"

    def text(self) -> str:
        return "until end of combat"


@dataclass(frozen=True)
class UntilYourTurn(Duration):
    """Until its controller's next turn begins or, with `through`, ends."""

    through: bool = False

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        turn, seat = game.turn, effect.ctx.controller
        if moment == "turn" and f"turn missed {seat}" in game.uses:
            return True  # 800.4m
        due = "514.2" if self.through else "turn"
        return moment == due and turn.active == seat and turn.number > effect.turn

    def text(self) -> str:
        return f"until {'the end of ' * self.through}your next turn"


@dataclass(frozen=True)
class AsLongAs(Duration):
    condition: Condition

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return not self.condition.holds(game, effect.ctx)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"for as long as {self.condition.text()}"
