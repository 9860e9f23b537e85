"""Effects that move cards between zones."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from apnap.engine import actions, ask
from apnap.engine.abilities import Triggered
from apnap.engine.context import Ctx
from apnap.engine.english import counted, does, every, ordinal, spelt
from apnap.engine.events import MOVE, Event
from apnap.engine.game import Game
from apnap.engine.node import Play, changed
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import SET_ASIDE, PlayerEffect, in_turn_order
from apnap.engine.nodes.patterns import Moves
from apnap.engine.nodes.references import Recall, Remember
from apnap.engine.nodes.selectors import ACTOR, THIS, YOU, Some, TopCards, Union
from apnap.engine.objects import Obj
from apnap.engine.pipeline import happen
from apnap.engine.terms import BATTLEFIELD, EXILE, HAND, LIBRARY, NOBODY, ZONE_NAMES
from apnap.engine.triggers import Awaiting
from apnap.engine.zones import EXILED_BY, WAS_SPELL, Arrival, Move, arranged, reposition, shuffle
from apnap_protocol.decisions import Option


@dataclass(frozen=True)
class Pile(Selector):
    """What is left of the cards last looked at, revealed, found, milled or exiled from the top.

    It is "them" in "from among them", and "the rest". A card that has moved since is not in it.
    """

    rest: bool = False

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        aside = ctx.recall(SET_ASIDE) if self.rest else []
        return [ref for ref in ctx.recall("pile") if game.exists(ref) and ref not in aside]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "the rest" if self.rest else "those cards"


PILE: Final = Pile()
REST: Final = Pile(True)


@dataclass(frozen=True)
class ExiledWith(Selector):
    """Rule 607.2a: the cards in exile that the source's abilities, or its costs, put there."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        source = game.objects.get(ctx.source)
        spell = source.notes.get(WAS_SPELL, ctx.source) if source is not None else ctx.source
        return [obj.id for obj in game.exile if obj.notes.get(EXILED_BY) in (ctx.source, spell)]

    def text(self) -> str:
        return "the cards exiled with ~"


def destination(zone: int, position: int = 0, whose: str = "its owner's") -> str:
    if zone == LIBRARY and position > 0:
        return f"into {whose} library {ordinal(position + 1)} from the top"
    if zone == LIBRARY:
        return f"on {'the bottom' if position else 'top'} of {whose} library"
    shared = {BATTLEFIELD: "onto the battlefield", EXILE: "into exile"}
    return shared.get(zone, f"into {whose} {ZONE_NAMES[zone]}")


def _owner_of(cards: str) -> str:
    """The owner of some cards, as far as their description tells."""
    named = re.search(r"\b(your|their) (graveyard|hand|library)$", cards)
    several = cards.startswith(("all ", "them", "those ", "the rest", "any number"))
    return named[1] if named else "their owner's" if several else "its owner's"


def plain(what: Selector) -> Selector:
    return what.what if isinstance(what, Remember) else what


def each_chooses(
    game: Game, ctx: Ctx, who: Selector, what: Selector, topic: str = ""
) -> Play[list[tuple[int, Obj]]]:
    """Each player's objects, chosen in turn order before anything happens to them (101.4)."""
    outer, words, found = ctx.actor, ctx.words, list[tuple[int, Obj]]()
    seats = in_turn_order(game, (yield from who.choose(game, ctx)))
    if topic:
        ctx.set_word("topic", topic)
    for seat in seats:
        ctx.actor = seat
        for obj in game.lookup((yield from what.choose(game, ctx))):
            found.append((seat, obj))
    ctx.actor, ctx.words = outer, words
    if isinstance(what, Remember):
        ctx.remember(what.name, list(dict.fromkeys([obj.id for _, obj in found])))
    return found


def available_to(game: Game, ctx: Ctx, who: Selector, what: Selector) -> bool:
    trial = ctx.copy()
    for seat in who.seats(game, ctx):
        trial.actor = seat
        if not what.available(game, trial):
            return False
    return True


@dataclass(frozen=True)
class Draw(PlayerEffect):
    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from actions.draw(game, seat, self.amount.count(game, ctx), ctx)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        """Rule 121.3."""
        return not any(game.ruled("can't draw", seat) for seat in self.who.seats(game, ctx))

    def outcome(self) -> str:
        return "drawn"

    def text(self) -> str:
        return self.says(f"draw {counted(self.amount.text(), 'card')}")


