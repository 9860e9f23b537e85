"""Tokens whose abilities name the object that created them (201.5a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant, GrantOwn
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play, changed
from apnap.engine.model.notes import Note, each_noted
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.zones import Arrival, Move


@dataclass(frozen=True)
class CreateOwn(Create):
    """`Granter` in the token's abilities is the source, also for a copy of the token."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        named = GrantOwn(self.token.abilities).locked(game, ctx)
        assert isinstance(named, Grant)
        return Create.events(
            changed(self, token=changed(self.token, abilities=named.abilities)), game, ctx
        )


@dataclass(frozen=True)
class ArrivesLinked(Arrival):
    """The token's abilities mean this card by "the exiled card". Those of a copy do not."""

    card: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        for ref in self.card.live(game, ctx):
            move.entering().note((Note.PUT_BY, ref), ref)
        return True

    def locked(self, game: Game, ctx: Ctx) -> Arrival:
        return ArrivesLinked(Fixed(tuple(self.card.live(game, ctx))))

    def text(self) -> str:
        return f"linked to {self.card.text()}"


@dataclass(frozen=True)
class LinkedCard(Selector):
    """See `ArrivesLinked`."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        refs = each_noted(game.objects[ctx.source].notes, Note.PUT_BY)
        return [card.id for card in game.exile if card.id in refs]

    def text(self) -> str:
        return "the exiled card"
