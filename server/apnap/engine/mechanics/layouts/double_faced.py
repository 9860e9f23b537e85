"""Transforming double-faced permanents (701.27, 712)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import DOUBLE_FACED
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import INSTANT, SORCERY
from apnap.engine.rules.pipeline import commit
from apnap_protocol.gist_verbs import GistVerb


def _can_transform(obj: Obj) -> bool:
    """Rules 701.27c and 701.27d."""
    if obj.face_down or obj.card.layout not in DOUBLE_FACED:
        return False
    return not obj.card.faces[1 - obj.side].types & (INSTANT | SORCERY)


def transform(game: Game, permanents: list[Obj]) -> None:
    events: list[Event] = []
    for obj in [obj for obj in permanents if _can_transform(obj)]:
        if game.ruled(RuleKey.CANT_TRANSFORM, obj.id):
            continue
        name = obj.chars.name
        entered_as_copy = obj.printed.face is not obj.card.faces[obj.side]
        obj.side = 1 - obj.side
        if not entered_as_copy:  # 712.18: or it stays one
            obj.set_printed(obj.card.faces[obj.side].chars())
        obj.timestamp = game.new_id()  # 613.7g
        obj.note(Note.TRANSFORMED_AT, obj.timestamp)
        game.cache.invalidate()
        game.log("transform", f"{name} transforms into {obj.chars.name}")
        events.append(Event(EventKind.TRANSFORM, obj.id, obj.controller))
    commit(game, events)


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
        transform(game, turning)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TRANSFORM

    def text(self) -> str:
        return f"transform {self.what.text()}"
