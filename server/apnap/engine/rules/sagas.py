"""Sagas (714): their chapter abilities, and when one is over."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Trigger
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.rules.pipeline import announce


@dataclass(frozen=True)
class Chapter(Trigger):
    """Rule 714.2b."""

    number: int

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.PUT_COUNTERS,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        before, after = event.counters_before, event.counters_before + event.amount
        if not before < self.number <= after:
            return False
        if event.subject != ctx.source or event.counter != "lore":
            return False
        saga = game.objects[ctx.source]
        reads_ahead = saga.has("read ahead") and Arrived().test(game, ctx, saga)
        return self.number == after or not reads_ahead  # 702.155a

    def text(self) -> str:
        return f"~ reaches chapter {self.number}"


def chapter_abilities(saga: Obj) -> list[Triggered]:
    return [one for one in saga.chars.kit.triggered if isinstance(one.trigger, Chapter)]


def final_chapter(saga: Obj) -> int:
    """Rule 714.2d: 0 if it has no chapter abilities."""
    triggers = [ability.trigger for ability in saga.chars.kit.triggered]
    return max([one.number for one in triggers if isinstance(one, Chapter)], default=0)


def tell_final_chapter(
    game: Game, ability: Ability, ctx: Ctx, kind: EventKind = EventKind.FINAL_CHAPTER
) -> None:
    """An ability that has resolved, or triggered, may be a final chapter ability (714.2e)."""
    saga = game.objects.get(ctx.source)
    if saga is not None and isinstance(ability, Triggered) and isinstance(ability.trigger, Chapter):
        if ability.trigger.number == final_chapter(saga):
            announce(game, Event(kind, saga.id, ctx.controller))
