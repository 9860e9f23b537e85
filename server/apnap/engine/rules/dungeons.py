"""Dungeons, their rooms and the venture marker (309)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Filter, Trigger
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.objects import Obj
from apnap.engine.rules.pipeline import announce


def dungeon_of(game: Game, seat: int) -> Obj | None:
    return next(
        (obj for obj in game.command if obj.owner == seat and Chosen.ROOM in obj.words), None
    )


@dataclass(frozen=True)
class EntersRoom(Trigger):
    """Rule 309.4c: the venture marker moves into this room, which leads to `exits`."""

    room: str
    exits: tuple[str, ...] = ()

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.VENTURE,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return (
            event.subject == ctx.source and game.objects[ctx.source].words[Chosen.ROOM] == self.room
        )

    def text(self) -> str:
        return f"you move your venture marker into {self.room}"


def rooms_of(dungeon: Obj) -> list[EntersRoom]:
    """The topmost first."""
    triggers = [ability.trigger for ability in dungeon.chars.kit.triggered]
    return [trigger for trigger in triggers if isinstance(trigger, EntersRoom)]


def exits(dungeon: Obj) -> list[str]:
    """The rooms that the venture marker can move to next."""
    return next(
        list(one.exits) for one in rooms_of(dungeon) if one.room == dungeon.words[Chosen.ROOM]
    )


def complete(game: Game, dungeon: Obj) -> None:
    """Rule 309.7."""
    seat, name = dungeon.owner, dungeon.card.name
    game.remove(dungeon)
    game.players[seat].note((Designation.THROUGH, name))
    game.players[seat].note(Designation.THROUGH_A_DUNGEON)
    game.log("state", f"${seat} completes {name}", "309.6")
    announce(game, Event(EventKind.COMPLETE_DUNGEON, seat, seat))


def complete_finished(game: Game) -> bool:
    """Rule 309.6, a state-based action. Returns whether it applied."""
    acted = False
    for dungeon in [obj for obj in game.command if Chosen.ROOM in obj.words and not exits(obj)]:
        pending = [bound.ctx for bound in game.waiting] + [o.ctx for o in game.stack if o.ctx]
        if all(ctx.source != dungeon.id for ctx in pending):
            complete(game, dungeon)
            acted = True
    return acted


@dataclass(frozen=True)
class HasRooms(Filter):
    """It is a dungeon (309.1)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(isinstance(one.trigger, EntersRoom) for one in obj.chars.kit.triggered)

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return "dungeon"
