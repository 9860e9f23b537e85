"""How long a continuous effect lasts (611.2a, 611.2b)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Duration, Selector
from apnap.engine.model.lasting import Lasting
from apnap.engine.model.terms import STEP_NAMES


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


@dataclass(frozen=True)
class WhileThere(Duration):
    """It needs no end: a card that changes zones is a new object (400.7)."""

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return False

    def text(self) -> str:
        return "for as long as it stays there"


@dataclass(frozen=True)
class UntilYourStep(Duration):
    """Until that step of its controller's next begins."""

    step: int

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        turn = game.turn
        due = turn.active == effect.ctx.controller and turn.step >= self.step and moment == "now"
        return due and (turn.number > effect.turn or effect.step < self.step)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"until your next {STEP_NAMES[self.step]} step"


@dataclass(frozen=True)
class TurnAfter(Condition):
    """It is a turn of the player in `seat`, later than turn `number`."""

    seat: int
    number: int

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.turn.active == self.seat and game.turn.number > self.number

    def text(self) -> str:
        return "it is that player's next turn"


@dataclass(frozen=True)
class ThroughTurn(Duration):
    turn: Condition

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        return moment == "514.2" and self.turn.holds(game, effect.ctx)

    def text(self) -> str:
        return "until the end of that turn"


@dataclass(frozen=True)
class ThroughUntap(Duration):
    """Through the next untap step of `who`, or else of whoever then controls the object."""

    who: Selector | None = None

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        if moment != "untap":
            return False
        if self.who is None:
            return game.controller_of(effect.locked[0]) == game.turn.active
        return self.who.includes(game, effect.ctx, game.turn.active)

    def text(self) -> str:
        whose = self.who.text() if self.who is not None else "its controller"
        return f"during the next untap step of {whose}"
