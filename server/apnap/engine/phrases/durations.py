"""How long a continuous effect lasts (611.2a, 611.2b)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Duration, Moment, Selector, Trigger
from apnap.engine.model.lasting import Lasting
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.terms import STEP_NAMES, UNTAP
from apnap.engine.phrases.selectors import YOU


@dataclass(frozen=True)
class ThisTurn(Duration):
    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        return moment is Moment.CLEANUP

    def text(self) -> str:
        return "until end of turn"


THIS_TURN: Final = ThisTurn()


@dataclass(frozen=True)
class ThisCombat(Duration):
    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        return moment is Moment.COMBAT_ENDS or moment is Moment.CLEANUP

    def text(self) -> str:
        return "until end of combat"


@dataclass(frozen=True)
class UntilNext(Duration):
    """Until the next turn of `who`, or their next `step`, begins or, with `through`, ends.

    With no `who`, it is whoever then controls the affected object.
    """

    who: Selector | None = YOU
    step: int | None = None
    through: bool = field(default=False, kw_only=True)

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        turn, step = game.turn, self.step
        if step is None:
            if moment is Moment.TURN_BEGINS and self._has_missed_a_turn(game, effect):
                return True
            ending = Moment.CLEANUP if self.through else Moment.TURN_BEGINS
            due = moment is ending and turn.number > effect.turn
        elif self.through:
            later = turn.number > effect.turn or effect.step != step
            due = moment is Moment.STEP_ENDS and turn.step == step and later
        else:
            later = turn.number > effect.turn or effect.step < step
            due = moment is Moment.NOW and turn.step >= step and later
        return due and turn.active in self._seats(game, effect)

    def _seats(self, game: Game, effect: Lasting) -> list[int]:
        if self.who is None:
            return [game.controller_of(effect.locked[0])]
        return self.who.select(game, effect.ctx)

    def _has_missed_a_turn(self, game: Game, effect: Lasting) -> bool:
        """Rule 800.4m."""
        return any((TurnNote.TURN_MISSED, seat) in game.uses for seat in self._seats(game, effect))

    def watches(self) -> bool:
        return self.step is not None and not self.through

    def text(self) -> str:
        whose = self.who.text() if self.who is not None else "its controller"
        if self.step is None:
            end = "the end of " if self.through else ""
            return f"until {end}{possessive(whose)} next turn"
        if self.through and self.step != UNTAP:
            return f"until the end of {possessive(whose)} next {STEP_NAMES[self.step]} step"
        if self.through:
            return f"during the next {STEP_NAMES[self.step]} step of {whose}"
        return f"until {possessive(whose)} next {STEP_NAMES[self.step]} step"


@dataclass(frozen=True)
class AsLongAs(Duration):
    condition: Condition

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        return not self.condition.holds(game, effect.ctx)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"for as long as {self.condition.text()}"


@dataclass(frozen=True)
class WhileThere(Duration):
    """It needs no end: a card that changes zones is a new object (400.7)."""

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        return False

    def text(self) -> str:
        return "for as long as it stays there"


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
class UntilMove(Duration):
    """Until the next zone change that fits a pattern."""

    pattern: Trigger

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        moves = [e for e in game.history if e.kind is EventKind.MOVE and e.new > effect.id]
        return any(self.pattern.matches(game, effect.ctx, event) for event in moves)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"until {self.pattern.text()}"


@dataclass(frozen=True)
class Soonest(Duration):
    """It ends with the first of several durations to end."""

    parts: tuple[Duration, ...]

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        return any(part.ends(game, effect, moment) for part in self.parts)

    def watches(self) -> bool:
        return any(part.watches() for part in self.parts)

    def text(self) -> str:
        return " and no longer than ".join([part.text() for part in self.parts])
