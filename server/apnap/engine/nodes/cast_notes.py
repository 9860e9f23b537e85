"""How a spell was cast. The permanent that it becomes remembers too (400.7d)."""

from __future__ import annotations

import re
from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.abilities import describe_mods
from apnap.engine.casting.wording import note_count
from apnap.engine.context import Ctx
from apnap.engine.english import listed, ordinal
from apnap.engine.events import CAST, PUT_COUNTERS, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.node import Play
from apnap.engine.nodes.base import (
    ADJECTIVE,
    NOUN,
    Amount,
    Condition,
    Cost,
    Effect,
    Filter,
    Mod,
    Replacement,
    Selector,
)
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.selectors import YOU, All
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce
from apnap.engine.terms import ANYWHERE, BATTLEFIELD, HAND, NOBODY, STACK, ZONE_NAMES, names_in


@dataclass(frozen=True)
class NotedOn(Amount):
    name: str
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([obj.notes.get(self.name, 0) for obj in self.what.known(game, ctx)])

    def text(self) -> str:
        return note_count(self.name, self.what.text())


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
        if self.zones == ANYWHERE & ~HAND:
            return "cast from anywhere but a hand"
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


def _cast_so_far(game: Game, ctx: Ctx, spells: Filter, since: int) -> list[int]:
    cast = [event.subject for event in game.history if event.kind == CAST]
    return [ref for ref in cast if ref >= since and spells.test(game, ctx, game.objects[ref])]


@dataclass(frozen=True)
class CastInTurn(Filter):
    """It is, or is about to be, the nth of `spells` cast this turn, or since a `NextSpell`."""

    spells: Filter
    nth: int = 1

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        since = ctx.numbers.get("since", 0)
        if obj.id < since or "cast from" not in obj.notes or not self.spells.test(game, ctx, obj):
            return False
        earlier = _cast_so_far(game, ctx, self.spells, since)
        return self.nth - 1 == (earlier.index(obj.id) if obj.id in earlier else len(earlier))

    def place(self) -> int:
        return NOUN

    def text(self) -> str:
        return f"{ordinal(self.nth)} {self.spells.text().replace(' control', ' cast')} each turn"


@dataclass(frozen=True)
class NextSpell(Effect):
    """The next of `spells` cast this turn gets `mods`, and its caster follows `rules` for it."""

    spells: Filter
    mods: tuple[Mod, ...] = ()
    rules: tuple[Mod, ...] = ()

    def apply(self, game: Game, ctx: Ctx) -> None:
        ctx = ctx.copy()
        ctx.set_number("since", game.next_id)
        if self.mods:
            game.add_effect(ctx, self.mods, THIS_TURN, group=All(CastInTurn(self.spells), STACK))
        if self.rules:
            rules = tuple([rule.locked(game, ctx) for rule in self.rules])
            game.add_effect(ctx, rules, THIS_TURN, (ctx.controller,))

    def text(self) -> str:
        spell = f"next {self.spells.text().replace(' control', ' cast')} this turn"
        if self.mods:
            return f"the {spell} {listed([mod.text() for mod in self.mods])}"
        text = describe_mods(YOU, self.rules)
        return re.sub(r"(an?|the) first .*? (each|a) turn", f"the {spell}", text)


@dataclass(frozen=True)
class CastAs(Selector):
    """The spell that a card has become by being cast."""

    card: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [spell.id for spell in game.stack if self.includes(game, ctx, spell.id)]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        spell, cards = game.objects.get(ref), self.card.select(game, ctx)
        cards = cards + [ctx.moved[card] for card in cards if card in ctx.moved]
        return spell is not None and (ref in cards or spell.notes.get("cast card") in cards)

    def text(self) -> str:
        return self.card.text()


@dataclass(frozen=True)
class Convokers(Selector):
    """Rule 702.51c. Some may have left the battlefield since."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        names = [name for obj in self.what.known(game, ctx) for name in obj.notes]
        return [int(name.split()[-1]) for name in names if name.startswith("cast convoked by")]

    def text(self) -> str:
        return f"each creature that convoked {self.what.text()}"


@dataclass(frozen=True)
class CastBy(Filter):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.notes.get("cast by", NOBODY))

    def text(self) -> str:
        return f"cast by {self.who.text()}"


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


@dataclass(frozen=True)
class Compleated(Replacement):
    """Rule 702.150a. It applies as the spell resolves, to the permanent that it is becoming."""

    def kinds(self) -> tuple[str, ...]:
        return (PUT_COUNTERS,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        spell, walker = game.objects[ctx.source], game.objects.get(event.subject)
        own = walker is not None and walker.serial == spell.serial and walker.zone == BATTLEFIELD
        return own and event.verb == "loyalty" and "cast for life" in spell.notes

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        yield from ()
        event.amount -= game.objects[bound.ctx.source].notes["cast for life"]
        return [event]

    def text(self) -> str:
        return "enters with two fewer loyalty counters for each symbol that was paid with life"
