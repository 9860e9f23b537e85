"""Exploring (701.44)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.actions.performing import PermanentAction, put_plus_ones
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does, often
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.limits import repetitions
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import GRAVEYARD, HAND, LAND
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import announce
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Explore(PermanentAction):
    """Rule 701.44. The event has no manner if no card was revealed."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        seat = obj.controller
        for _ in range(repetitions(game, count)):
            if not (yield from actions.as_replaced(game, Event(EventKind.EXPLORE, obj.id, seat))):
                continue
            top = game.players[seat].library[-1:]
            actions.reveal(game, top)
            sort = None
            if top:
                sort = Manner.LAND if top[0].chars.types & LAND else Manner.NONLAND
            if sort is Manner.LAND:
                yield from move(game, top, HAND, Verb.PUT, ctx)
            else:
                yield from put_plus_ones(game, ctx, obj, 1)
                prompt = (
                    f"Put {top[0].card.name} into your graveyard? If not, it stays on top."
                    if top
                    else ""
                )
                if top and (yield from ask.confirm(game, seat, prompt, ctx.source)):
                    yield from move(game, top, GRAVEYARD, Verb.PUT, ctx)
            announce(game, Event(EventKind.EXPLORE, obj.id, seat, ctx.source, 1, sort))

    def gist_verb(self) -> GistVerb:
        return GistVerb.EXPLORE

    def text(self) -> str:
        return does(self.what.text(), f"explore{often(self.amount.text())}")
