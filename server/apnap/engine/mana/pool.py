"""Mana in a pool, and the strings attached to it (106.4, 106.6)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.context import Ctx
from apnap.engine.mana.cost import GENERIC, SNOW_MANA
from apnap.engine.node import Node

if TYPE_CHECKING:
    from apnap.engine.casting.proposal import Proposal
    from apnap.engine.game import Game


class ManaRider(Node):
    """A restriction on mana, or something more that it does."""

    def allows(self, game: Game, ctx: Ctx, purpose: Proposal) -> bool:
        return True

    def spent(self, game: Game, ctx: Ctx, purpose: Proposal) -> None:
        """Called as the mana is spent."""

    def stays_after(self, step: int) -> bool:
        return False


class Mana:
    """One mana. Never changed once made."""

    __slots__ = ("color", "ctx", "mask", "riders", "seat", "snow")

    def __init__(
        self, color: int, seat: int, ctx: Ctx, snow: bool, riders: tuple[ManaRider, ...]
    ) -> None:
        self.color = color
        self.seat = seat
        self.ctx = ctx
        self.snow = snow
        self.riders = riders
        self.mask = color | GENERIC | (SNOW_MANA if snow else 0)

    def can_pay_for(self, game: Game, purpose: Proposal) -> bool:
        return not self.riders or all(r.allows(game, self.ctx, purpose) for r in self.riders)
