"""Turning permanents over: transforming (701.27), and face-down permanents (708)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import actions, ask
from apnap.engine.abilities import Guise
from apnap.engine.card import FACE_DOWN, Face
from apnap.engine.changes import PutCounters
from apnap.engine.context import Ctx
from apnap.engine.counters import PLUS_ONE
from apnap.engine.events import Event
from apnap.engine.game import EVERYONE as EVERY_SEAT
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Effect, Selector
from apnap.engine.nodes.moving import plain
from apnap.engine.nodes.selectors import Some
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce, commit, happen
from apnap.engine.terms import BATTLEFIELD, EXILE, GRAVEYARD, INSTANT, SORCERY
from apnap.engine.triggers import run_immediate
from apnap.engine.zones import Move, move

FACE_DOWN_PERMANENTS: Final = "face-down permanents"
"""A note on the game, once there has been one."""

TRANSFORM: Final = "transform"
TURN_FACE_UP: Final = "turn face up"

_TURNED_AT: Final = "transformed at"


def _can_transform(obj: Obj) -> bool:
    """Rules 701.27c and 701.27d."""
    if obj.face_down or obj.card.layout not in ("transform", "modal_dfc"):
        return False
    return not obj.card.faces[1 - obj.side].types & (INSTANT | SORCERY)


def transform(game: Game, permanents: list[Obj]) -> None:
    events: list[Event] = []
    for obj in [obj for obj in permanents if _can_transform(obj)]:
        if game.ruled("can't transform", obj.id):
            continue
        name = obj.chars.name
        obj.side = 1 - obj.side
        obj.set_printed(obj.card.faces[obj.side].chars())
        obj.timestamp = game.new_id()  # 613.7g
        obj.note(_TURNED_AT, obj.timestamp)
        game.dirty = True
        game.log("transform", f"{name} transforms into {obj.chars.name}")
        events.append(Event(TRANSFORM, obj.id, obj.controller))
    commit(game, events)


@dataclass(frozen=True)
class Transform(Effect):
    what: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        turning: list[Obj] = []
        for obj in (yield from self.what.permanents(game, ctx)):
            again = obj.id == ctx.source and obj.notes.get(_TURNED_AT, 0) > ctx.stack_id > 0
            bound = obj.has("daybound") or obj.has("nightbound")  # 702.145b, 702.145e
            if not again and not bound:  # 701.27f
                turning.append(obj)
        transform(game, turning)

    def text(self) -> str:
        return f"transform {self.what.text()}"


@dataclass(frozen=True)
class FaceDown(Guise):
    """Rule 708.2: `face` is all that anyone else may know."""

    face: Face = FACE_DOWN

    def dress(self, spell: Obj) -> None:
        spell.face_down, spell.side = True, 0
        spell.set_printed(self.face.chars())

    def text(self) -> str:
        return "face down as a 2/2 creature" + " with ward {2}" * bool(self.face.abilities)


@dataclass(frozen=True)
class TurnFaceUp(Effect):
    """Rule 708.8. With `counter`, it is turned up with a +1/+1 counter (702.37b)."""

    what: Selector
    counter: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        among = what.group if isinstance(what, Some) else what
        return any(obj.face_down for obj in game.lookup(among.live(game, ctx)))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            face = obj.card.faces[0]
            if obj.zone != BATTLEFIELD:
                if obj.face_down and obj.zone == EXILE:
                    obj.face_down = False
                    obj.set_printed(obj.card.face_in(EXILE).chars())
                    game.log("turn face up", f"{obj.card.name} is turned face up")
            elif obj.face_down and face.types & (INSTANT | SORCERY):
                actions.reveal(game, [obj])  # 701.40g
            elif obj.face_down:
                obj.face_down, obj.timestamp, game.dirty = False, game.new_id(), True
                obj.set_printed(face.chars())
                obj.notes = {k: n for k, n in obj.notes.items() if k != "is manifested"}
                if obj.id == ctx.source:
                    obj.note("x", ctx.x)  # 702.37f
                game.seen.pop(obj.id, 0)
                game.log("turn face up", f"{face.name} is turned face up")
                if self.counter:
                    yield from happen(game, [PutCounters(obj.id, PLUS_ONE, 1, ctx.actor, ctx)])
                commit(game, [Event(TURN_FACE_UP, obj.id, ctx.actor)])
                yield from run_immediate(game)

    def text(self) -> str:
        return f"turn {self.what.text()} face up" + " with a +1/+1 counter" * self.counter


@dataclass(frozen=True)
class TurnFaceDown(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            if not obj.face_down and obj.card.layout not in ("transform", "modal_dfc"):  # 712.16
                game.log("turn face down", f"{obj.chars.name} is turned face down")
                FaceDown().dress(obj)
                obj.timestamp, game.dirty = game.new_id(), True
                game.show(obj, EVERY_SEAT)
                game.note(FACE_DOWN_PERMANENTS)

    def text(self) -> str:
        return f"turn {self.what.text()} face down"


@dataclass(frozen=True)
class Manifest(Effect):
    """Rules 701.40 and 701.58. With `dread`, one is chosen, and the rest are milled (701.62a)."""

    what: Selector
    guise: FaceDown = FaceDown()
    dread: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seen = refs = yield from self.what.choose(game, ctx)
        if self.dread:
            for card in game.lookup(refs):
                game.show(card, 1 << ctx.actor)
            prompt = "Choose the card to manifest"
            refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
        for card in game.lookup(refs):  # 701.40e: one at a time
            entry = Move(game, card, BATTLEFIELD, "manifested", ctx).under(ctx.actor)
            self.guise.dress(entry.entering())
            entry.entering().note("is manifested")
            entry.seen_by = 1 << ctx.actor
            game.note(FACE_DOWN_PERMANENTS)
            yield from happen(game, [entry])
        if self.dread:
            yield from move(game, game.lookup([r for r in seen if r not in refs]), GRAVEYARD)
            announce(game, Event("manifest dread", player=ctx.actor))

    def outcome(self) -> str:
        return "manifested"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        verb = "cloak" if self.guise.face.abilities else "manifest"
        return "manifest dread" if self.dread else f"{verb} {self.what.text()}"


@dataclass(frozen=True)
class Flip(Effect):
    """Rule 710.4: there is no way back."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            if obj.card.layout == "flip" and not obj.side and not obj.face_down:
                game.log("flip", f"{obj.chars.name} flips", "710.2")
                obj.side, game.dirty = 1, True
                obj.set_printed(obj.card.faces[1].chars())

    def text(self) -> str:
        return f"flip {self.what.text()}"