@dataclass(frozen=True)
class DrawUpTo(PlayerEffect):
    most: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        allowed = list(range(self.most.count(game, ctx) + 1))
        count = yield from ask.number(game, seat, "Choose how many to draw", allowed, ctx.source)
        yield from actions.draw(game, seat, count, ctx)

    def outcome(self) -> str:
        return "drawn"

    def text(self) -> str:
        return self.says(f"draw up to {spelt(self.most.text())} cards")


def put_in_library(
    game: Game, ctx: Ctx, cards: list[Obj], position: int, seat: int, at_random: bool = False
) -> Play[None]:
    """`seat` orders the cards or, as NOBODY, each owner does. Only they see the order (401.4)."""
    moves: list[Event] = []
    for owner in game.apnap():
        own = [card for card in cards if card.owner == owner]
        chooser = owner if seat == NOBODY else seat
        if at_random:
            order = game.permutation(len(own))
        else:
            options = [Option(game.name_of(card.id), card.id) for card in own]
            prompt = "Order the cards, from the top down"
            order = yield from ask.order(game, chooser, prompt, options, "library", ctx.source)
        for place in order if position < 0 else order[::-1]:
            card = own[place]
            seen_by = None if len(own) == 1 else 0 if at_random else 1 << chooser
            if card.zone == LIBRARY:
                knew = game.seen.get(card.id, 0) if seen_by is None else seen_by
                ctx.follow(card.id, reposition(game, card, position, knew).id)
                ctx.record("put", card.id, 1)
            else:
                move = Move(game, card, LIBRARY, "put", ctx)
                move.position, move.seen_by = position, seen_by
                moves.append(move)
    yield from happen(game, moves)


@dataclass(frozen=True)
class Put(Effect):
    """Moves objects to a zone. Onto the battlefield, `who` controls them (110.2a).

    In a library, `position` counts from the top, and -1 is the bottom. `order` is "any" if `who`
    orders them, "random", or "shuffled"; otherwise their owners do.
    """

    what: Selector
    to: int
    tapped: bool = False
    owner_controls: bool = False
    how: tuple[Arrival, ...] = ()
    position: int = 0
    order: str = ""
    who: Selector = YOU

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return available_to(game, ctx, self.who, self.what)

    def done_by(self, players: Selector) -> Effect | None:
        return changed(self, who=players) if self.who == ACTOR else None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        movers = {obj.id: seat for seat, obj in chosen if obj.ability is None}
        objects = game.lookup(list(movers))
        if self.order == "shuffled":
            yield from self._shuffle_in(game, ctx, objects)
        elif self.to == LIBRARY:
            seat = chosen[0][0] if self.order and chosen and not self.who.is_group() else NOBODY
            at_random = self.order == "random"
            yield from put_in_library(game, ctx, objects, self.position, seat, at_random)
        else:
            yield from self._move(game, ctx, objects, movers)

    def _move(self, game: Game, ctx: Ctx, objects: list[Obj], movers: dict[int, int]) -> Play[None]:
        moves: list[Event] = []
        for obj in objects:
            if obj.zone == self.to != EXILE:
                continue
            move = Move(game, obj, self.to, self.outcome(), ctx)
            if self.to == BATTLEFIELD:
                move.under(obj.owner if self.owner_controls else movers[obj.id])
                move.entering().tapped = self.tapped
            outer, ctx.actor = ctx.actor, movers[obj.id]  # "under their control"
            if (yield from arranged(game, ctx, move, self.how)):
                moves.append(move)
            ctx.actor = outer
        done = yield from happen(game, moves)
        for verb in self.also_records():
            ctx.remember(verb, [e.new for e in done if e.kind == MOVE and e.to == self.to])
        if self.sets_pile():
            ctx.remember("pile", [event.new for event in done if event.kind == MOVE])

    def _shuffle_in(self, game: Game, ctx: Ctx, objects: list[Obj]) -> Play[None]:
        """Rule 701.24: the library is shuffled even if the cards do not get there."""
        owners = [obj.owner for obj in objects]
        what = plain(self.what)
        if not self.owner_controls:
            owners += self.who.seats(game, ctx)
        elif not isinstance(what, (Some, Union)):
            owners += [obj.owner for obj in what.known(game, ctx)]
        moves: list[Event] = [
            Move(game, obj, LIBRARY, "put", ctx) for obj in objects if obj.zone != LIBRARY
        ]
        yield from happen(game, moves)
        for seat in in_turn_order(game, owners):
            shuffle(game, seat)

    def also_records(self) -> tuple[str, ...]:
        return ("put in hand",) if self.to == HAND else ("put in play",) * (self.to == BATTLEFIELD)

    def sets_pile(self) -> bool:
        return isinstance(plain(self.what), TopCards) and self.to != LIBRARY

    def outcome(self) -> str:
        return "exiled" if self.to == EXILE else "put"

    def text(self) -> str:
        how = " tapped" * self.tapped + "".join([f" {arrival.text()}" for arrival in self.how])
        what = every(self.what.text())
        whose = _owner_of(what)
        if self.to == EXILE:
            verb = f"exile {what}"
        elif self.order == "shuffled":
            verb = f"shuffle {what} into {whose} library"
        else:
            verb = f"put {what} {destination(self.to, self.position, whose)}"
            how += f" in {'a ' * (self.order == 'random')}{self.order} order" * bool(self.order)
            how += " under its owner's control" * self.owner_controls
        return does(self.who.text(), verb + how)


