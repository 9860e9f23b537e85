"""Effects and conditions about day and night (731)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.notes import Designation
from apnap.engine.rules.day_and_night import set_time
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class BecomeTime(Effect):
    time: Designation

    def apply(self, game: Game, ctx: Ctx) -> None:
        set_time(game, self.time)

    def gist_verb(self) -> GistVerb:
        return GistVerb.BECOME_TIME

    def text(self) -> str:
        return f"it becomes {self.time}"


@dataclass(frozen=True)
class TimeIs(Condition):
    time: Designation

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return bool(game.notes.get(self.time))

    def text(self) -> str:
        return f"it is {self.time}"
