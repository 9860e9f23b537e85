"""Effects that lock or unlock a door of a Room (709.5f, 709.5g)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.layouts.rooms import Doors, Unlock, open_doors
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play, walk
from apnap.engine.model.notes import Note
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class LockOrUnlock(Effect):
    """The actor chooses a half of a Room, which is locked if it was unlocked, and else unlocked."""

    what: Selector
    locks: bool = field(default=True, kw_only=True)  # else only a locked half can be chosen

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for room in (yield from self.what.permanents(game, ctx)):
            found = [node for one in room.chars.abilities for node in walk(one, Face)]
            for doors in [node for node in found if isinstance(node, Doors)][:1]:
                unlocked = open_doors(room)
                sides = [side for side in (0, 1) if self.locks or not unlocked >> side & 1]
                if not sides:
                    continue
                labels = [
                    f"{'Lock' if unlocked >> side & 1 else 'Unlock'} {doors.faces[1 << side].name}"
                    for side in sides
                ]
                place = yield from ask.pick_word(game, ctx.actor, "Choose a door", labels, room.id)
                side = sides[place]
                if unlocked >> side & 1:
                    room.note(Note.DOORS, unlocked & ~(1 << side))
                    game.cache.invalidate()
                    game.log("unlock", f"${ctx.actor} locks a door of {room.card.name}", "709.5g")
                else:
                    Unlock(side).apply(game, Ctx(room.id, ctx.actor))

    def gist_verb(self) -> GistVerb:
        return GistVerb.UNLOCK

    def text(self) -> str:
        verb = "lock or unlock a door" if self.locks else "unlock a locked door"
        return f"{verb} of {self.what.text()}"
