"""Replacement effects that exile a card, and then do more with it (614.1a, 607.2b)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.replacement.instead import Interception, event_context
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.node import Play
from apnap.engine.model.terms import EXILE
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.narrowed_events import LookingBack
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.rules.triggers import Awaiting
from apnap.engine.rules.zones import Arrival, Move, arranged
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ExileInstead(Interception):
    """The object is exiled in the manner `how`. `then` follows at once, about the exiled card."""

    how: tuple[Arrival, ...] = ()
    then: Triggered | None = None
    optional: bool = field(default=False, kw_only=True)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to != EXILE and self.pattern.matches(game, ctx, event)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx, prompt = bound.ctx, f"Exile {game.name_of(event.subject)} instead?"
        if self.optional and not (yield from ask.confirm(game, ctx.controller, prompt, ctx.source)):
            return [event]
        event.redirect(EXILE)
        event.linked_to = ctx
        yield from arranged(game, event_context(ctx, event), event, self.how)
        if self.then is not None:
            moved = LookingBack(Moves(Fixed((event.subject,)), event.origin, EXILE))
            sequel = Triggered(moved, self.then.effect, immediate=True)
            game.add_effect(ctx, (Awaiting(sequel),), THIS_TURN)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.REROUTE

    def text(self) -> str:
        how = "".join([f" {arrival.text()}" for arrival in self.how])
        then = f"; if you do, {self.then.effect.text()}" if self.then is not None else ""
        return self.says(f"{'you may ' if self.optional else ''}exile it{how} instead{then}")
