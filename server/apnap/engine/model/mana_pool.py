"""Mana in a pool, and the strings attached to it (106.4, 106.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.mana_cost import GENERIC, SNOW_MANA
from apnap.engine.model.node import Node
from apnap.engine.model.terms import BATTLEFIELD, LAND, MANA_LETTERS, NOWHERE, TYPE_NAMES, names_in

if TYPE_CHECKING:
    from apnap.engine.model.abilities import Activated
    from apnap.engine.model.game import Game
    from apnap.engine.model.objects import Obj


class Purpose:
    """What mana is spent on: the spell `obj`, or an ability or effect whose source that is."""

    def __init__(self, obj: Obj, ability: Activated | None) -> None:
        self.obj = obj
        self.ability = ability
        self.has_x = False  # the cost contains {X}
        self.symbols: tuple[int, ...] = ()  # the cost's other symbols that are not generic
        self.origin = NOWHERE  # the zone that a spell is cast from; NOWHERE if this is no spell

    def is_spell(self) -> bool:
        return self.origin != NOWHERE


class ManaRider(Node):
    """A restriction on mana, or something more that it does."""

    def allows(self, game: Game, ctx: Ctx, purpose: Purpose) -> bool:
        return True

    def spent(self, game: Game, ctx: Ctx, purpose: Purpose) -> None:
        """Called as the mana is spent."""

    def barred_pips(self) -> int:
        """A mask of the kinds of symbol that the mana cannot pay."""
        return 0

    def stays_after(self, step: int) -> bool:
        return False


class Mana:
    """One mana. Never changed once made."""

    __slots__ = ("color", "ctx", "mask", "riders", "seat", "snow")

    def __init__(
        self, color: int, seat: int, ctx: Ctx, *, snow: bool, riders: tuple[ManaRider, ...]
    ) -> None:
        self.color = color
        self.seat = seat
        self.ctx = ctx
        self.snow = snow
        self.riders = riders
        self.mask = color | GENERIC | (SNOW_MANA if snow else 0)
        for rider in riders:
            self.mask &= ~rider.barred_pips()

    def origins(self, game: Game) -> list[str]:
        """What made it: a source, by "#" and its id; its subtypes; a permanent's types; snow."""
        source, words = game.objects.get(self.ctx.source), [f"#{self.ctx.source}"]
        if source is not None:
            words += source.chars.subtypes
            if source.zone == BATTLEFIELD and source.chars.types != LAND:
                words += names_in(source.chars.types & ~LAND, TYPE_NAMES)
        return [*words, "Snow", f"snow {symbols((self.color,))}"] if self.snow else words

    def can_pay_for(self, game: Game, purpose: Purpose) -> bool:
        return not self.riders or all(r.allows(game, self.ctx, purpose) for r in self.riders)


def symbols(types: tuple[int, ...]) -> str:
    """Types of mana as text: "{G}{G}"."""
    return "".join(["{" + MANA_LETTERS[bit] + "}" for bit in types])
