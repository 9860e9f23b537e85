"""Exchanging the contents of two zones (701.12f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.terms import GRAVEYARD, HAND, LIBRARY, ZONE_NAMES
from apnap.engine.rules.pipeline import happen
from apnap.engine.rules.zones import Move


@dataclass(frozen=True)
class ExchangeWithLibrary(PlayerEffect):
    """The cards all move at once, even if one zone is empty. A shuffle must follow."""

    zone: int

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        return _exchange(game, ctx, seat, LIBRARY, self.zone)

    def text(self) -> str:
        return self.says(f"exchange their {ZONE_NAMES[self.zone]} and library")


@dataclass(frozen=True)
class ExchangeHandAndGraveyard(PlayerEffect):
    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        return _exchange(game, ctx, seat, HAND, GRAVEYARD)

    def text(self) -> str:
        return self.says("exchange their hand and graveyard")


def _exchange(game: Game, ctx: Ctx, seat: int, one: int, other: int) -> Play[None]:
    moves: list[Event] = []
    for origin, to in ((one, other), (other, one)):
        moves += [Move(game, card, to, Verb.PUT, ctx) for card in game.zone(origin, seat)]
    yield from happen(game, moves)
