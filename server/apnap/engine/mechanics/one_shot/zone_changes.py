"""Effects that move cards between zones."""

from __future__ import annotations

import re
from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.several_players import available_to, each_chooses
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, does, every, ordinal
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Results, Roles
from apnap.engine.model.terms import (
    BATTLEFIELD,
    EXILE,
    HAND,
    LIBRARY,
    NOBODY,
    ZONE_NAMES,
    Term,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.references import plain
from apnap.engine.phrases.selectors import ACTOR, YOU
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import BOTTOM, Arrival, Move, arranged, reposition, shuffle
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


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

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TO_LIBRARY

    def text(self) -> str:
        top = f"{ordinal(self.top + 1)} from the top" if self.top else "on top"
        where = f"{top} or on the bottom of its owner's library, as they choose"
        return does(self.who.text(), f"put {self.what.text()} {where}")


def destination(zone: int, position: int = 0, whose: str = "its owner's") -> str:
    """A zone as an instruction says it: "onto the battlefield"."""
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


def put_in_library(
    game: Game, ctx: Ctx, cards: list[Obj], position: int, seat: int, *, at_random: bool = False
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
                ctx.record(Verb.PUT, card.id, 1)
            else:
                move = Move(game, card, LIBRARY, Verb.PUT, ctx)
                move.position, move.seen_by = position, seen_by
                moves.append(move)
    yield from happen(game, moves)


class Arrangement(Term):
    """How cards that go into a library together are ordered, if not by their owners (401.4)."""

    ANY = "any"  # by whoever puts them there
    RANDOM = "random"
    SHUFFLED = "shuffled"


@dataclass(frozen=True)
class Put(Effect):
    """Moves objects to a zone. Onto the battlefield, `who` controls them (110.2a).

    In a library, `position` counts from the top, and -1 is the bottom.
    """

    what: Selector
    to: int
    tapped: bool = field(default=False, kw_only=True)
    owner_controls: bool = field(default=False, kw_only=True)
    how: tuple[Arrival, ...] = ()
    position: int = 0
    order: Arrangement | None = None
    who: Selector = YOU

    def possible(self, game: Game, ctx: Ctx) -> bool:
        if self.order is Arrangement.SHUFFLED and self.what.is_group():
            return True  # 701.24d: an empty set can be shuffled in
        return available_to(game, ctx, self.who, self.what)

    def done_by(self, players: Selector) -> Effect | None:
        return changed(self, who=players) if self.who == ACTOR else None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chosen = yield from each_chooses(game, ctx, self.who, self.what)
        movers = {obj.id: seat for seat, obj in chosen if obj.ability is None}
        objects = game.lookup(list(movers))
        if self.order is Arrangement.SHUFFLED:
            yield from self._shuffle_in(game, ctx, objects)
        elif self.to == LIBRARY:
            seat = chosen[0][0] if self.order and chosen and not self.who.is_group() else NOBODY
            at_random = self.order is Arrangement.RANDOM
            yield from put_in_library(game, ctx, objects, self.position, seat, at_random=at_random)
        else:
            yield from self._move(game, ctx, objects, movers)

    def _move(self, game: Game, ctx: Ctx, objects: list[Obj], movers: dict[int, int]) -> Play[None]:
        moves: list[Event] = []
        for obj in objects:
            if obj.zone == self.to != EXILE:
                continue
            move = Move(game, obj, self.to, self.outcome() or Verb.PUT, ctx)
            if self.to == BATTLEFIELD:
                move.under(obj.owner if self.owner_controls else movers[obj.id])
                move.entering().tapped = self.tapped
                move.entering().note(Note.PUT_BY, ctx.source)
            outer, ctx.actor = ctx.actor, movers[obj.id]  # "under their control"
            if (yield from arranged(game, ctx, move, self.how)):
                moves.append(move)
                if self.to == BATTLEFIELD and move.player != ctx.actor:
                    move.entering().note(Note.PUTTER, ctx.actor)
            ctx.actor = outer
        done = yield from happen(game, moves)
        for verb in self.also_records():
            ctx.remember(
                verb, [e.new for e in done if e.kind is EventKind.MOVE and e.to == self.to]
            )
        if self.sets_pile():
            ctx.remember(Memory.PILE, [event.new for event in done if event.kind is EventKind.MOVE])

    def _shuffle_in(self, game: Game, ctx: Ctx, objects: list[Obj]) -> Play[None]:
        """Rule 701.24: the library is shuffled even if the cards do not get there."""
        owners = [obj.owner for obj in objects]
        what = plain(self.what)
        if not self.owner_controls:
            owners += self.who.seats(game, ctx)
        elif not isinstance(what, (Some, Union)):
            owners += [obj.owner for obj in what.known(game, ctx)]
        moves: list[Event] = [
            Move(game, obj, LIBRARY, Verb.PUT, ctx) for obj in objects if obj.zone != LIBRARY
        ]
        yield from happen(game, moves)
        sent, found = [obj.id for obj in objects], ctx.recall(Verb.FOUND)
        rest = [ref for ref in PILE.select(game, ctx) if ref in found and ref not in sent]
        for seat in in_turn_order(game, owners):
            shuffle(game, seat, ctx=ctx if rest else None, by=ctx.controller)
        if rest:  # they were taken out by the search, so later instructions still find them
            ctx.remember(Memory.PILE, [ctx.moved.get(ref, ref) for ref in rest])

    def also_records(self) -> tuple[Verb, ...]:
        if self.to == HAND:
            return (Verb.PUT_IN_HAND,)
        return (Verb.PUT_IN_PLAY,) if self.to == BATTLEFIELD else ()

    def sets_pile(self) -> bool:
        return isinstance(plain(self.what), TopCards) and self.to != LIBRARY

    def outcome(self) -> Verb | None:
        return Verb.EXILED if self.to == EXILE else Verb.PUT

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(moves_to=self.to, sets_pile=self.sets_pile())

    def text(self) -> str:
        how = (" tapped" if self.tapped else "") + "".join(
            [f" {arrival.text()}" for arrival in self.how]
        )
        what = every(self.what.text())
        whose = _owner_of(what)
        if self.to == EXILE:
            verb = f"exile {what}"
        elif self.order is Arrangement.SHUFFLED:
            verb = f"shuffle {what} into {whose} library"
        else:
            verb = f"put {what} {destination(self.to, self.position, whose)}"
            if self.order:
                how += f" in {'a ' if self.order is Arrangement.RANDOM else ''}{self.order} order"
            if self.owner_controls:
                how += " under its owner's control"
        return does(self.who.text(), verb + how)


@dataclass(frozen=True)
class PutBeneath(Effect):
    """Into its owner's library under `amount` cards or, with too few, on the bottom (401.7)."""

    what: Selector
    amount: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        return Put(self.what, LIBRARY, position=self.amount.count(game, ctx)).run(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.TO_LIBRARY

    def text(self) -> str:
        cards = counted(self.amount.text(), "card")
        return f"put {self.what.text()} into its owner's library just beneath {cards}"
