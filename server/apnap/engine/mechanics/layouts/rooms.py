"""Rooms: split permanents whose halves are locked until they are paid for (709.5)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Final

from apnap.engine.model.abilities import Static
from apnap.engine.model.card import Chars, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import COPY_LAYER, Amount, Effect, Mod, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules.pipeline import commit
from apnap_protocol.gist_verbs import GistVerb

_BOTH: Final = 3


def open_doors(obj: Obj) -> int:
    """A bit for each unlocked half. The one that was cast enters unlocked (709.5d)."""
    cast_as_half = obj.casting.was_cast() and obj.card.layout is Layout.SPLIT  # a copy was not
    return obj.notes.get(Note.DOORS, 1 << obj.side if cast_as_half else 0)


@dataclass(frozen=True)
class Doors(Mod):
    """`faces` has what the permanent is with neither, the left, the right and both unlocked."""

    faces: tuple[Face, ...]

    def layer(self) -> int:
        return COPY_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        obj.chars = _with_doors(self, open_doors(obj)).chars().copy()
        obj.chars.draft = True

    def gist_verb(self) -> GistVerb:
        return GistVerb.DOORS

    def text(self) -> str:
        return "has only the halves that are unlocked"


@lru_cache(maxsize=256)
def _with_doors(doors: Doors, unlocked: int) -> Face:
    """Rule 709.5: the doors are among its copiable values."""
    face = doors.faces[unlocked]
    return changed(face, abilities=(*face.abilities, Static(THIS, (doors,))))


@dataclass(frozen=True)
class Unlock(Effect):
    """Unlocks a half of the source. With `entering`, it only tells that it entered unlocked."""

    side: int
    entering: bool = field(default=False, kw_only=True)

    def apply(self, game: Game, ctx: Ctx) -> None:
        room, door = game.permanent(ctx.source), 1 << self.side
        if room is None or bool(open_doors(room) & door) != self.entering:
            return
        room.note(Note.DOORS, open_doors(room) | door)
        game.cache.invalidate()
        game.log("unlock", f"${ctx.actor} unlocks a door of {room.card.name}", "709.5")
        events = [Event(EventKind.UNLOCK, room.id, ctx.actor, amount=self.side + 1)]
        if open_doors(room) == _BOTH:
            events.append(Event(EventKind.FULLY_UNLOCK, room.id, ctx.actor))
        commit(game, events)

    def gist_verb(self) -> GistVerb:
        return GistVerb.UNLOCK

    def text(self) -> str:
        return f"unlock the {'right' if self.side else 'left'} door"


@dataclass(frozen=True)
class UnlockedDoors(Amount):
    """How many halves are unlocked among some Rooms (709.5j)."""

    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([open_doors(obj).bit_count() for obj in self.among.known(game, ctx)])

    def text(self) -> str:
        return f"(the number of unlocked doors among {together(self.among.text())})"
