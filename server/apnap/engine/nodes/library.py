"""Effects that search, shuffle, look at and reveal cards."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from apnap.engine import actions, ask, jointly
from apnap.engine.context import Ctx
from apnap.engine.english import counted, does, every, listed, ordinal, possessive
from apnap.engine.events import MOVE, Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import ONE, Num
from apnap.engine.nodes.base import Amount, Effect, Filter, Selector
from apnap.engine.nodes.filters import IsA
from apnap.engine.nodes.flow import SET_ASIDE, PlayerEffect, in_turn_order
from apnap.engine.nodes.moving import available_to, each_chooses, plain, put_in_library
from apnap.engine.nodes.selectors import ACTOR, All, Some, TopCards, Union, noun
from apnap.engine.objects import Obj
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import EXILE, GRAVEYARD, HIDDEN, LIBRARY, ZONE_NAMES, bits_in, names_in
from apnap.engine.zones import BOTTOM, Move, move, shuffle

ALL_OF_THEM: Final = Num(1000)
"""As the least to find: more than a zone holds."""


@dataclass(frozen=True)
class Search(Effect):
    """Rule 701.23: `who` looks through the `zones` of `whose`, for each of `wanted`.

    With `optional`, "and/or", they choose whether the library is among the zones.
    """

    who: Selector
    whose: Selector
    wanted: tuple[Some, ...]
    zones: int = LIBRARY
    optional: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        barred = any(game.ruled("can't search", seat) for seat in self.who.seats(game, ctx))
        return self.zones != LIBRARY or not barred

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, found = ctx.actor, list[int]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            for owner in self.whose.seats(game, ctx):
                found.extend((yield from self._search(game, ctx, seat, owner)))
        ctx.actor = outer
        ctx.remember("pile", found)
        for ref in found:
            ctx.record("found", ref, 1)

    def _search(self, game: Game, ctx: Ctx, seat: int, owner: int) -> Play[list[int]]:
        zones = self.zones & ~LIBRARY if game.ruled("can't search", seat) else self.zones
        if self.optional and zones & LIBRARY:
            if not (yield from ask.confirm(game, seat, "Search the library too?", ctx.source)):
                zones &= ~LIBRARY
        cards = [card for zone in bits_in(zones) for card in game.zone(zone, owner)]
        cards.sort(key=_name)  # the options must not tell the library's order
        game.revealed = True
        if owner != seat and game.journal is not None:  # 701.23a: they look at all the cards
            seen = ", ".join([_name(card) for card in cards if card.zone & HIDDEN])
            game.log("look", f"${seat} looks through: {seen}", seats=1 << seat)
        found: list[int] = []
        for some in self.wanted:
            group = some.group
            assert isinstance(group, All)
            fitting = [c for c in cards if c.id not in found and group.what.test(game, ctx, c)]
            most = len(fitting) if some.most is None else some.most.count(game, ctx)
            least = some.least.count(game, ctx)
            if group.what != IsA("card"):  # 701.23b: hidden cards need not be found
                least = min(least, len([card for card in fitting if not card.zone & HIDDEN]))
                least *= not self.optional
            refs, prompt = [card.id for card in fitting], f"Search for {_sought(some)}"
            found += yield from jointly.pick(
                game, ctx, group, seat, prompt, refs, least, most, ctx.source, "search"
            )
        for card in game.lookup(found):
            if card.zone & HIDDEN:
                game.show(card, 1 << seat)
        if zones & LIBRARY:
            ctx.record("searched", seat, 1)
            whose = "their" if owner == seat else f"${owner}'s"
            game.log("search", f"${seat} searches {whose} library")
            announce(game, Event("search", owner, seat, ctx.source, 1, "own" * (owner == seat)))
        return found

    def sets_pile(self) -> bool:
        return True

    def outcome(self) -> str:
        return "found"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        zones = listed(names_in(self.zones, ZONE_NAMES), "and/or" if self.optional else "and")
        wanted = listed([_sought(some) for some in self.wanted])
        return does(self.who.text(), f"search {possessive(self.whose.text())} {zones} for {wanted}")


def _sought(some: Some) -> str:
    return every(some.group.text()) if some.least == ALL_OF_THEM else some.text()


def _name(card: Obj) -> str:
    return card.chars.name


@dataclass(frozen=True)
class Searchers(Selector):
    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return list(dict.fromkeys(ctx.recall("searched")))

    def names_players(self) -> bool:
        return True

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "each player who searched a library this way"


@dataclass(frozen=True)
class Shuffle(PlayerEffect):
    """Rule 701.24. The cards `then_put` are left out, and then go `position` from the top."""

    then_put: Selector | None = None
    position: int = 0

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        kept = game.lookup(self.then_put.live(game, ctx)) if self.then_put is not None else []
        kept = [card for card in kept if card.owner == seat]
        shuffle(game, seat, kept, ctx)
        if kept:
            yield from put_in_library(game, ctx, kept, self.position, seat)

    def text(self) -> str:
        if self.then_put is None:
            return self.says("shuffle")
        place = f"{ordinal(self.position + 1)} from the top" if self.position else "on top"
        return self.says(f"shuffle and put {self.then_put.text()} {place}")


@dataclass(frozen=True)
class Mill(Effect):
    """Rule 701.17."""

    who: Selector
    amount: Amount

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return available_to(game, ctx, self.who, TopCards(ACTOR, self.amount))  # 701.17b

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from each_chooses(game, ctx, self.who, TopCards(ACTOR, self.amount))
        done = yield from move(game, [card for _, card in chosen], GRAVEYARD, "milled", ctx)
        ctx.remember("pile", [event.new for event in done if event.kind == MOVE])

    def sets_pile(self) -> bool:
        return True

    def outcome(self) -> str:
        return "milled"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        return does(self.who.text(), f"mill {counted(self.amount.text(), 'card')}")


def look_at_top(game: Game, seat: int, owner: int, count: int) -> list[Obj]:
    cards = game.players[owner].library[::-1][:count]
    for card in cards:
        game.show(card, 1 << seat)
    return cards


def sort_top(game: Game, ctx: Ctx, seat: int, owner: int, count: int, verb: str) -> Play[None]:
    """Scry (701.22), surveil (701.25) or fateseal (701.29)."""
    cards = look_at_top(game, seat, owner, count)
    where = "into your graveyard" if verb == "surveil" else "on the bottom"
    prompt, topic = f"Choose cards to put {where}", "surveil" if verb == "surveil" else "scry"
    refs = [card.id for card in cards]
    away = yield from ask.pick_refs(game, seat, prompt, refs, 0, count, ctx.source, topic)
    game.log(verb, f"${seat} looks at {len(cards)} and puts {len(away)} {where}")
    if verb == "surveil":
        yield from move(game, game.lookup(away), GRAVEYARD, "put", ctx)
    else:
        yield from put_in_library(game, ctx, game.lookup(away), BOTTOM, seat)
    kept = game.lookup([ref for ref in refs if ref not in away])
    if len(kept) > 1:
        yield from put_in_library(game, ctx, kept, 0, seat)
    announce(game, Event(verb, seat, seat, ctx.source, len(cards)))


@dataclass(frozen=True)
class Scry(PlayerEffect):
    """Rule 701.22 or, with `surveil`, 701.25."""

    amount: Amount
    surveil: bool = False

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        count = self.amount.count(game, ctx)
        if count:
            yield from sort_top(game, ctx, seat, seat, count, "surveil" if self.surveil else "scry")

    def text(self) -> str:
        return self.says(f"{'surveil' if self.surveil else 'scry'} {self.amount.text()}")


@dataclass(frozen=True)
class Look(Effect):
    """`who` looks at cards or, with `reveal`, shows them to everyone (701.20)."""

    who: Selector
    what: Selector
    reveal: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.is_group() or available_to(game, ctx, self.who, self.what)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        for seat, card in chosen:
            if self.reveal:
                actions.reveal(game, [card], ctx)
            elif card.zone & HIDDEN or card.face_down:
                game.show(card, 1 << seat)
                game.log("look", f"${seat} looks at {card.card.name}", seats=1 << seat)
        refs = [card.id for _, card in chosen]
        if self.sets_pile():
            ctx.remember("pile", refs)
        elif isinstance(plain(self.what), (Some, Union)):
            ctx.remember(SET_ASIDE, ctx.recall(SET_ASIDE) + refs)

    def sets_pile(self) -> bool:
        what = plain(self.what)
        return isinstance(what, (TopCards, All)) or (
            isinstance(what, Some) and isinstance(what.group, All)
        )

    def outcome(self) -> str:
        return "revealed" if self.reveal else ""

    def text(self) -> str:
        what = re.sub(r"^each card in (.* hand)$", r"\1", self.what.text())
        return does(self.who.text(), f"{'reveal' if self.reveal else 'look at'} {every(what)}")


@dataclass(frozen=True)
class DigUntil(PlayerEffect):
    """Reveals or exiles cards from the top until `amount` fit. "That card" is one that did."""

    wanted: Filter
    amount: Amount = ONE
    exile: bool = False

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        ctx.remember("pile", [])
        outer = ctx.actor
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            yield from self.act(game, ctx, seat)
        ctx.actor = outer

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        left, pile = self.amount.count(game, ctx), ctx.recall("pile")
        for card in game.players[seat].library[::-1]:
            if not left:
                break
            if self.exile:
                yield from happen(game, [Move(game, card, EXILE, "exiled", ctx)])
                card = game.objects[ctx.moved.get(card.id, card.id)]
            else:
                actions.reveal(game, [card], ctx)
            pile.append(card.id)
            if self.wanted.test(game, ctx, card):
                ctx.record("found", card.id, 1)
                ctx.record(SET_ASIDE, card.id, 1)
                left -= 1
        ctx.remember("pile", pile)

    def also_records(self) -> tuple[str, ...]:
        return ("exiled" if self.exile else "revealed",)

    def sets_pile(self) -> bool:
        return True

    def outcome(self) -> str:
        return "found"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        verb = "exile" if self.exile else "reveal"
        wanted = counted(self.amount.text(), noun(All(self.wanted)))
        return self.says(f"{verb} cards from the top of their library until they {verb} {wanted}")
