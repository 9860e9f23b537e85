"""Venturing into a dungeon (701.49)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.card import Face
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.rules import designations
from apnap.engine.rules.dungeons import complete, dungeon_of, exits, rooms_of
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


def _may_venture(game: Game, seat: int) -> bool:
    return not game.ruled(RuleKey.VENTURES_ONCE, seat) or not any(
        event.kind is EventKind.VENTURE and event.player == seat for event in game.history
    )


@dataclass(frozen=True)
class Venture(PlayerEffect):
    """Rule 701.49. A player who is in no dungeon chooses one of `dungeons`."""

    dungeons: tuple[Face, ...]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return all(_may_venture(game, seat) for seat in self.who.seats(game, ctx))

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        if not _may_venture(game, seat):
            return
        dungeon = dungeon_of(game, seat)
        rooms = exits(dungeon) if dungeon is not None else []
        if dungeon is not None and not rooms:
            complete(game, dungeon)
        place = 0
        if dungeon is None or not rooms:
            names = [face.name for face in self.dungeons]
            if len(names) > 1:
                place = yield from ask.pick_word(game, seat, "Choose a dungeon", names, ctx.source)
            dungeon = designations.put_in_command_zone(game, seat, self.dungeons[place])
            room = rooms_of(dungeon)[0].room
        else:
            if len(rooms) > 1:
                place = yield from ask.pick_word(game, seat, "Choose a room", rooms, dungeon.id)
            room = rooms[place]
        dungeon.set_word(Chosen.ROOM, room)
        game.log("status", f"${seat} ventures into {room}")
        announce(game, Event(EventKind.VENTURE, dungeon.id, seat, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.VENTURE

    def text(self) -> str:
        where = self.dungeons[0].name if len(self.dungeons) == 1 else "the dungeon"
        return self.says(f"venture into {where}")


@dataclass(frozen=True)
class HasCompleted(Condition):
    """Rule 309.7."""

    dungeon: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return (Designation.THROUGH, self.dungeon) in game.players[ctx.controller].notes

    def text(self) -> str:
        return f"you have completed {self.dungeon}"


@dataclass(frozen=True)
class DungeonsCompleted(Amount):
    """How many differently named dungeons the controller has completed (309.7)."""

    def value(self, game: Game, ctx: Ctx) -> int:
        keys = game.players[ctx.controller].notes
        return sum([isinstance(key, tuple) and key[0] is Designation.THROUGH for key in keys])

    def text(self) -> str:
        return "(the number of differently named dungeons you've completed)"
