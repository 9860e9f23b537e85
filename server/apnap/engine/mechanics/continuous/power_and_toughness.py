"""Effects that change power and toughness (613.4)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare, listed, signed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import (
    DEFINE_LAYER,
    MODIFY_LAYER,
    SET_LAYER,
    SWITCH_LAYER,
    Amount,
    Mod,
)
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import alike, walk
from apnap.engine.model.objects import Obj
from apnap.engine.phrases.amounts import ZERO, Num, Times, each_time
from apnap.engine.phrases.references import RECIPIENT
from apnap_protocol.gist_verbs import GistVerb


def _needs_no_sharing(power: Amount | None, toughness: Amount | None) -> bool:
    """They are plain numbers already, or differ from one object to the next."""
    if isinstance(power, Num) and isinstance(toughness, Num):
        return True
    return any(part is not None and RECIPIENT in walk(part) for part in (power, toughness))


def value_for(game: Game, ctx: Ctx, amount: Amount, obj: Obj) -> int:
    """An amount in a static ability, which may be about the object that it affects."""
    if isinstance(amount, Num):
        return amount.number
    ctx.remember(Memory.RECIPIENT, [obj.id])
    return amount.value(game, ctx)


@dataclass(frozen=True)
class Pump(Mod):
    """With `signed`, an amount may come out negative, as when power is doubled (701.10c)."""

    power: Amount
    toughness: Amount
    signed: bool = field(default=False, kw_only=True)

    def layer(self) -> int:
        return MODIFY_LAYER

    def _bounded(self, amount: Amount, value: int) -> int:
        """Rule 107.1b: +X is +0 where X is negative."""
        return value if self.signed or isinstance(amount, (Num, Times)) else max(0, value)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.base = chars.base_size()
        power = self._bounded(self.power, value_for(game, ctx, self.power, obj))
        chars.toughness += self._bounded(self.toughness, value_for(game, ctx, self.toughness, obj))
        chars.power += power

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self if _needs_no_sharing(self.power, self.toughness) else self.locked(game, ctx)

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        power = self._bounded(self.power, self.power.value(game, ctx))
        return Pump(Num(power), Num(self._bounded(self.toughness, self.toughness.value(game, ctx))))

    def text(self) -> str:
        parts = (self.power, self.toughness)
        scaled = [part for part in parts if isinstance(part, Times)]
        if scaled and all(p == ZERO or _is_scaled(p, scaled[0].amount) for p in parts):
            each = each_time(scaled[0].amount)
            if each.startswith(" for each"):
                factors = [signed((p.factor if isinstance(p, Times) else p).text()) for p in parts]
                return f"gets {'/'.join(factors)}{each}"
        return f"gets {signed(self.power.text())}/{signed(self.toughness.text())}"


def _is_scaled(part: Amount, amount: Amount) -> bool:
    return isinstance(part, Times) and alike(part.amount, amount)


@dataclass(frozen=True)
class SwitchStats(Mod):
    def layer(self) -> int:
        return SWITCH_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.base = chars.base_size()
        chars.power, chars.toughness = chars.toughness, chars.power

    def gist_verb(self) -> GistVerb:
        return GistVerb.SWITCH_STATS

    def text(self) -> str:
        return "has its power and toughness switched"


@dataclass(frozen=True)
class SetStats(Mod):
    """Base power and toughness. `defines` makes it characteristic-defining (613.4a)."""

    power: Amount | None
    toughness: Amount | None
    defines: bool = field(default=False, kw_only=True)

    def layer(self) -> int:
        return DEFINE_LAYER if self.defines else SET_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        if self.power is not None:
            chars.power = value_for(game, ctx, self.power, obj)
        if self.toughness is not None:
            chars.toughness = value_for(game, ctx, self.toughness, obj)

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self if _needs_no_sharing(self.power, self.toughness) else self.locked(game, ctx)

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        power = Num(self.power.value(game, ctx)) if self.power is not None else None
        toughness = Num(self.toughness.value(game, ctx)) if self.toughness is not None else None
        return SetStats(power, toughness)

    def text(self) -> str:
        if isinstance(self.power, Num) and isinstance(self.toughness, Num):
            return f"has base power and toughness {self.power.number}/{self.toughness.number}"
        if self.power is not None and alike(self.power, self.toughness):
            return f"has base power and toughness each equal to {bare(self.power.text())}"
        stats = {"power": self.power, "toughness": self.toughness}
        return "has base " + listed(
            [f"{n} equal to {bare(a.text())}" for n, a in stats.items() if a is not None]
        )
