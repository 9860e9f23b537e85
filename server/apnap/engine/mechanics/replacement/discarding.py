"""Replacement effects on where a discarded card goes (701.9c)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.replacement.instead import Interception
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.lasting import Bound
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import GRAVEYARD, LIBRARY
from apnap.engine.rules import actions
from apnap.engine.rules.zones import Move
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class MayRevealOnTop(Interception):
    """Its controller may reveal the card, and put it on top of their library instead."""

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        card, seat = game.objects[event.subject], bound.ctx.controller
        prompt = f"Put {card.card.name} on top of your library?"
        if (yield from ask.confirm(game, seat, prompt, bound.ctx.source)):
            actions.reveal(game, [card])
            event.redirect(LIBRARY)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.REROUTE

    def text(self) -> str:
        return self.says("you may reveal it and put it on top of your library instead")


@dataclass(frozen=True)
class MayHideOnTop(Interception):
    """A card that an effect discards, and no cost, may go on top of the library unrevealed."""

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        cause = event.cause
        if cause is None or game.proposing or cause.numbers.get(Memory.PAYING):
            return False
        return event.to == GRAVEYARD and self.pattern.matches(game, ctx, event)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        prompt = f"Put {game.objects[event.subject].card.name} on top of your library?"
        if (yield from ask.confirm(game, bound.ctx.controller, prompt, bound.ctx.source)):
            event.redirect(LIBRARY)
        return [event]

    def gist_verb(self) -> GistVerb:
        return GistVerb.REROUTE

    def text(self) -> str:
        return self.says("and not as a cost, you may put it on top of your library instead")
