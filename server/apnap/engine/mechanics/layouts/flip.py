"""Flip cards (710)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.card import Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import with_status
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.rules.zones import Arrival, Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Flip(Effect):
    """Rule 710.4: there is no way back."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            own = obj.card.layout is Layout.FLIP
            if Note.FLIPPED in obj.notes or (own and obj.side) or obj.face_down:
                continue
            game.log("flip", f"{obj.chars.name} flips", "710.2")
            obj.note(Note.FLIPPED)
            game.cache.invalidate()
            if own and obj.printed.face is obj.card.faces[0]:
                obj.side = 1
                obj.set_printed(obj.card.faces[1].chars())
            else:
                obj.set_printed(with_status(obj, obj.printed.face).chars())

    def gist_verb(self) -> GistVerb:
        return GistVerb.FLIP

    def text(self) -> str:
        return f"flip {self.what.text()}"


@dataclass(frozen=True)
class ArrivesFlipped(Arrival):
    """Rule 110.5b. Being flipped makes no difference to a card that is not a flip card."""

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        move.entering().note(Note.FLIPPED)
        if move.entering().card.layout is Layout.FLIP:
            move.as_side(1)
        return True

    def text(self) -> str:
        return "flipped"
