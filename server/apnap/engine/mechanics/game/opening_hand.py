"""What a card lets its owner do from their opening hand (103.6)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.english import as_you
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.selectors import THIS
from apnap.engine.rules import actions
from apnap.engine.rules.triggers import Awaiting
from apnap.engine.rules.zones import Arrival
from apnap.engine.turn.opening import OpeningAction


@dataclass(frozen=True)
class BeginsInPlay(OpeningAction):
    """Rule 103.6a. It is offered only if `condition` holds, and `then` is its price."""

    condition: Condition | None = None
    how: tuple[Arrival, ...] = ()
    then: Effect | None = None

    def offer(self, game: Game, card: Obj) -> Play[None]:
        prompt = f"Begin the game with {card.card.name} on the battlefield?"
        ctx = card.context()
        if self.condition is not None and not self.condition.holds(game, ctx):
            return
        if (yield from ask.confirm(game, card.owner, prompt, card.id)):
            yield from Put(THIS, BATTLEFIELD, how=self.how).run(game, ctx)
            if self.then is not None:
                yield from self.then.run(game, ctx)

    def text(self) -> str:
        when = f" and {self.condition.text()}" if self.condition is not None else ""
        where = " ".join(["on the battlefield", *[arrival.text() for arrival in self.how]])
        then = f" If you do, {as_you(self.then.text())}." if self.then is not None else ""
        return f"If ~ is in your opening hand{when}, you may begin the game with it {where}.{then}"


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
