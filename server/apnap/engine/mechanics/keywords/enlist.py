"""Enlist (702.154)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.combat.attacking import AttackOption
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.tapping import SetTapped


@dataclass(frozen=True)
class Enlist(AttackOption):
    """Rule 702.154a. `then` recalls the tapped creature as "enlisted"."""

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        seat = ctx.controller
        refs = [
            obj.id
            for obj in game.battlefield
            if obj.controller == seat and obj.is_creature() and obj.id not in attackers
            if not (obj.tapped or obj.is_summoning_sick())
        ]
        prompt = f"Choose a creature for {game.name_of(ctx.source)} to enlist"
        question = f"Have {game.name_of(ctx.source)} enlist a creature?"
        if not (refs and (yield from ask.confirm(game, seat, question, ctx.source, "pay"))):
            return False
        refs = yield from ask.pick_refs(game, seat, prompt, refs, 1, 1, ctx.source)
        ctx.remember(Memory.ENLISTED, refs)
        yield from happen(game, [SetTapped(ref, tapped=True, seat=seat) for ref in refs])
        announce(game, Event(EventKind.ENLIST, ctx.source, seat, refs[0]))
        return True

    def text(self) -> str:
        return self.says("tap a creature of yours that could have attacked")
