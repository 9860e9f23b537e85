"""Noun phrases: which players and objects an ability means."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import (
    any_one,
    counted,
    every,
    listed,
    plural,
    possessive,
    spelt,
    together,
)
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Amount, Filter, Selector
from apnap.engine.model.limits import CROWD, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import READS_CONTROL, READS_STATE, SEES_SOURCE, Play, alike
from apnap.engine.model.notes import Chosen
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
from apnap.engine.phrases.amounts import ONE, ZERO
from apnap.engine.phrases.filters import AllOf, OwnedBy, described
from apnap.engine.phrases.set_limits import enough, pick


class Steady(Selector):
    """A selector that itself looks at nothing that the layers change."""

    def own_reads(self) -> int:
        return 0


@dataclass(frozen=True)
class This(Steady):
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


@dataclass(frozen=True)
class ActivePlayer(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [game.turn.active]

    def text(self) -> str:
        return "the active player"


@dataclass(frozen=True)
class DefendingPlayer(Selector):
    """Rule 508.5: whom the source, or else the creature that the ability is about, attacks."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        defenders = game.combat.defenders
        source = game.objects.get(ctx.source)
        host = source.attached_to if source is not None else NOBODY
        for ref in [ctx.source, host, *ctx.recall(Memory.SUBJECT), *ctx.recall(Memory.SOURCE)]:
            if ref in defenders:
                return [defenders[ref]]
        return list(dict.fromkeys(defenders.values())) or game.opponents(game.turn.active)

    def text(self) -> str:
        return "defending player"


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
        if zone & (HAND | LIBRARY | GRAVEYARD | OUTSIDE):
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
class Union(Steady):
    parts: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys([ref for part in self.parts for ref in part.select(game, ctx)]))

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        return any(part.includes(game, ctx, ref) for part in self.parts)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        refs: list[int] = []
        for part in self.parts:
            if isinstance(part, Some):
                refs.extend((yield from part.choose_besides(game, ctx, refs)))
            else:
                refs.extend((yield from part.choose(game, ctx)))
        return list(dict.fromkeys(refs))

    def available(self, game: Game, ctx: Ctx) -> bool:
        return all(part.available(game, ctx) for part in self.parts)

    def is_group(self) -> bool:
        return all(part.is_group() for part in self.parts)

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return listed([part.text() for part in self.parts])


@dataclass(frozen=True)
class Some(Steady):
    """Members of a group, chosen on resolution by the acting player. No `most` means any number."""

    group: Selector
    least: Amount = ONE
    most: Amount | None = ONE
    at_random: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        return self.choose_besides(game, ctx, [])

    def choose_besides(self, game: Game, ctx: Ctx, taken: list[int]) -> Play[list[int]]:
        refs = [ref for ref in self.group.live(game, ctx) if ref not in taken]
        most = len(refs) if self.most is None else self.most.count(game, ctx)
        if self.at_random:
            return [refs[place] for place in game.permutation(len(refs))[:most]]
        prompt, least = f"Choose {self.text()}", self.least.count(game, ctx)
        topic = ctx.words.get(Chosen.TOPIC, "")
        return (
            yield from pick(
                game, ctx, self.group, ctx.actor, prompt, refs, least, most, ctx.source, topic
            )
        )

    def available(self, game: Game, ctx: Ctx) -> bool:
        refs, least = self.group.live(game, ctx), self.least.count(game, ctx)
        return enough(game, ctx, self.group, refs, least)

    def text(self) -> str:
        chance = " at random" if self.at_random else ""
        if self.group.text().startswith("each "):
            return how_many(self.least, self.most, noun(self.group)) + chance
        if self.group.text().startswith("any number of ") and self.most is None:
            return f"those that they choose of {self.group.text()}"
        one = self.least == ONE and self.most == ONE
        count = "one" if one else how_many(self.least, self.most, "")
        return f"{count.strip().removesuffix(' of')} of {self.group.text()}{chance}"


def how_many(least: Amount, most: Amount | None, thing: str) -> str:
    if most is None:
        count = "any number of" if least == ZERO else f"{spelt(least.text())} or more"
        return f"{count} {plural(thing)}"
    if alike(least, most):
        return counted(most.text(), thing)
    thing = thing if most == ONE else plural(thing)
    return f"{'up' if least == ZERO else spelt(least.text())} to {spelt(most.text())} {thing}"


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


def _belonging(role: str, what: Selector) -> str:
    text = what.text()
    return f"{possessive(text)} {role}" if text.count(" ") < 3 else f"the {role} of {text}"


@dataclass(frozen=True)
class ControllerOf(Selector):
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        seats = [ref for ref in self.what.select(game, ctx) if ref < FIRST_OBJECT]
        return list(dict.fromkeys(seats + [obj.controller for obj in self.what.known(game, ctx)]))

    def own_reads(self) -> int:
        return READS_CONTROL

    def text(self) -> str:
        return _belonging("controller", self.what)


@dataclass(frozen=True)
class OwnerOf(Steady):
    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys([obj.owner for obj in self.what.known(game, ctx)]))

    def text(self) -> str:
        return _belonging("owner", self.what)


@dataclass(frozen=True)
class TopCards(Selector):
    who: Selector
    amount: Amount = ONE

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        count, seats = self.amount.count(game, ctx), self.who.seats(game, ctx)
        return [card.id for seat in seats for card in game.players[seat].library[::-1][:count]]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return len(self.select(game, ctx)) >= self.amount.count(game, ctx)

    def text(self) -> str:
        if self.amount.text().startswith(("(", "that ")):
            cards = counted(self.amount.text(), "card")
            return f"{cards} from the top of {possessive(self.who.text())} library"
        cards = "card" if self.amount == ONE else f"{spelt(self.amount.text())} cards"
        return f"the top {cards} of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class LibraryTop(Selector):
    """Whatever is on top of a library at the time, where `TopCards` would be locked in."""

    who: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        libraries = [game.players[seat].library for seat in self.who.seats(game, ctx)]
        return [library[-1].id for library in libraries if library]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return f"the top card of {possessive(self.who.text())} library"


@dataclass(frozen=True)
class Newest(Selector):
    """Those nearest the top of a graveyard (404.2)."""

    what: Selector
    count: int = 1

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return self.what.select(game, ctx)[-self.count :]

    def text(self) -> str:
        if self.count > 1:
            return f"the top {self.count} {plural(noun(self.what))}"
        return f"the top {noun(self.what)}"


@dataclass(frozen=True)
class AllBut(Selector):
    """The members of a group that the actor does not choose as any of `kept`."""

    group: Selector
    kept: tuple[Selector, ...]

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        raise TypeError(f'"{self.text()}" needs a choice')

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        kept, words = list[int](), ctx.words
        ctx.set_word(Chosen.TOPIC, "keep")
        for some in self.kept:
            kept.extend((yield from some.choose(game, ctx)))
        ctx.words = words
        return [ref for ref in self.group.live(game, ctx) if ref not in kept]

    def available(self, game: Game, ctx: Ctx) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        kept = listed([some.text() for some in self.kept])
        return f"{every(self.group.text())} except {kept} of their choice"


def as_they_were(game: Game, ctx: Ctx, what: Selector) -> list[Obj]:
    """The objects to read a record from. The source's is its own, whatever it has become."""
    if isinstance(what, This):
        return [game.objects[ctx.source]] if ctx.source in game.objects else []
    return what.known(game, ctx)
