"""Tokens that are copies of other objects (111.3, 707.8a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.actions import CreateTokens
from apnap.engine.card import Card
from apnap.engine.context import Ctx
from apnap.engine.english import as_subject, counted, does, listed
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play, changed
from apnap.engine.nodes.amounts import ONE
from apnap.engine.nodes.arrivals import ArrivesAttacking
from apnap.engine.nodes.base import Amount, Effect, Mod, Selector
from apnap.engine.nodes.copying import copied_face
from apnap.engine.nodes.durations import THIS_TURN
from apnap.engine.nodes.filters import ControlledBy
from apnap.engine.nodes.flow import Batched, in_turn_order
from apnap.engine.nodes.moving import plain
from apnap.engine.nodes.rulings import Ruling
from apnap.engine.nodes.selectors import All, Fixed, Some, Union
from apnap.engine.objects import Obj
from apnap.engine.pipeline import happen
from apnap.engine.terms import NOBODY
from apnap.engine.zones import Arrival


def _double_of(obj: Obj, exceptions: tuple[Mod, ...]) -> tuple[Card, int]:
    """The token's card and the side that is up. A double-faced original makes one too."""
    card = obj.card
    if card.layout not in ("transform", "modal_dfc") or obj.chars.face is not card.faces[obj.side]:
        face = copied_face(obj, exceptions)
        return Card(face.name, (face,), "token"), 0
    sides = [Obj(NOBODY, card, face.chars(), obj.owner, obj.zone) for face in card.faces]
    faces = tuple([copied_face(side, exceptions) for side in sides])
    return Card(card.name, faces, card.layout), obj.side


@dataclass(frozen=True)
class CreateCopy(Batched):
    """`amount` copies of each of `what`, by its last known information if it has left."""

    who: Selector
    what: Selector
    exceptions: tuple[Mod, ...] = ()
    amount: Amount = ONE
    tapped: bool = False
    how: tuple[Arrival, ...] = ()
    costless: bool = False

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        outer, events = ctx.actor, list[Event]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            if isinstance(plain(self.what), Some):
                originals = game.lookup((yield from self.what.choose(game, ctx)))
            else:
                originals = self.what.known(game, ctx)
            exceptions = tuple([mod.locked(game, ctx) for mod in self.exceptions])
            for original in originals:
                card, side = _double_of(original, exceptions)
                if self.costless:
                    card = changed(card, faces=tuple([changed(f, cost=None) for f in card.faces]))
                event = CreateTokens(seat, card, self.amount.count(game, ctx), ctx)
                event.side, event.tapped, event.how = side, self.tapped, self.how
                events.append(event)
        ctx.actor = outer
        return [event for event in events if event.amount]

    def outcome(self) -> str:
        return "created"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        tokens = counted(self.amount.text(), "tapped " * self.tapped + "token")
        copies = "that's a copy" if self.amount == ONE else "that are copies"
        words = ["create", tokens, copies, "of", as_subject(self.what.text())]
        words += [arrival.text() for arrival in self.how]
        changes = [mod.text() for mod in self.exceptions] + ["has no mana cost"] * self.costless
        return does(self.who.text(), " ".join(words)) + f", except it {listed(changes)}" * bool(
            changes
        )


@dataclass(frozen=True)
class Myriad(Effect):
    """Rule 702.116a, but for exiling the tokens."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seat, events = ctx.controller, list[Event]()
        card, side = _double_of(game.objects[ctx.source], ())
        for other in game.opponents(seat):
            prompt = f"Create a copy of {game.name_of(ctx.source)} attacking ${other}?"
            if other != game.combat.defenders.get(ctx.source) and (
                yield from ask.confirm(game, seat, prompt, ctx.source)
            ):
                player = Fixed((other,))
                whom = Union((player, All(ControlledBy(player))))
                event = CreateTokens(seat, card, 1, ctx)
                event.side, event.tapped, event.how = side, True, (ArrivesAttacking(whom),)
                events.append(event)
        yield from happen(game, events)

    def text(self) -> str:
        return "you may create a copy of ~ attacking each other opponent or their planeswalker"


@dataclass(frozen=True)
class SendAtOpponents(Effect):
    """Rule 702.141a: the tokens are shared among the opponents, to attack them if able."""

    what: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        tokens, seats = self.what.live(game, ctx), game.opponents(ctx.controller)
        for place, ref in enumerate(tokens):
            foe = Fixed((seats[place % len(seats)],))
            game.add_effect(ctx, (Ruling("must attack", foe),), THIS_TURN, (ref,))

    def text(self) -> str:
        return f"each of {self.what.text()} attacks a different opponent this turn if able"
