"""Power, toughness and mana value, and how numbers are compared."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import compared
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import DEFINE_LAYER, Amount, Intrinsic
from apnap.engine.model.node import READS_POWER
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, LIBRARY, OUTSIDE, Term


class Comparison(Term):
    """How one number stands to another."""

    LESS_THAN = "less than"
    AT_MOST = "at most"
    EXACTLY = "exactly"
    AT_LEAST = "at least"
    GREATER_THAN = "greater than"


class Stat(Term):
    """The numbers that an object has (202.3, 208)."""

    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"
    BASE_POWER = "base power"
    BASE_TOUGHNESS = "base toughness"


COMPARISONS: Final[dict[Comparison, Callable[[int, int], bool]]] = {
    Comparison.LESS_THAN: operator.lt,
    Comparison.AT_MOST: operator.le,
    Comparison.EXACTLY: operator.eq,
    Comparison.AT_LEAST: operator.ge,
    Comparison.GREATER_THAN: operator.gt,
}


def stat_of(obj: Obj, stat: Stat) -> int:
    """A permanent that is not a creature has 0 for its power and toughness."""
    if stat is Stat.MANA_VALUE:
        return obj.mana_value()
    if obj.zone == BATTLEFIELD and not obj.is_creature():
        return 0  # 208.3
    if stat is Stat.BASE_POWER or stat is Stat.BASE_TOUGHNESS:
        return obj.chars.base_size()[stat is Stat.BASE_TOUGHNESS]
    return obj.chars.power if stat is Stat.POWER else obj.chars.toughness


def stat_now(game: Game, obj: Obj, stat: Stat) -> int:
    """The layers leave libraries alone, so a defining ability there is applied now (604.3)."""
    if stat is Stat.MANA_VALUE or not obj.zone & (LIBRARY | OUTSIDE) or not obj.chars.kit.statics:
        return stat_of(obj, stat)
    chars = obj.chars.copy()
    for static in chars.kit.statics:
        for mod in static.mods:
            if mod.layer() == DEFINE_LAYER:
                mod.modify(game, obj.context(), obj, chars)
    return chars.power if stat is Stat.POWER or stat is Stat.BASE_POWER else chars.toughness


@dataclass(frozen=True)
class HasStat(Intrinsic):
    stat: Stat
    comparison: Comparison
    amount: Amount

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return COMPARISONS[self.comparison](
            stat_now(game, obj, self.stat), self.amount.value(game, ctx)
        )

    def own_reads(self) -> int:
        return READS_POWER

    def text(self) -> str:
        return f"with {self.stat} {compared(self.comparison, self.amount.text())}"
