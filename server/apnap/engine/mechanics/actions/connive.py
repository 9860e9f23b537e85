"""Conniving (701.50)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.actions.performing import PermanentAction, put_plus_ones
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import LAND
from apnap.engine.phrases.amounts import ONE
from apnap.engine.rules import actions
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Connive(PermanentAction):
    """Rule 701.50."""

    def perform(self, game: Game, ctx: Ctx, obj: Obj, count: int) -> Play[None]:
        seat = obj.controller
        if not (
            yield from actions.as_replaced(
                game, Event(EventKind.CONNIVE, obj.id, seat, amount=count)
            )
        ):
            return
        yield from actions.draw(game, seat, count, ctx)
        hand, prompt = [card.id for card in game.players[seat].hand], "Choose what to discard"
        refs = yield from ask.pick_refs(game, seat, prompt, hand, count, count, obj.id, "discard")
        cards = game.lookup(refs)
        yield from actions.discard(game, cards, ctx)
        yield from put_plus_ones(
            game, ctx, obj, len([c for c in cards if not c.chars.types & LAND])
        )
        announce(game, Event(EventKind.CONNIVE, obj.id, seat, ctx.source))

    def outcome(self) -> Verb | None:
        return Verb.DISCARDED

    def gist_verb(self) -> GistVerb:
        return GistVerb.CONNIVE

    def text(self) -> str:
        return does(
            self.what.text(), "connive" + (f" {self.amount.text()}" if self.amount != ONE else "")
        )
