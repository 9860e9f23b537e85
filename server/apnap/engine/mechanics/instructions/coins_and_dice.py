"""Flipping coins (705) and rolling dice (706)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition
from apnap.engine.model.limits import may_repeat, repetitions, spend_work
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.selectors import ACTOR
from apnap.engine.rules.pipeline import announce, commit
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class FlipCoins(PlayerEffect):
    """With no `amount`, until one is lost. If not `called`, heads counts as "won" for `Flipped`."""

    amount: Amount | None = ONE
    called: bool = field(default=True, kw_only=True)

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        left = self.amount.count(game, ctx) if self.amount is not None else -1
        while left and may_repeat(game):
            won = self._flip(game, seat)
            ctx.set_number(Memory.LAST_FLIP, 1 if won else -1)
            ctx.set_number(Verb.FLIPS_WON, ctx.numbers.get(Verb.FLIPS_WON, 0) + won)
            left = left - 1 if won or left > 0 else 0

    def _flip(self, game: Game, seat: int) -> bool:
        fixed = game.observer.flip(seat) if game.observer is not None else None
        won = bool(game.random(2))
        won = won if fixed is None else fixed
        manner = (Manner.WON if won else Manner.LOST) if self.called else Manner.SHOWN
        shown = manner.value if self.called else "heads" if won else "tails"
        game.log("chance", f"${seat} flips a coin: {shown}", "705.2")
        announce(game, Event(EventKind.FLIP, player=seat, manner=manner))
        return won

    def outcome(self) -> Verb | None:
        return Verb.FLIPS_WON

    def gist_verb(self) -> GistVerb:
        return GistVerb.FLIP_COINS

    def text(self) -> str:
        count = (
            counted(self.amount.text(), "coin") if self.amount else "a coin until a flip is lost"
        )
        return self.says(f"flip {count}" + ("" if self.called else " for heads"))


@dataclass(frozen=True)
class Flipped(Condition):
    """How this ability's last flip went. If it made none, it neither won nor lost."""

    won: bool = field(kw_only=True)

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return ctx.numbers.get(Memory.LAST_FLIP) == (1 if self.won else -1)

    def text(self) -> str:
        return f"the flip was {'won' if self.won else 'lost'}"


@dataclass(frozen=True)
class RollDice(PlayerEffect):
    """The result is the total of all but the `ignored` lowest dice, each with `bonus` added."""

    sides: int = 6
    amount: Amount = ONE
    ignored: int = 0
    bonus: Amount = ZERO

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from ()
        count = self.amount.count(game, ctx)
        extra = sum(game.rule_numbers(RuleKey.EXTRA_DICE, seat)) if count else 0
        rolls = sorted([self._roll(game, seat) for _ in range(repetitions(game, count + extra))])
        bonus = self.bonus.value(game, ctx)
        results = [roll + bonus for roll in rolls[self.ignored + extra :]]  # 706.6
        for result in results:
            ctx.record(Verb.ROLLED, seat, result)
        commit(game, [Event(EventKind.ROLL, player=seat, amount=result) for result in results])

    def _roll(self, game: Game, seat: int) -> int:
        spend_work(game, 1)
        fixed = game.observer.roll(seat) if game.observer is not None else None
        natural = game.random(self.sides) + 1
        natural = natural if fixed is None else min(fixed, self.sides)
        game.log("chance", f"${seat} rolls {natural} on a d{self.sides}", "706.2")
        return natural

    def outcome(self) -> Verb | None:
        return Verb.ROLLED

    def gist_verb(self) -> GistVerb:
        return GistVerb.ROLL_DICE

    def text(self) -> str:
        text = self.says(f"roll {counted(self.amount.text(), f'd{self.sides}')}")
        if self.ignored:
            text += f", ignoring the lowest {self.ignored}"
        return text + (f", adding {self.bonus.text()}" if self.bonus != ZERO else "")


@dataclass(frozen=True)
class RollAndChoose(PlayerEffect):
    """Rolls two dice, whose total is the result, and keeps one of them as the chosen result."""

    sides: int

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        yield from RollDice(ACTOR, self.sides, Num(2)).act(game, ctx, seat)
        rolls = [event.amount for event in game.history if event.kind is EventKind.ROLL][-2:]
        allowed = sorted(set(rolls))
        result = yield from ask.number(game, seat, "Choose one result", allowed, ctx.source)
        ctx.set_number(Memory.CHOSEN_RESULT, result)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ROLL_DICE

    def text(self) -> str:
        return self.says(f"roll two d{self.sides} and choose one result")
