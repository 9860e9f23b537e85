"""Cards that each player exiles for themselves, with a permanent that may be another's."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import CastWay, Guise
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.rules.zones import Arrival, Move


@dataclass(frozen=True)
class ExiledByPlayer(Arrival):
    """`who`, not the controller, exiles it. If it is face down, they may look at it."""

    who: Selector
    face_down: bool = field(default=False, kw_only=True)

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        for seat in self.who.seats(game, ctx):
            theirs = ctx.copy()
            theirs.controller = seat
            move.linked_to = theirs
            if self.face_down:
                move.face_down, move.seen_by = True, 1 << seat
        return True

    def text(self) -> str:
        return f"{'face down, ' if self.face_down else ''}for {self.who.text()}"


@dataclass(frozen=True)
class ExilerMayPlay(MayPlay):
    def way(
        self, game: Game, ctx: Ctx, card: Obj, side: int, seat: int, guise: Guise | None
    ) -> CastWay | None:
        if card.notes.get(Note.EXILER) != seat:
            return None
        return MayPlay.way(self, game, ctx, card, side, seat, guise)

    def text(self) -> str:
        return "may be played by the player who exiled it"
