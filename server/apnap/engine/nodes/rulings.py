"""Continuous effects that change the rules for a player or an object (613.11)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.nodes.amounts import Num
from apnap.engine.nodes.base import Amount, Condition, Mod, Rule, Selector
from apnap.engine.terms import NOBODY

_LINKS = {
    "can't be blocked": "by",
    "must be blocked by all": "of",
    "can't be targeted": "by",
    "can't be attached": "by",
    "protection": "from",
    "hexproof": "from",
    "attack cost": "against",
    "can't attack": "",
    "can't block": "",
    "must attack": "",
    "must block": "",
}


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
        ctx.refs = {**ctx.refs, "ruled": (ref,), "recipient": (ref,), "other": (other,)}
        if self.other is not None and not self.other.includes(game, ctx, other):
            return False
        return self.condition is None or self.condition.holds(game, ctx)

    def number(self, game: Game, ctx: Ctx) -> int:
        return self.amount.value(game, ctx) if self.amount is not None else 1

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        if self.amount is None:
            return self
        return Ruling(self.name, self.other, self.condition, Num(self.amount.value(game, ctx)))

    def text(self) -> str:
        verb = self.name.startswith(("can", "must", "doesn't", "may", "assigns", "skips", "untaps"))
        words = [self.name if verb else f"has {self.name}"]
        if self.amount is not None:
            words.append(self.amount.text())
        if self.other is not None:
            words += [_LINKS.get(self.name, "as to"), self.other.text().replace("each ", "any ")]
        if self.condition is not None:
            words += ["if", self.condition.text()]
        return " ".join([word for word in words if word])
