"""Counting the uses of what a source permits."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.notes import Note


@dataclass(frozen=True)
class CountUse(Effect):
    """The count outlasts the turn, and the source."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.note((Note.USES, ctx.source), TimesUsed().value(game, ctx) + 1)

    def text(self) -> str:
        return "count that use"


@dataclass(frozen=True)
class TimesUsed(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return game.notes.get((Note.USES, ctx.source), 0)

    def text(self) -> str:
        return "(the number of uses so far)"
