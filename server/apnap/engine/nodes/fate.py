"""Effects on the game as a whole: how it begins, who wins it, and day and night."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import actions, ask, daylight
from apnap.engine.abilities import Triggered
from apnap.engine.context import Ctx
from apnap.engine.english import does
from apnap.engine.game import Game
from apnap.engine.leaving import lose, win
from apnap.engine.node import Play
from apnap.engine.nodes.base import Condition, Effect, Selector
from apnap.engine.objects import Obj
from apnap.engine.opening import OpeningAction
from apnap.engine.terms import BATTLEFIELD
from apnap.engine.triggers import Awaiting
from apnap.engine.zones import move


@dataclass(frozen=True)
class WinGame(Effect):
    who: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        for seat in self.who.seats(game, ctx):
            win(game, seat)

    def text(self) -> str:
        return does(self.who.text(), "win the game")


@dataclass(frozen=True)
class LoseGame(Effect):
    """Rule 104.3e."""

    who: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = [s for s in self.who.seats(game, ctx) if not game.ruled("can't lose the game", s)]
        why = f"falls to {game.name_of(ctx.source)}", "104.3e"
        yield from lose(game, [(seat, why) for seat in seats])

    def text(self) -> str:
        return does(self.who.text(), "lose the game")


@dataclass(frozen=True)
class DrawGame(Effect):
    def apply(self, game: Game, ctx: Ctx) -> None:
        game.finish(None, f"{game.name_of(ctx.source)} says so", "104.4c")

    def text(self) -> str:
        return "the game is a draw"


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


@dataclass(frozen=True)
class BecomeTime(Effect):
    """`time` is "day" or "night"."""

    time: str

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from daylight.become(game, f"is {self.time}")

    def text(self) -> str:
        return f"it becomes {self.time}"


@dataclass(frozen=True)
class TimeIs(Condition):
    time: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return bool(game.notes.get(f"is {self.time}"))

    def text(self) -> str:
        return f"it is {self.time}"
