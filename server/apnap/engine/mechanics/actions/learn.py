"""Learning (701.48)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.terms import HAND
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.rules import actions
from apnap.engine.rules.zones import move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class Learn(PlayerEffect):
    """Rule 701.48."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        if not (yield from actions.as_replaced(game, Event(EventKind.LEARN, seat, seat))):
            return
        player = game.players[seat]
        lessons = [card for card in game.cards_outside(seat) if has_subtype(card, "Lesson")]
        refs = [card.id for card in lessons + player.hand]
        prompt = "Choose a Lesson to take, or a card to discard and replace"
        chosen = yield from ask.pick_refs(game, seat, prompt, refs, 0, 1, ctx.source, "learn")
        for card in game.lookup(chosen):
            if card.zone == HAND:
                yield from actions.discard(game, [card], ctx)
                yield from actions.draw(game, seat, 1, ctx)
            else:
                actions.reveal(game, [card])
                yield from move(game, [card], HAND, Verb.PUT, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.LEARN

    def text(self) -> str:
        return self.says("learn")
