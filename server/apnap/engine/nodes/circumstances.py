"""Questions about combat and the turn so far that one-shot instructions ask."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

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


THIS_WAY: Final = "permitted this way"


@dataclass(frozen=True)
class IsPlayed(Trigger):
    """You play one of some particular cards, as a land, or as a spell in `THIS_WAY`."""

    what: Selector

    def kinds(self) -> tuple[str, ...]:
        return (MOVE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cards = [ctx.moved.get(ref, ref) for ref in self.what.select(game, ctx)]
        if event.player != ctx.controller or event.subject not in cards:
            return False
        cast = event.verb == "cast" and THIS_WAY in game.objects[event.new].notes
        return cast or event.verb == "played"

    def text(self) -> str:
        return f"you play {self.what.text()}"


@dataclass(frozen=True)
class Flagged(Composed):
    """An earlier instruction set the number `name`. `told` only words it."""

    name: str
    told: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return ctx.numbers.get(self.name, 0) > 0

    def text(self) -> str:
        return self.told
