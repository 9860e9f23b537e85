"""Nodes for designations, emblems, dungeons and the Ring."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask, designations
from apnap.engine.abilities import Triggered
from apnap.engine.card import Face, quoted
from apnap.engine.context import Ctx
from apnap.engine.english import any_one, listed, often, possessive
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import ADJECTIVE, Ability, Amount, Filter, Selector
from apnap.engine.nodes.conditions import Composed
from apnap.engine.nodes.flow import PlayerEffect
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce


@dataclass(frozen=True)
class Designated(Filter):
    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get(f"is {self.name}"))

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return 0  # whatever changes a designation has the layers recomputed

    def text(self) -> str:
        return self.name


@dataclass(frozen=True)
class LevelOf(Amount):
    """A player's speed, say; or 1 if they have the designation `name`."""

    name: str
    who: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([designations.level(game, s, self.name) for s in self.who.seats(game, ctx)])

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        if self.name == designations.SPEED:
            return f"({possessive(self.who.text())} speed)"
        return f"(how many times {self.who.text()} became {self.name})"


@dataclass(frozen=True)
class HasStanding(Composed):
    """One of `who` has a designation, at `level` or above."""

    who: Selector
    name: str
    level: int = 1

    def holds(self, game: Game, ctx: Ctx) -> bool:
        seats = self.who.seats(game, ctx)
        return any(designations.level(game, seat, self.name) >= self.level for seat in seats)

    def text(self) -> str:
        who = any_one(self.who.text())
        have, be = ("have", "are") if who in ("you", "they") else ("has", "is")
        if self.name == designations.MONARCH:
            return f"{who} {be} the monarch"
        told = {
            designations.INITIATIVE: "the initiative",
            designations.BLESSED: "the city's blessing",
            designations.SPEED: f"speed {self.level}",
            "tempted": f"been tempted by the Ring at least{often(str(self.level)) or ' once'}",
        }
        return f"{who} {have} {told.get(self.name, f'been {self.name}')}"


@dataclass(frozen=True)
class Crown(PlayerEffect):
    """`who` becomes the monarch or takes the initiative, and with it the `inherent` abilities."""

    name: str
    inherent: tuple[Ability, ...]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        abilities = tuple([one for one in self.inherent if isinstance(one, Triggered)])
        designations.crown(game, seat, self.name, abilities)

    def text(self) -> str:
        return self.says(
            "become the monarch" if self.name == designations.MONARCH else "take the initiative"
        )


@dataclass(frozen=True)
class Ascend(PlayerEffect):
    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        designations.ascend(game, seat)

    def text(self) -> str:
        return self.says("get the city's blessing if they control ten permanents")


@dataclass(frozen=True)
class Accelerate(PlayerEffect):
    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        speed = designations.level(game, seat, designations.SPEED)
        designations.set_level(game, seat, designations.SPEED, speed + 1)

    def text(self) -> str:
        return self.says("gain 1 speed")


@dataclass(frozen=True)
class GetEmblem(PlayerEffect):
    """Rule 114."""

    emblem: Face

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        designations.put_in_command_zone(game, seat, self.emblem)
        game.log("status", f"${seat} gets an emblem")

    def text(self) -> str:
        abilities = listed([quoted(ability) for ability in self.emblem.abilities])
        return self.says("get an emblem with ") + abilities.replace(" (Works from: command.)", "")


@dataclass(frozen=True)
class Venture(PlayerEffect):
    """Rule 701.49. A player who is in no dungeon chooses one of `dungeons`."""

    dungeons: tuple[Face, ...]

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        dungeon = designations.dungeon_of(game, seat)
        rooms = designations.exits(dungeon) if dungeon is not None else []
        if dungeon is not None and not rooms:
            designations.complete(game, dungeon)
        place = 0
        if dungeon is None or not rooms:
            names = [face.name for face in self.dungeons]
            if len(names) > 1:
                place = yield from ask.pick_word(game, seat, "Choose a dungeon", names, ctx.source)
            dungeon = designations.put_in_command_zone(game, seat, self.dungeons[place])
            room = dungeon.chars.kit.triggered[0].tag.split(" > ")[0]
        else:
            if len(rooms) > 1:
                place = yield from ask.pick_word(game, seat, "Choose a room", rooms, dungeon.id)
            room = rooms[place]
        dungeon.set_word(designations.ROOM, room)
        game.log("status", f"${seat} ventures into {room}")
        announce(game, Event("venture", dungeon.id, seat, ctx.source, 1, room))

    def text(self) -> str:
        where = self.dungeons[0].name if len(self.dungeons) == 1 else "the dungeon"
        return self.says(f"venture into {where}")


@dataclass(frozen=True)
class Tempt(PlayerEffect):
    """Rule 701.54. The event's subject is the creature chosen, if there is one."""

    ring: Face

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        times = designations.level(game, seat, "tempted")
        if not times:
            designations.put_in_command_zone(game, seat, self.ring)
        designations.set_level(game, seat, "tempted", times + 1)
        own = [obj for obj in game.battlefield if obj.controller == seat]
        refs, prompt = [obj.id for obj in own if obj.is_creature()], "Choose your Ring-bearer"
        chosen = yield from ask.pick_refs(game, seat, prompt, refs, source=ctx.source)
        for obj in own if chosen else []:
            if obj.id in chosen or "is Ring-bearer" in obj.notes:
                obj.note("is Ring-bearer", int(obj.id in chosen))
        game.dirty = True
        announce(game, Event("tempt", chosen[0] if chosen else seat, seat, ctx.source))

    def text(self) -> str:
        return f"the Ring tempts {self.who.text()}"
