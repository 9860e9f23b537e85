"""Putting cards and permanents face down: manifest (701.40), cloak (701.58) and the like."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model import ask
from apnap.engine.model.card import FACE_DOWN, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import EVERYONE as EVERY_SEAT
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Designation, Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import NewObjects, Results
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, HAND, LIBRARY
from apnap.engine.rules.face_down import FaceDown
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.zones import Arrival, Move, move
from apnap_protocol.gist_verbs import GistVerb

_NEVER_FACE_DOWN: Final = (Layout.TRANSFORM, Layout.MODAL_DFC, Layout.MELD)


@dataclass(frozen=True)
class TurnFaceDown(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            if not obj.face_down and obj.card.layout not in _NEVER_FACE_DOWN:  # 712.16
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


def _face_down(game: Game, entry: Move, guise: FaceDown) -> None:
    guise.dress(entry.entering())
    game.note(Note.FACE_DOWN_PERMANENTS)


@dataclass(frozen=True)
class ArrivesFaceDown(Arrival):
    """Rules 708.2a and 708.3. `face` is what the instruction says that it is."""

    face: Face = FACE_DOWN

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        _face_down(game, move, FaceDown(self.face))
        return True

    def text(self) -> str:
        what = self.face.text().replace(" token named ", "", 1).replace("colorless ", "", 1)
        return "face down" if self.face == FACE_DOWN else f"face down as {with_article(what)}"


class _Dread(Event):
    """Its triggers can recall, as the pile, what was put into the graveyard."""

    __slots__ = ("buried",)

    def __init__(self, seat: int, buried: list[int]) -> None:
        super().__init__(EventKind.MANIFEST_DREAD, player=seat)
        self.buried = buried

    def tell(self, ctx: Ctx) -> None:
        ctx.remember(Memory.PILE, self.buried)


@dataclass(frozen=True)
class Manifest(Effect):
    """Rules 701.40 and 701.58. With `dread`, one is chosen, and the rest are milled (701.62a).

    With `by_owners`, each card's owner manifests it, and not the actor.
    """

    what: Selector
    guise: FaceDown = FaceDown()
    dread: bool = field(default=False, kw_only=True)
    tapped: bool = field(default=False, kw_only=True)
    by_owners: bool = field(default=False, kw_only=True)

    def _entry(self, game: Game, ctx: Ctx, card: Obj) -> Event:
        seat = card.owner if self.by_owners else ctx.actor
        entry = Move(game, card, BATTLEFIELD, Verb.MANIFESTED, ctx).under(seat)
        _face_down(game, entry, self.guise)
        entry.entering().note(Designation.MANIFESTED)
        entry.entering().tapped, entry.seen_by = self.tapped, 1 << seat
        for other in game.players[card.owner].hand if card.zone == HAND else []:
            game.seen.pop(other.id, 0)  # others cannot tell which card left
        return entry

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seen = refs = yield from self.what.choose(game, ctx)
        if self.dread:
            for card in game.lookup(refs):
                game.show(card, 1 << ctx.actor)
            prompt = "Choose the card to manifest"
            refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, source=ctx.source)
        cards = game.lookup(refs)
        singly = any(card.zone == LIBRARY for card in cards)  # 701.40e
        for batch in [[card] for card in cards] if singly else [cards]:
            yield from happen(game, [self._entry(game, ctx, card) for card in batch])
        if self.dread:
            rest = game.lookup([ref for ref in seen if ref not in refs])
            moves = yield from move(game, rest, GRAVEYARD)
            announce(game, _Dread(ctx.actor, [e.new for e in moves if e.to == GRAVEYARD]))

    def outcome(self) -> Verb | None:
        return Verb.MANIFESTED

    def results(self) -> Results:
        return Results(new=NewObjects(BATTLEFIELD))

    def gist_verb(self) -> GistVerb:
        return GistVerb.MANIFEST

    def text(self) -> str:
        verb = "cloak" if self.guise.face.abilities else "manifest"
        text = f"{verb} {self.what.text()}" + (" tapped" if self.tapped else "")
        text = f"their owners {text}" if self.by_owners else text
        return "manifest dread" if self.dread else text
