"""Choices made among several objects: limits on sets, piles, and keeping some."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.context import Ctx
from apnap.engine.english import listed
from apnap.engine.game import Game
from apnap.engine.jointly import Jointly
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.filters import stat_of
from apnap.engine.nodes.flow import PlayerEffect
from apnap.engine.nodes.moving import put_in_library
from apnap.engine.nodes.relations import aspects
from apnap.engine.objects import Obj
from apnap.engine.subtypes import CARD_TYPES_OF
from apnap.engine.terms import LAND
from apnap.engine.zones import BOTTOM


def _values(obj: Obj, aspect: str) -> set[str]:
    if aspect == "owner" or aspect == "controller":
        return {str(obj.owner if aspect == "owner" else obj.controller)}
    if aspect == "land type":
        return {name for name in obj.chars.subtypes if CARD_TYPES_OF.get(name) == LAND}
    return {str(value) for value in aspects(obj, aspect)}


@dataclass(frozen=True)
class Alike(Jointly):
    """They all share an aspect or, with `differ`, no two do."""

    aspect: str
    differ: bool = False

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        values = [_values(obj, self.aspect) for obj in objects]
        if len(values) < 2:
            return True
        if self.differ:
            return len(set[str]().union(*values)) == sum([len(each) for each in values])
        return bool(values[0].intersection(*values))

    def text(self) -> str:
        return f"with {'a different' if self.differ else 'the same'} {self.aspect}"


@dataclass(frozen=True)
class Totalling(Jointly):
    stat: str
    most: Amount

    def allows(self, game: Game, ctx: Ctx, objects: list[Obj]) -> bool:
        return sum([stat_of(obj, self.stat) for obj in objects]) <= self.most.value(game, ctx)

    def text(self) -> str:
        return f"with total {self.stat} at most {self.most.text()}"


def choose_opponent(game: Game, ctx: Ctx, seat: int) -> Play[int]:
    seats = game.opponents(seat)
    if len(seats) > 1:
        seats = yield from ask.pick_refs(game, seat, "Choose an opponent", seats, source=ctx.source)
    return seats[0]


@dataclass(frozen=True)
class AnOpponent(Selector):
    """An opponent whom the controller chooses when one is first needed."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall("an opponent")

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if not self.live(game, ctx):
            ctx.remember("an opponent", [(yield from choose_opponent(game, ctx, ctx.controller))])
        return self.live(game, ctx)

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "an opponent"


@dataclass(frozen=True)
class AllBut(Selector):
    """The members of a group that the actor does not choose as any of `kept`."""

    group: Selector
    kept: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        kept, words = list[int](), ctx.words
        ctx.set_word("topic", "keep")
        for some in self.kept:
            kept.extend((yield from some.choose(game, ctx)))
        ctx.words = words
        return [ref for ref in self.group.live(game, ctx) if ref not in kept]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"{self.group.text()} but {listed([some.text() for some in self.kept])}"


@dataclass(frozen=True)
class Separate(PlayerEffect):
    """Rule 700.3: `who` makes two piles, for `OnePile` to choose between."""

    what: Selector

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        refs, prompt = (yield from self.what.choose(game, ctx)), "Choose the first pile"
        first = yield from ask.pick_refs(game, seat, prompt, refs, 0, len(refs), ctx.source, "pile")
        ctx.remember("first pile", first)
        ctx.remember("pile", refs)

    def sets_pile(self) -> bool:
        return True

    def text(self) -> str:
        return self.says(f"separate {self.what.text()} into two piles")


@dataclass(frozen=True)
class OnePile(Selector):
    """The pile that the actor chooses, if none is chosen yet. The other is then "the rest"."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.recall("chosen pile")

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        if "chosen pile" not in ctx.refs:
            first = ctx.recall("first pile")
            piles = [first, [ref for ref in ctx.recall("pile") if ref not in first]]
            names = [listed([game.name_of(ref) for ref in pile]) or "Nothing" for pile in piles]
            place = yield from ask.pick_word(game, ctx.actor, "Choose a pile", names, ctx.source)
            ctx.remember("chosen pile", piles[place])
            ctx.remember("pile", piles[1 - place])
        return self.live(game, ctx)

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "one pile"


@dataclass(frozen=True)
class TopOrBottom(Effect):
    """`who` chooses the end of its owner's library that each object goes to."""

    who: Selector
    what: Selector
    top: int = 0

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for seat in self.who.seats(game, ctx):
            for obj in game.lookup((yield from self.what.choose(game, ctx))):
                prompt = f"Put {game.name_of(obj.id)} near the top, rather than on the bottom?"
                high = yield from ask.confirm(game, seat, prompt, ctx.source)
                yield from put_in_library(game, ctx, [obj], self.top if high else BOTTOM, seat)

    def text(self) -> str:
        top = f"{self.top} deep" if self.top else "on top"
        return f"{self.who.text()} chooses: put {self.what.text()} {top} or on the bottom"
