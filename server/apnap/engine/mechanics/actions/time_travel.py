"""Time travel (701.56)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.pipeline import happen


@dataclass(frozen=True)
class TimeTravel(PlayerEffect):
    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        objects = [obj for obj in game.battlefield if obj.controller == seat]
        objects += [card for card in game.exile if card.owner == seat and card.has("suspend")]
        refs = [obj.id for obj in objects if "time" in obj.counters]
        prompt = "Choose any to remove a time counter from"
        fewer = yield from ask.pick_refs(game, seat, prompt, refs, 0, len(refs), ctx.source)
        refs, prompt = (
            [ref for ref in refs if ref not in fewer],
            "Choose any to put a time counter on",
        )
        more = yield from ask.pick_refs(game, seat, prompt, refs, 0, len(refs), ctx.source)
        events: list[Event] = [RemoveCounters(ref, "time", 1, ctx) for ref in fewer]
        events += [PutCounters(ref, "time", 1, seat, ctx) for ref in more]
        yield from happen(game, events)

    def text(self) -> str:
        return self.says("time travel")
