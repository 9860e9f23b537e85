"""Transforming double-faced permanents (701.27, 712)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.rules.transforming import turn_over
from apnap.engine.rules.turning import finish_turning
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Transform(Effect):
    what: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        turning: list[Obj] = []
        for obj in (yield from self.what.permanents(game, ctx)):
            again = (
                obj.id == ctx.source and obj.notes.get(Note.TRANSFORMED_AT, 0) > ctx.stack_id > 0
            )
            bound = obj.has("daybound") or obj.has("nightbound")  # 702.145b, 702.145e
            if not again and not bound:  # 701.27f
                turning.append(obj)
        if events := turn_over(game, turning):
            yield from finish_turning(game, events)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TRANSFORM

    def text(self) -> str:
        return f"transform {self.what.text()}"
