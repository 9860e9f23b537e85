"""Patterns that narrow an event by the spell or ability behind it."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Duration, Filter, Moment, Trigger
from apnap.engine.model.lasting import Lasting
from apnap.engine.model.terms import HAND, NOBODY
from apnap.engine.phrases.narrowed_events import Narrowed


@dataclass(frozen=True)
class Compelled(Narrowed):
    """A discard that an opponent's spell or ability causes. Its source is that opponent."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.controller not in (NOBODY, event.player)

    def source_of(self, event: Event) -> int:
        return event.controller

    def matching(self, game: Game, ctx: Ctx, event: Event) -> Trigger:
        return self

    def text(self) -> str:
        return f"{self.pattern.text()} because of an opponent's spell or ability"


@dataclass(frozen=True)
class WithoutTapping(Narrowed):
    """An activation whose cost has no {T}."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.verb is not Verb.TAPPED

    def text(self) -> str:
        return f"{self.pattern.text()} without {{T}} in its activation cost"


@dataclass(frozen=True)
class BySpecialAction(Narrowed):
    """Rule 702.143c: the card's own action does it, and no effect."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        moves = [e for e in game.history if e.new == event.subject and e.origin == HAND]
        return any(move.subject == event.source for move in moves)

    def text(self) -> str:
        return f"{self.pattern.text()} by its special action"


@dataclass(frozen=True)
class UntilCast(Duration):
    """Until one of `spells` next becomes cast (601.2i)."""

    spells: Filter

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        cast = [e.subject for e in game.history if e.kind is EventKind.CAST]
        later = [game.objects[ref] for ref in cast if ref > effect.id]
        return any(self.spells.test(game, effect.ctx, spell) for spell in later)

    def watches(self) -> bool:
        return True

    def text(self) -> str:
        return f"until a player casts {with_article(self.spells.text())}"


@dataclass(frozen=True)
class ByOwnEffect(Narrowed):
    """A spell or ability that the event's player controls causes it, if only by dealing damage."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if event.cause is not None:
            return event.cause.controller == event.player
        resolving = game.stack[-1:] if game.turn.priority == NOBODY else []
        return any(obj.controller == event.player for obj in resolving)

    def text(self) -> str:
        return f"{self.pattern.text()} because of their own spell or ability"
