"""What a card lets its owner do from their opening hand (103.6)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.game import Game
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.rules import actions
from apnap.engine.rules.triggers import Awaiting
from apnap.engine.rules.zones import move
from apnap.engine.turn.opening import OpeningAction


@dataclass(frozen=True)
class BeginsInPlay(OpeningAction):
    """Rule 103.6a."""

    def offer(self, game: Game, card: Obj) -> Play[None]:
        prompt = f"Begin the game with {card.card.name} on the battlefield?"
        if (yield from ask.confirm(game, card.owner, prompt, card.id)):
            yield from move(game, [card], BATTLEFIELD)

    def text(self) -> str:
        return "If ~ is in your opening hand, you may begin the game with it on the battlefield."


@dataclass(frozen=True)
class ShownAtStart(OpeningAction):
    """Rule 103.6b. Revealing it creates the delayed trigger `ability`."""

    ability: Triggered

    def offer(self, game: Game, card: Obj) -> Play[None]:
        if (yield from ask.confirm(game, card.owner, f"Reveal {card.card.name}?", card.id)):
            actions.reveal(game, [card])
            game.add_effect(card.context(), (Awaiting(self.ability),), None)

    def text(self) -> str:
        return f"You may reveal ~ from your opening hand. If you do, once: [{self.ability.text()}]"
