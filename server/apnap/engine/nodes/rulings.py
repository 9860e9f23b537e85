"""Continuous effects that change the rules for a player or an object (613.11)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.nodes.base import Amount, Condition, Rule, Selector
from apnap.engine.terms import NOBODY


@dataclass(frozen=True)
class Ruling(Rule):
    """The rule `name`, which the engine consults through `Game.ruled` or `Game.rule_numbers`.

    `other` narrows it to a second party: the blocker for "can't be blocked", the source for
    "protection". The condition can recall the affected object as "ruled" and the second
    party as "other". A test holds every name in use to one that the engine consults.
    """

    name: str
    other: Selector | None = None
    condition: Condition | None = None
    amount: Amount | None = None

    def key(self) -> str:
        return self.name

    def applies(self, game: Game, ctx: Ctx, ref: int, other: int = NOBODY) -> bool:
        if self.other is None and self.condition is None:
            return True
        ctx = ctx.copy()
        ctx.remember("ruled", [ref])
        ctx.remember("other", [other])
        if self.other is not None and not self.other.includes(game, ctx, other):
            return False
        return self.condition is None or self.condition.holds(game, ctx)

    def number(self, game: Game, ctx: Ctx) -> int:
        return self.amount.value(game, ctx) if self.amount is not None else 1

    def text(self) -> str:
        verb = self.name.startswith(("can", "must", "doesn't", "may"))
        text = self.name if verb else f"has {self.name}"
        if self.amount is not None:
            text += f" {self.amount.text()}"
        if self.other is not None:
            text += f" (as to {self.other.text()})"
        return text + (f" if {self.condition.text()}" if self.condition is not None else "")
