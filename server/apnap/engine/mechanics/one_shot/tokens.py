"""Effects that create tokens (111, 701.7)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.choices import COLOR_BITS, chosen
from apnap.engine.mechanics.instructions.simultaneous import Batched
from apnap.engine.model.card import Card, Face, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, does, with_article
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.rules.actions import CreateTokens
from apnap.engine.rules.zones import Arrival


@dataclass(frozen=True)
class Create(Batched):
    """Rule 701.7. `size` is a power and toughness that are worked out as it is created (111.3)."""

    who: Selector
    token: Face
    amount: Amount = ONE
    tapped: bool = field(default=False, kw_only=True)
    how: tuple[Arrival, ...] = ()
    size: tuple[Amount, ...] = ()
    back: Face | None = None

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        outer, events = ctx.actor, list[Event]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor, face = seat, self.token
            if self.size:
                power, toughness = [amount.count(game, ctx) for amount in self.size]
                face = changed(face, power=power, toughness=toughness)
            card = Card(face.name, (face,), Layout.TOKEN)
            if self.back is not None:
                card = Card(face.name, (face, self.back), Layout.TRANSFORM)
            event = CreateTokens(seat, card, self.amount.count(game, ctx), ctx)
            event.tapped, event.how = (
                self.tapped,
                tuple([one.locked(game, ctx) for one in self.how]),
            )
            if event.amount:
                events.append(event)
        ctx.actor = outer
        return events

    def outcome(self) -> Verb | None:
        return Verb.CREATED

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        types = self.token.types if self.back is None else 0
        return Results(new=NewObjects(BATTLEFIELD, self.amount, types=types))

    def text_with(self, products: str) -> str:
        return does(self.who.text(), f"create {products}")

    def product(self) -> str:
        token = ("tapped " if self.tapped else "") + self.token.text()
        if self.size:
            token = token.replace("0/0", "/".join([amount.text() for amount in self.size]), 1)
        head, _, rest = token.partition(" token")
        amount, _, measure = counted(self.amount.text(), "token").partition(" equal to ")
        count, _, word = amount.rpartition(" ")
        words = [with_article(head) if count == "a" else f"{count} {head}", word + rest]
        words += [arrival.text() for arrival in self.how]
        return " ".join(words) + (f" equal to {measure}" if measure else "")


@dataclass(frozen=True)
class CreateOfChosen(Create):
    """The token is of the chosen colour and creature type, or of none if none was (607.5a)."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        kinds = tuple([word for word in [chosen(game, ctx, Chosen.TYPE)] if word])
        colors = COLOR_BITS.get(chosen(game, ctx, Chosen.COLOR), 0)
        face = changed(self.token, name=" ".join([*kinds, "Token"]), colors=colors, subtypes=kinds)
        return Create(self.who, face, self.amount, size=self.size).events(game, ctx)

    def text(self) -> str:
        return (
            self.text_with(self.product().replace("colorless ", ""))
            + " of the chosen color and type"
        )
