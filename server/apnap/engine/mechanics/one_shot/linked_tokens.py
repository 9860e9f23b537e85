"""Tokens whose abilities name the object that created them (201.5a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.continuous.abilities import Grant, GrantOwn
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play, changed


@dataclass(frozen=True)
class CreateOwn(Create):
    """`Granter` in the token's abilities is the source, also for a copy of the token."""

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        named = GrantOwn(self.token.abilities).locked(game, ctx)
        assert isinstance(named, Grant)
        return Create.events(
            changed(self, token=changed(self.token, abilities=named.abilities)), game, ctx
        )
