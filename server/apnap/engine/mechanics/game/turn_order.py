"""The order of turns (103.1), and of the end steps within one."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.notes import Note, TurnNote, without
from apnap.engine.model.terms import END


@dataclass(frozen=True)
class ReverseTurnOrder(Effect):
    """Who sits to whose left does not change."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        if Note.REVERSED in game.notes:
            game.notes = without(game.notes, Note.REVERSED)
            game.cache.state_changed()
        else:
            game.note(Note.REVERSED)
        game.log("status", "The turn order is reversed")

    def text(self) -> str:
        return "reverse the turn order"


@dataclass(frozen=True)
class FirstEndStep(Condition):
    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.current_step() == END and game.uses.get(TurnNote.END_STEPS, 0) < 2

    def text(self) -> str:
        return "it is the first end step of the turn"
