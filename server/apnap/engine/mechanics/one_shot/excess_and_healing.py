"""Damage whose excess goes elsewhere (120.4a), and the removal of marked damage (120.6)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.rules.damage import Damage, excess_of


@dataclass(frozen=True)
class SpillDamage(DealDamage):
    """Excess damage is dealt to the permanent's controller instead."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        events: list[Event] = []
        for blow in (yield from DealDamage.events(self, game, ctx)):
            assert isinstance(blow, Damage)
            events.append(blow)
            for obj in game.lookup([blow.subject]):
                if excess := excess_of(game, game.objects[blow.source], obj, blow.amount):
                    events.append(blow.split(game, excess))
                    events[-1].subject = obj.controller
        return [event for event in events if event.amount]

    def product(self) -> str:
        return f"{DealDamage.product(self)} (the excess to its controller instead)"


@dataclass(frozen=True)
class Heal(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            obj.damage, obj.deathtouched = 0, False
            game.cache.recheck(obj)
        game.cache.state_changed()

    def text(self) -> str:
        return f"remove all damage marked on {self.what.text()}"
