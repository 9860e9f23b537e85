"""Tokens that are copies of other objects (111.3, 707.8a)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.continuous.copying import copied_face
from apnap.engine.mechanics.instructions.simultaneous import Batched
from apnap.engine.model.card import DOUBLE_FACED, Card, Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, counted, does, listed
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Mod, Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import NewObjects, Results, Roles
from apnap.engine.model.terms import BATTLEFIELD, NOBODY
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.references import plain
from apnap.engine.rules.actions import CreateTokens
from apnap.engine.rules.zones import Arrival
from apnap_protocol.gist_verbs import GistVerb


def token_copy_of(obj: Obj, exceptions: tuple[Mod, ...]) -> tuple[Card, int]:
    """The token's card and the side that is up. A double-faced original makes one too."""
    card = obj.card
    if card.layout not in DOUBLE_FACED or obj.chars.face is not card.faces[obj.side]:
        face = copied_face(obj, exceptions)
        return Card(face.name, (face,), Layout.TOKEN), 0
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
    tapped: bool = field(default=False, kw_only=True)
    how: tuple[Arrival, ...] = ()
    costless: bool = field(default=False, kw_only=True)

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
                card, side = token_copy_of(original, exceptions)
                if self.costless:
                    card = changed(card, faces=tuple([changed(f, cost=None) for f in card.faces]))
                event = CreateTokens(seat, card, self.amount.count(game, ctx), ctx)
                event.side, event.tapped, event.how = (
                    side,
                    self.tapped,
                    tuple([one.locked(game, ctx) for one in self.how]),
                )
                events.append(event)
        ctx.actor = outer
        return [event for event in events if event.amount]

    def outcome(self) -> Verb | None:
        return Verb.CREATED

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def results(self) -> Results:
        return Results(new=NewObjects(BATTLEFIELD, self.amount))

    def gist_verb(self) -> GistVerb:
        return GistVerb.CREATE_COPY

    def text(self) -> str:
        tokens = counted(self.amount.text(), ("tapped " if self.tapped else "") + "token")
        copies = "that's a copy" if self.amount == ONE else "that are copies"
        words = ["create", tokens, copies, "of", as_subject(self.what.text())]
        words += [arrival.text() for arrival in self.how]
        changes = [mod.text() for mod in self.exceptions] + (
            ["has no mana cost"] if self.costless else []
        )
        return does(self.who.text(), " ".join(words)) + (
            f", except it {listed(changes)}" if changes else ""
        )
