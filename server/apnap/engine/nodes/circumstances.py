"""Questions about combat and the turn so far that one-shot instructions ask."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.english import possessive
from apnap.engine.events import MOVE, Event
from apnap.engine.game import Game
from apnap.engine.nodes.base import Selector, Trigger
from apnap.engine.nodes.conditions import Composed
from apnap.engine.nodes.occasions import Narrowed


@dataclass(frozen=True)
class IsOneOf(Composed):
    who: Selector
    among: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(self.among.includes(game, ctx, seat) for seat in self.who.seats(game, ctx))

    def text(self) -> str:
        return f"{self.among.text()} is {self.who.text()}"


@dataclass(frozen=True)
class HeldThen(Narrowed):
    """Counters were put on something while one of `who` controlled it."""

    who: Selector

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return self.who.includes(game, ctx, event.to)

    def text(self) -> str:
        return f"{self.pattern.text()} under {possessive(self.who.text())} control"


@dataclass(frozen=True)
class IsPlayed(Trigger):
    """You play one of some particular cards, as a land or as a spell."""

    what: Selector

    def kinds(self) -> tuple[str, ...]:
        return (MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cards = [ctx.moved.get(ref, ref) for ref in self.what.select(game, ctx)]
        played = event.verb in ("played", "cast") and event.player == ctx.controller
        return played and event.subject in cards

    def text(self) -> str:
        return f"you play {self.what.text()}"
