"""Phasing (702.26)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note, TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import commit

_HELD: Final = -2  # as that note: until an effect brings it back


class _Phase(Event):
    __slots__ = ()

    def commit(self, game: Game) -> bool:
        obj = game.objects[self.subject]
        if self.kind is EventKind.PHASE_OUT:
            game.battlefield.remove(obj)
            game.phased_out.append(obj)
            game.combat.remove(obj.id)  # 702.26b
        else:
            game.phased_out.remove(obj)
            older = [other for other in game.battlefield if other.id < obj.id]
            game.battlefield.insert(len(older), obj)
        game.cache.invalidate()
        game.log(
            "phasing", f"{game.name_of(obj.id)} {self.kind.value.replace(' ', 's ')}", "702.26"
        )
        return True


def _with_attachments(objects: list[Obj], among: list[Obj]) -> list[Obj]:
    found = objects.copy()
    for host in found:
        found += [obj for obj in among if obj.attached_to == host.id and obj not in found]
    return found


def _free_to_go(game: Game, objects: list[Obj]) -> list[Obj]:
    return [obj for obj in objects if not game.ruled(RuleKey.CANT_PHASE_OUT, obj.id)]


def _is_free_to_come(game: Game, obj: Obj) -> bool:
    barred = RuleKey.NOTHING_PHASES_IN in game.index.rules
    return not barred and not game.ruled(RuleKey.CANT_PHASE_IN, obj.id)


def phase(game: Game, going: list[Obj], coming: list[Obj]) -> None:
    """Phase some permanents out and others in at once, each with what is attached (702.26g)."""
    refresh(game)
    going = _free_to_go(game, _with_attachments(_free_to_go(game, going), game.battlefield))
    coming = [obj for obj in coming if _is_free_to_come(game, obj)]
    hosts = {obj.id for obj in going}
    for obj in going:
        obj.note(
            Note.PHASES_IN_FOR, NOBODY if obj.attached_to in hosts else obj.controller
        )  # 702.26h
    followers = [obj for obj in game.phased_out if obj.notes.get(Note.PHASES_IN_FOR) == NOBODY]
    events: list[Event] = [_Phase(EventKind.PHASE_OUT, obj.id, obj.controller) for obj in going]
    events += [
        _Phase(EventKind.PHASE_IN, o.id, o.controller) for o in _with_attachments(coming, followers)
    ]
    commit(game, events)


def hold_out(game: Game, going: list[Obj]) -> None:
    """Rule 610.4: these do not phase in as a result of an untap step."""
    phase(game, going, [])
    for obj in going:
        obj.note(Note.PHASES_IN_FOR, _HELD)


def stop_holding(game: Game, refs: tuple[int, ...]) -> None:
    """Rule 610.4a. One that can't phase in now waits for its controller's untap step."""
    held = [o for o in game.phased_out if o.id in refs and o.notes[Note.PHASES_IN_FOR] == _HELD]
    for obj in held:
        obj.note(Note.PHASES_IN_FOR, obj.controller)
    phase(game, [], held)


def phase_for_untap(game: Game) -> None:
    """Rule 502.1."""
    active = game.turn.active
    going = [obj for obj in game.battlefield if obj.controller == active and obj.has("phasing")]
    coming = [
        obj for obj in game.phased_out if _is_due(game, obj.notes.get(Note.PHASES_IN_FOR, active))
    ]
    if going or coming:
        phase(game, going, coming)


def _is_due(game: Game, seat: int) -> bool:
    """Rule 702.26n: for a player who has left, once their turn would have begun."""
    return seat == game.turn.active or (TurnNote.TURN_MISSED, seat) in game.uses
