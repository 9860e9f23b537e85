"""Amounts that are worked out from others, beyond sums and products."""

from __future__ import annotations

from dataclasses import dataclass
from math import isqrt

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount
from apnap.engine.model.limits import MAX_NUMBER, bounded
from apnap.engine.phrases.amounts import Derived
from apnap.engine.phrases.conditions import Composed


@dataclass(frozen=True)
class Least(Derived):
    amounts: tuple[Amount, ...]

    def value(self, game: Game, ctx: Ctx) -> int:
        return min([amount.value(game, ctx) for amount in self.amounts])

    def text(self) -> str:
        return f"(the least of {listed([amount.text() for amount in self.amounts])})"


@dataclass(frozen=True)
class PowerOfTwo(Derived):
    exponent: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return bounded(1 << min(self.exponent.count(game, ctx), MAX_NUMBER.bit_length()))

    def text(self) -> str:
        return f"(2 to the power of {self.exponent.text()})"


@dataclass(frozen=True)
class IsPrime(Composed):
    amount: Amount

    def holds(self, game: Game, ctx: Ctx) -> bool:
        number = self.amount.value(game, ctx)
        return number > 1 and all(number % factor for factor in range(2, isqrt(number) + 1))

    def text(self) -> str:
        return f"{self.amount.text()} is prime"
