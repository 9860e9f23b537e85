"""What Sagas (714) and preparation cards (722) need."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.casting.spells import PREPARED, PREPARED_PERMANENTS
from apnap.engine.context import Ctx
from apnap.engine.events import PUT_COUNTERS, Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import Num
from apnap.engine.nodes.base import Effect, Selector, Trigger
from apnap.engine.nodes.entering import EnterWith
from apnap.engine.nodes.occasions import Arrived
from apnap.engine.terms import BATTLEFIELD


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
class Prepare(Effect):
    """Rules 722.3a and 722.3b. The copy of the spell is made only when it is cast."""

    what: Selector
    prepared: bool = True

    def apply(self, game: Game, ctx: Ctx) -> None:
        for obj in [o for o in self.what.known(game, ctx) if o.zone == BATTLEFIELD]:
            if (
                obj.card.layout != "prepare"
                or obj.face_down
                or (PREPARED in obj.notes) == self.prepared
            ):
                continue
            if obj.gone and any(event.subject == obj.id for event in game.history):
                continue  # it has left, whereas one that is only entering has no history
            game.log("prepare", f"{obj.chars.name} becomes {'un' * (not self.prepared)}prepared")
            game.dirty = True
            if not self.prepared:
                obj.notes = {name: n for name, n in obj.notes.items() if name != PREPARED}
                continue
            obj.note(PREPARED)
            game.note(PREPARED_PERMANENTS)

    def text(self) -> str:
        return f"{self.what.text()} becomes {'un' * (not self.prepared)}prepared"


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
