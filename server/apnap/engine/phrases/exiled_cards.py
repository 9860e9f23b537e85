"""Cards in exile: who put them there, who may see them, and how they leave (406)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.narrowed_events import Narrowed


@dataclass(frozen=True)
class ExiledBy(Filter):
    """One of `who` controlled the spell or ability that exiled it."""

    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.notes.get(Note.EXILER, NOBODY))

    def text(self) -> str:
        return f"that {self.who.text()} exiled"


@dataclass(frozen=True)
class InView(Filter):
    """Rule 406.3b: it is face up, or the controller may look at it."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not obj.face_down or bool(game.seen.get(obj.id, 0) >> ctx.controller & 1)

    def text(self) -> str:
        return "that you may look at"


@dataclass(frozen=True)
class Latest(Selector):
    """The one that came to its zone last. Ids are timestamps."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return sorted(self.what.live(game, ctx))[-1:]

    def text(self) -> str:
        return f"the last of {together(self.what.text())}"


@dataclass(frozen=True)
class OfLinkedCard(Narrowed):
    """What is cast or moved was, until then, a card exiled with the source (607.2a)."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        card = game.objects.get(event.subject)
        if card is not None and event.kind is EventKind.CAST:
            card = game.objects.get(card.casting.card)
        return card is not None and card.notes.get(Note.EXILED_BY) == ctx.source

    def text(self) -> str:
        return f"{self.pattern.text()} (one exiled with ~)"


@dataclass(frozen=True)
class ComingBack(Narrowed):
    """The source moves a card that this ability has exiled, as at the end of an "until" (610.3)."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cards = [ctx.moved.get(ref, ref) for ref in ctx.recall(Verb.EXILED)]
        return event.source == ctx.source and event.subject in cards

    def text(self) -> str:
        return f"{self.pattern.text()} this way"
