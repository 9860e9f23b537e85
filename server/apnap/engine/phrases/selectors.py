"""Noun phrases: which players and objects an ability means."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, listed, possessive, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Filter, Selector
from apnap.engine.model.limits import CROWD, spend_work
from apnap.engine.model.node import READS_CONTROL, READS_STATE, SEES_SOURCE
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import (
    BATTLEFIELD,
    EXILE,
    FIRST_OBJECT,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOBODY,
    OUTSIDE,
    STACK,
    ZONE_NAMES,
    bits_in,
    names_in,
)
from apnap.engine.phrases.filters import AllOf, OwnedBy, described


class Steady(Selector):
    """A selector that itself looks at nothing that the layers change."""

    def own_reads(self) -> int:
        return 0


@dataclass(frozen=True)
class This(Steady):
    """The ability's source."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ctx.source]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return ref == ctx.source

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return "~"


@dataclass(frozen=True)
class You(Selector):
    """The ability's controller (109.5)."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ctx.controller]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return ref == ctx.controller

    def own_reads(self) -> int:
        return READS_CONTROL

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return "you"


@dataclass(frozen=True)
class Actor(Steady):
    """The player who is carrying out the instruction: "they" in "each player ... they control"."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [ctx.actor]

    def text(self) -> str:
        return "they"


@dataclass(frozen=True)
class Opponents(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return game.opponents(ctx.controller)

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return 0 <= ref < FIRST_OBJECT and ref != ctx.controller

    def is_group(self) -> bool:
        return True

    def own_reads(self) -> int:
        return READS_CONTROL

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return "each opponent"


@dataclass(frozen=True)
class Everyone(Steady):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return game.apnap()

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return 0 <= ref < FIRST_OBJECT

    def is_group(self) -> bool:
        return True

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return "each player"


THIS: Final = This()
YOU: Final = You()
ACTOR: Final = Actor()
OPPONENTS: Final = Opponents()
EVERYONE: Final = Everyone()


def objects_in(game: Game, zones: int) -> list[Obj]:
    """Oldest first, but a library from the top."""
    if zones == BATTLEFIELD:
        return game.battlefield
    found: list[Obj] = []
    for zone in bits_in(zones):
        if zone == OUTSIDE:
            found += [card for player in game.players for card in game.cards_outside(player.seat)]
        elif zone & (HAND | LIBRARY | GRAVEYARD):
            for player in game.players:
                cards = game.zone(zone, player.seat)
                found += cards[::-1] if zone == LIBRARY else cards
        else:
            found += game.zone(zone, 0)
    return found


@dataclass(frozen=True)
class All(Selector):
    """Every object in some zones that fits a description."""

    what: Filter
    zone: int = BATTLEFIELD

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        what, objects = self.what, objects_in(game, self.zone)
        cache = game.cache
        if cache.census is not None and self.zone == BATTLEFIELD and not cache.stale:
            refs = cache.census.select(game, ctx, what)
            if refs is not None:
                return refs
        if len(objects) > CROWD:
            spend_work(game, len(objects) // 8)
        return [obj.id for obj in objects if what.test(game, ctx, obj)]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        obj = game.objects.get(ref)
        return obj is not None and bool(obj.zone & self.zone) and self.what.test(game, ctx, obj)

    def is_group(self) -> bool:
        return True

    def own_reads(self) -> int:
        return 0 if self.zone == BATTLEFIELD else READS_STATE

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        zones = names_in(self.zone, ZONE_NAMES)
        plain = self.zone in (BATTLEFIELD, STACK) or len(zones) > 4
        parts = self.what.parts if isinstance(self.what, AllOf) else (self.what,)
        owners = [part for part in parts if isinstance(part, OwnedBy)]
        if len(zones) > 4 and all(part.place() != NOUN for part in parts):
            return "each " + AllOf(parts).text().replace("object", "source", 1)
        if plain or self.zone == EXILE:
            unsaid = self.zone == EXILE and "exiled" not in self.what.text()
            return f"each {_as_noun(self.what)}" + (" in exile" if unsaid else "")
        whose = possessive(any_one(owners[0].who.text())) if owners else "a"
        rest = AllOf(tuple([part for part in parts if part not in owners[:1]]))
        return f"each {rest.text()} in {whose} {listed(zones, 'or')}"


def _as_noun(what: Filter) -> str:
    return what.text() if what.place() == NOUN else AllOf((what,)).text()


def noun(group: Selector) -> str:
    """A group's description without its "each"."""
    return group.text().removeprefix("each ").replace("and each ", "or ")


@dataclass(frozen=True)
class Within(Selector):
    """Particular objects, provided that they are in a zone: "this card from your graveyard"."""

    what: Selector
    zone: int

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [obj.id for obj in game.lookup(self.what.live(game, ctx)) if obj.zone & self.zone]

    def text(self) -> str:
        zones = listed(names_in(self.zone, ZONE_NAMES), "or")
        place = {"battlefield": "on the ", "stack": "on the ", "exile": "in "}.get(zones, "in the ")
        return f"{self.what.text()} {place}{zones}"


@dataclass(frozen=True)
class CameFrom(Selector):
    """Of the cards that an instruction has moved, those that it took from a zone."""

    what: Selector
    zone: int

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        was = [game.objects.get(ref) for ref in self.what.select(game, ctx)]
        return [obj.id for obj in was if obj is not None and obj.zone & self.zone]

    def text(self) -> str:
        return f"{self.what.text()} that was in a {ZONE_NAMES[self.zone]}"


@dataclass(frozen=True)
class Those(Steady):
    """The members of a selection that fit, by their last known information."""

    what: Selector
    fits: Filter

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        fits, objects = self.fits, self.what.known(game, ctx)
        return [o.id for o in objects if fits.test(game, ctx, described(game, ctx, o, fits))]

    def text(self) -> str:
        done = re.fullmatch(r"each (card|permanent) (.* this way)", self.what.text())
        if done:
            return f"each {_as_noun(self.fits)} {done[2]}"
        return f"each {_as_noun(self.fits)} among {together(self.what.text())}"


@dataclass(frozen=True)
class Fixed(Steady):
    """Particular players or objects, as locked in by a resolving ability."""

    refs: tuple[int, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(self.refs)

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return "the chosen"


@dataclass(frozen=True)
class Attached(Steady):
    """What the source enchants or equips. `called` only words it."""

    called: str = field(default="", compare=False, repr=False)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        source = game.objects.get(ctx.source)
        return [] if source is None or source.attached_to == NOBODY else [source.attached_to]

    def own_sight(self) -> int:
        return SEES_SOURCE

    def text(self) -> str:
        return self.called or "the permanent that ~ is attached to"


def as_they_were(game: Game, ctx: Ctx, what: Selector) -> list[Obj]:
    """The objects to read a record from. The source's is its own, whatever it has become."""
    if isinstance(what, This):
        return [game.objects[ctx.source]] if ctx.source in game.objects else []
    return what.known(game, ctx)
