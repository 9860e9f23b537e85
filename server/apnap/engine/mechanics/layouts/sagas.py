"""Sagas (714)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import PUT_COUNTERS, Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Trigger
from apnap.engine.model.node import Play
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.this_turn import Arrived


@dataclass(frozen=True)
class Chapter(Trigger):
    """Rule 714.2b."""

    number: int

    def kinds(self) -> tuple[str, ...]:
        return (PUT_COUNTERS,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        reached = event.origin < self.number <= event.origin + event.amount
        if not reached or event.subject != ctx.source or event.verb != "lore":
            return False
        skipped = self.number != event.origin + event.amount
        saga = game.objects[ctx.source]
        return not (
            skipped and saga.has("read ahead") and Arrived().test(game, ctx, saga)
        )  # 702.155a

    def text(self) -> str:
        return f"~ reaches chapter {self.number}"


@dataclass(frozen=True)
class ReadAhead(Effect):
    """Rule 702.155b. Only within `AsEnters`."""

    final: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chapters, prompt = list(range(1, self.final + 1)), "Choose the chapter to start at"
        chapter = yield from ask.number(game, ctx.controller, prompt, chapters, ctx.source)
        EnterWith("lore", Num(chapter)).apply(game, ctx)

    def text(self) -> str:
        return "choose a chapter, and it enters with that many lore counters"
