"""Giving and testing the designations of permanents and players: monstrous, the monarch, speed."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.flow import PlayerEffect
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, often, possessive
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, Ability, Amount, Condition, Effect, Filter, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, EXILE
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.conditions import Composed
from apnap.engine.rules import designations
from apnap.engine.rules.layers import refresh
from apnap.engine.rules.pipeline import announce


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
class Designate(Effect):
    """A permanent becomes monstrous, renowned and so on. The event's amount is `amount`."""

    what: Selector
    name: str
    amount: Amount = ONE
    remove: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        note = f"is {self.name}"
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == BATTLEFIELD and bool(obj.notes.get(note)) == self.remove:
                obj.note(note, int(not self.remove))
                game.log("status", f"{obj.chars.name} is {'not ' * self.remove}{self.name}")
                game.cache.invalidate()
                if not self.remove:
                    count = self.amount.count(game, ctx)
                    announce(game, Event(self.name, obj.id, ctx.actor, ctx.source, count))
        refresh(game)

    def text(self) -> str:
        return f"{self.what.text()} {'stops being' if self.remove else 'becomes'} {self.name}"


@dataclass(frozen=True)
class Mark(Effect):
    """Gives permanents a designation, such as a Class's level (716.2b)."""

    what: Selector
    name: str
    number: int = 1

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            obj.note(self.name, self.number)
            game.cache.invalidate()
            announce(game, Event(self.name, obj.id, ctx.actor, verb=str(self.number)))

    def text(self) -> str:
        return f"{self.what.text()} {self.name}" + f" {self.number}" * (self.number != 1)


@dataclass(frozen=True)
class MarkTurn(Effect):
    """Notes on objects the number of this turn, under a name such as "is plotted"."""

    what: Selector
    name: str

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == EXILE:
                obj.note(self.name, game.turn.number)
                announce(game, Event(self.name, obj.id, ctx.actor))

    def text(self) -> str:
        return f"{self.what.text()} {self.name}"


@dataclass(frozen=True)
class MarkedEarlier(Condition):
    name: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        now = game.turn.number
        return game.objects[ctx.source].notes.get(self.name, now) < now

    def text(self) -> str:
        return f"~ {self.name} since an earlier turn"


@dataclass(frozen=True)
class SetNote(Effect):
    """Bookkeeping on the source, for `Noted` to read."""

    name: str
    number: int

    def apply(self, game: Game, ctx: Ctx) -> None:
        source = game.permanent(ctx.source)
        if source is not None:
            source.note(self.name, self.number)

    def text(self) -> str:
        return f"~'s {self.name} count becomes {self.number}"


@dataclass(frozen=True)
class Proclaim(Effect):
    """Tells triggers that the source, if still there, has done `kind`."""

    kind: str

    def apply(self, game: Game, ctx: Ctx) -> None:
        if game.permanent(ctx.source) is not None:
            announce(game, Event(self.kind, ctx.source, ctx.controller))

    def text(self) -> str:
        return f"that counts as ~'s {self.kind}"
