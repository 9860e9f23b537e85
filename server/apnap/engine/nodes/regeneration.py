"""Replacing destruction: regeneration (701.19) and umbra armor (702.89)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.actions import destructions
from apnap.engine.changes import SetTapped
from apnap.engine.context import Ctx
from apnap.engine.events import DESTROY, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.node import Play
from apnap.engine.nodes.base import Effect, Replacement, Selector
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.selectors import Fixed
from apnap.engine.replacing import Commuting


def _heal(game: Game, ref: int) -> None:
    obj = game.objects[ref]
    obj.damage, obj.deathtouched = 0, False


@dataclass(frozen=True)
class Regeneration(Commuting):
    """Made by a resolving ability, it is used up; as a static ability, it is not (701.19b)."""

    what: Selector

    def kinds(self) -> tuple[str, ...]:
        return (DESTROY,)

    def family(self) -> str:
        return "regenerating"

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        if event.verb == "no regeneration" or game.ruled("can't be regenerated", event.subject):
            return False
        return self.what.includes(game, ctx, event.subject)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        game.end_effect(bound.effect)
        _heal(game, event.subject)
        game.combat.remove(event.subject)
        game.touch()
        return [SetTapped(event.subject, True, game.controller_of(event.subject))]

    def text(self) -> str:
        return f"If {self.what.text()} would be destroyed, it regenerates"


@dataclass(frozen=True)
class Regenerate(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.add_effect(ctx, (Regeneration(Fixed((obj.id,))),), THIS_TURN, (obj.id,))

    def text(self) -> str:
        return f"regenerate {self.what.text()}"


@dataclass(frozen=True)
class UmbraArmor(Replacement):
    def kinds(self) -> tuple[str, ...]:
        return (DESTROY,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return game.objects[ctx.source].attached_to == event.subject

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        _heal(game, event.subject)
        return destructions([game.objects[bound.ctx.source]], event.cause)

    def text(self) -> str:
        return "If what ~ enchants would be destroyed, its damage is removed and ~ is instead"
