"""Dredge (702.52)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.terms import GRAVEYARD, HAND
from apnap.engine.rules import actions
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Dredge(Replacement):
    """Rule 702.52."""

    count: int

    def kinds(self) -> tuple[EventKind, ...]:
        return (EventKind.DRAW,)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        enough = len(game.players[event.player].library) >= self.count
        return event.player == ctx.controller and enough

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        card, seat = bound.ctx.source, event.player
        prompt = f"Dredge {game.name_of(card)} instead of drawing?"
        if not (yield from ask.confirm(game, seat, prompt, card, "dredge")):
            return [event]
        yield from actions.mill(game, seat, self.count)
        yield from move(game, [c for c in game.lookup([card]) if c.zone == GRAVEYARD], HAND)
        return []

    def gist_verb(self) -> GistVerb:
        return GistVerb.DREDGE

    def text(self) -> str:
        cards = counted(str(self.count), "card")
        return f"Instead of drawing, you may mill {cards} and return ~ to your hand"