@dataclass(frozen=True)
class ExileUntil(Effect):
    """Rule 610.3: exile until the source leaves the battlefield, and not if it already has."""

    what: Selector
    who: Selector = YOU

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return game.exists(ctx.source) and available_to(game, ctx, self.who, self.what)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        source = game.objects.get(ctx.source)
        if source is None or source.gone:
            return
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        moves: list[Event] = [Move(game, obj, EXILE, "exiled", ctx) for _, obj in chosen]
        exiled = [e for e in (yield from happen(game, moves)) if e.kind == MOVE and e.to == EXILE]
        for origin in dict.fromkeys([event.origin for event in exiled]):
            later = Ctx(ctx.source, ctx.controller)
            later.remember("held", [event.new for event in exiled if event.origin == origin])
            back = Release(origin)
            if game.objects[ctx.source].gone:
                yield from back.run(game, later)
            else:
                ability = Triggered(Moves(THIS, BATTLEFIELD), back, immediate=True)
                game.add_effect(later, (Awaiting(ability),), None)

    def outcome(self) -> str:
        return "exiled"

    def text(self) -> str:
        return does(self.who.text(), f"exile {self.what.text()} until ~ leaves the battlefield")


@dataclass(frozen=True)
class Release(Effect):
    """Rule 610.3c: what was exiled "until" goes back, under its owner's control."""

    to: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        held = game.lookup(Recall("held").select(game, ctx))
        yield from happen(game, [Move(game, card, self.to, "put", ctx) for card in held])

    def text(self) -> str:
        return f"put the exiled cards back {destination(self.to)}"


@dataclass(frozen=True)
class Surrender(Effect):
    """Each of `who` chooses in turn order, and then all the objects go at once (101.4)."""

    who: Selector
    what: Selector

    def holder(self, game: Game, obj: Obj) -> int:
        raise NotImplementedError

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        if what.is_group():
            return True  # a hand of no cards can be discarded
        if isinstance(what, (Some, Union)):
            return available_to(game, ctx, self.who, what)
        seats = self.who.seats(game, ctx)
        return any(self.holder(game, obj) in seats for obj in game.lookup(what.live(game, ctx)))

    def done_by(self, players: Selector) -> Effect | None:
        return changed(self, who=players) if self.who == ACTOR else None

    def gather(self, game: Game, ctx: Ctx, topic: str) -> Play[list[Obj]]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what, topic)
        return [obj for seat, obj in chosen if self.holder(game, obj) == seat]


@dataclass(frozen=True)
class Sacrifice(Surrender):
    def holder(self, game: Game, obj: Obj) -> int:
        able = obj.zone == BATTLEFIELD and not game.ruled("can't be sacrificed", obj.id)
        return obj.controller if able else NOBODY  # 701.21a

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.sacrifice(game, (yield from self.gather(game, ctx, "sacrifice")), ctx)

    def outcome(self) -> str:
        return "sacrificed"

    def text(self) -> str:
        what = every(self.what.text())
        if not re.search(r" (with|than|among|except) ", what):
            what = what.removesuffix(" they control")
        return does(self.who.text(), f"sacrifice {what}")


@dataclass(frozen=True)
class Discard(Surrender):
    def holder(self, game: Game, obj: Obj) -> int:
        return obj.owner

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from actions.discard(game, (yield from self.gather(game, ctx, "discard")), ctx)

    def outcome(self) -> str:
        return "discarded"

    def text(self) -> str:
        what = self.what.text().replace("each card in their hand", "their hand")
        return does(self.who.text(), f"discard {every(what).replace(' in their hand', '', 1)}")
