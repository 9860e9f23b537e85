"""Turning a double-faced permanent over (701.27)."""

from __future__ import annotations

from apnap.engine.model.card import DOUBLE_FACED
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import INSTANT, SORCERY
from apnap.engine.rules.pipeline import commit


def _can_transform(obj: Obj) -> bool:
    """Rules 701.27c and 701.27d."""
    if obj.face_down or obj.card.layout not in DOUBLE_FACED:
        return False
    return not obj.card.faces[1 - obj.side].types & (INSTANT | SORCERY)


def turn_over(game: Game, permanents: list[Obj]) -> list[Event]:
    """Returns an event, still to be committed, for each that transforms."""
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
    return events


def transform(game: Game, permanents: list[Obj]) -> None:
    """Where nobody can be asked. What applies as they transform waits for the next chance."""
    if events := turn_over(game, permanents):
        commit(game, events)
