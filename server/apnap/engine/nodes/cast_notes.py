"""How a spell was cast. The permanent that it becomes remembers too (400.7d)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.context import Ctx
from apnap.engine.english import listed
from apnap.engine.events import CAST, Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import ADJECTIVE, Amount, Condition, Cost, Effect, Filter, Selector
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce
from apnap.engine.terms import ANYWHERE, MANA_LETTERS, NOBODY, ZONE_NAMES, names_in


@dataclass(frozen=True)
class NotedOn(Amount):
    name: str
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get(self.name, 0) for obj in self.what.known(game, ctx)])

    def text(self) -> str:
        kind = self.name.removeprefix("spent ")
        name = f"{MANA_LETTERS[int(kind)]} spent" if kind.isdigit() else self.name
        return f"(the {name} count of {self.what.text()})"


@dataclass(frozen=True)
class HasNote(Filter):
    name: str
    word: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get(self.name))

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.word


@dataclass(frozen=True)
class CastFrom(Filter):
    zones: int = ANYWHERE

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.notes.get("cast from", 0) & self.zones)

    def text(self) -> str:
        zones = listed(names_in(self.zones, ZONE_NAMES), "or")
        return "cast" if self.zones == ANYWHERE else f"cast from {zones}"


@dataclass(frozen=True)
class Mark(Effect):
    """Gives permanents a designation, such as a Class's level (716.2b)."""

    what: Selector
    name: str
    number: int = 1

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            obj.note(self.name, self.number)
            game.dirty = True
            announce(game, Event(self.name, obj.id, ctx.actor, verb=str(self.number)))

    def text(self) -> str:
        return f"{self.what.text()} {self.name}" + f" {self.number}" * (self.number != 1)


@dataclass(frozen=True)
class ChooseOpponent(Cost):
    """The cost of a gift (702.174a). The spell notes the seat, counting from 1."""

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        seats = game.opponents(ctx.actor)
        if len(seats) > 1:
            seats = yield from ask.pick_refs(game, ctx.actor, "Promise the gift to", seats)
        game.objects[ctx.source].note("promised to", seats[0] + 1)

    def text(self) -> str:
        return "promise an opponent a gift"


@dataclass(frozen=True)
class Promised(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [game.objects[ctx.source].notes.get("promised to", 0) - 1]

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the promised opponent"


@dataclass(frozen=True)
class Provided(Filter):
    """Anything, while a condition holds."""

    condition: Condition

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"while {self.condition.text()}"


@dataclass(frozen=True)
class NoneCastSince(Condition):
    """No such spell has been cast since the effect began, so that it is for "the next" one."""

    spells: Filter

    def holds(self, game: Game, ctx: Ctx) -> bool:
        began = [e.id for e in game.effects.values() if e.ctx is ctx]
        later = [
            e.subject for e in game.history if e.kind == CAST and e.subject > max(began, default=0)
        ]
        return not any(self.spells.test(game, ctx, game.objects[ref]) for ref in later)

    def text(self) -> str:
        return "none has been cast since"


@dataclass(frozen=True)
class CastBy(Filter):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.notes.get("cast by", NOBODY))

    def text(self) -> str:
        return f"by {self.who.text()}"


@dataclass(frozen=True)
class Ruled(Filter):
    """It has a designation that lasts as a rule does, as "saddled" (702.171b)."""

    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return game.ruled(self.name, obj.id) is not None

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.name
