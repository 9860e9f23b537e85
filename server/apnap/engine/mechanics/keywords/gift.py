"""Gift (702.174)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Cost, Effect, Selector
from apnap.engine.model.node import Play
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChooseOpponent(Cost):
    """The cost of a gift (702.174a)."""

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        seats = game.opponents(ctx.actor)
        if len(seats) > 1:
            seats = yield from ask.pick_refs(game, ctx.actor, "Choose who gets the gift", seats)
        game.objects[ctx.source].recast().promised_to = seats[0]

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE_OPPONENT

    def text(self) -> str:
        return "promise an opponent a gift"


@dataclass(frozen=True)
class Promised(Selector):
    """The opponent to whom the source's gift was promised."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [game.objects[ctx.source].casting.promised_to]

    def names_players(self) -> bool:
        return True

    def text(self) -> str:
        return "the promised opponent"


@dataclass(frozen=True)
class TellGift(Effect):
    """Tells triggers that the controller gives a gift (702.174c)."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        announce(game, Event(EventKind.GIFT, player=ctx.controller))

    def gist_verb(self) -> GistVerb:
        return GistVerb.PROCLAIM

    def text(self) -> str:
        return "you have given a gift"
