"""Putting cards and permanents face down: manifest (701.40), cloak (701.58) and the like."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model import ask
from apnap.engine.model.card import DOUBLE_FACED, FACE_DOWN, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE as EVERY_SEAT
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.roles import NewObjects, Results
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD
from apnap.engine.rules.face_down import FaceDown
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.zones import Move, move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class TurnFaceDown(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            if not obj.face_down and obj.card.layout not in (*DOUBLE_FACED, Layout.MELD):  # 712.16
                game.log("turn face down", f"{obj.chars.name} is turned face down")
                obj.face_down = True
                obj.set_printed(changed(FACE_DOWN, beneath=obj.printed.face).chars())
                obj.timestamp = game.new_id()
                game.cache.invalidate()
                game.show(obj, EVERY_SEAT)
                game.note(Note.FACE_DOWN_PERMANENTS)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TURN_FACE_DOWN

    def text(self) -> str:
        return f"turn {self.what.text()} face down"


@dataclass(frozen=True)
class Manifest(Effect):
    """Rules 701.40 and 701.58. With `dread`, one is chosen, and the rest are milled (701.62a)."""

    what: Selector
    guise: FaceDown = FaceDown()
    dread: bool = field(default=False, kw_only=True)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seen = refs = yield from self.what.choose(game, ctx)
        if self.dread:
            for card in game.lookup(refs):
                game.show(card, 1 << ctx.actor)
            prompt = "Choose the card to manifest"
            refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
        for card in game.lookup(refs):  # 701.40e: one at a time
            entry = Move(game, card, BATTLEFIELD, Verb.MANIFESTED, ctx).under(ctx.actor)
            self.guise.dress(entry.entering())
            entry.entering().note(Designation.MANIFESTED)
            entry.seen_by = 1 << ctx.actor
            game.note(Note.FACE_DOWN_PERMANENTS)
            yield from happen(game, [entry])
        if self.dread:
            yield from move(game, game.lookup([r for r in seen if r not in refs]), GRAVEYARD)
            announce(game, Event(EventKind.MANIFEST_DREAD, player=ctx.actor))

    def outcome(self) -> Verb | None:
        return Verb.MANIFESTED

    def results(self) -> Results:
        return Results(new=NewObjects(BATTLEFIELD))

    def gist_verb(self) -> GistVerb:
        return GistVerb.MANIFEST

    def text(self) -> str:
        verb = "cloak" if self.guise.face.abilities else "manifest"
        return "manifest dread" if self.dread else f"{verb} {self.what.text()}"
