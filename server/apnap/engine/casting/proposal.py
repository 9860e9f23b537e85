"""A spell, an ability or a payment while its costs are worked out and paid (601.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.casting.mana.matching import match
from apnap.engine.model.abilities import Activated, CastWay
from apnap.engine.model.context import Ctx
from apnap.engine.model.kinds import SHOWS, Filter, Need
from apnap.engine.model.mana_cost import GENERIC, SNOW_MANA
from apnap.engine.model.mana_pool import Mana, Purpose
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_COLOR, ANY_TYPE

if TYPE_CHECKING:
    from apnap.engine.casting.mana.ways import Way
    from apnap.engine.model.game import Game

GREAT_X: Final = 30  # above any card's mana value or power


class Proposal(Purpose):
    """`obj` is the spell, or the source of the ability or of the effect that asks for payment."""

    def __init__(self, seat: int, obj: Obj, ctx: Ctx, ability: Activated | None = None) -> None:
        super().__init__(obj, ability)
        self.seat = seat
        self.ctx = ctx
        self.by_hand = False
        self.way: CastWay | None = None
        self.sources: Filter | None = None  # of the only mana that may be spent
        self.narrowed = 0  # symbols that stand for generic mana to be paid in certain colours
        self.life_for = 0  # the colours whose symbols an effect lets life pay
        self.least_x = ability.activation.least_x if ability is not None else 0
        self.barred_x: tuple[int, ...] = ()  # up to GREAT_X; see `allows_x`
        self.any_mana = 0  # see CastWay
        self.aids: list[list[Way]] = []  # objects that may pay for symbols, as with convoke
        self.credit: list[Mana] = []  # what they have paid
        self.to_tap: list[int] = []  # those that pay by being tapped, until all are known
        self.to_exile: list[int] = []  # those that pay by being exiled, until all are known
        self.reserved: list[Need] = []  # objects that the rest of the cost needs
        self._stakes: dict[int, int] | None = None
        self.life = 0  # life that the rest of the cost needs
        self.unreduced = 0  # the generic mana in the total cost before reductions
        self.life_paid = 0  # for Phyrexian symbols
        self.spent: list[Mana] = []

    def bar_x(self, values: tuple[int, ...]) -> None:
        """Rule 601.2e: the spell could not be cast with these values."""
        self.barred_x += values
        while self.least_x in self.barred_x:
            self.least_x += 1

    def allows_x(self, x: int) -> bool:
        """A value above `GREAT_X` goes by the greatest one that is odd or even as it is."""
        return min(x, GREAT_X - x % 2) not in self.barred_x

    def accepts(self, game: Game, source: int) -> bool:
        """Whether mana from that source may be spent."""
        if self.sources is None:
            return True
        return source in game.objects and self.sources.test(game, self.ctx, game.objects[source])

    def is_unusual(self) -> bool:
        return bool(self.aids or self.credit or self.reserved or self.any_mana)

    def loosened(self, pips: list[int]) -> list[int]:
        """Rule 609.4b: the symbols, allowing for mana that may be spent as other mana."""
        if not self.any_mana:
            return pips
        loose = ANY_TYPE if self.any_mana & GENERIC else ANY_COLOR
        return [
            pip | self.any_mana & (ANY_TYPE | SNOW_MANA) if pip & loose else pip for pip in pips
        ]

    def spare_life(self, game: Game) -> int:
        """Rule 119.4."""
        if game.ruled(RuleKey.CANT_LOSE_LIFE, self.seat):
            return -self.life
        return max(0, game.players[self.seat].life) - self.life

    def set_reserved(self, needs: list[Need]) -> None:
        self.reserved, self._stakes = needs, None

    def contests(self, uses: list[tuple[int, int]]) -> bool:
        """Whether these uses take an object that the rest of the cost might need."""
        if not self.reserved:
            return False
        stakes = self._stakes
        if stakes is None:
            stakes = self._stakes = {}
            for need in self.reserved:
                for ref in need.candidates:
                    stakes[ref] = min(need.use, stakes.get(ref, need.use))
        return any(ref in stakes and use >= stakes[ref] for ref, use in uses)

    def can_spare(self, uses: list[tuple[int, int]]) -> bool:
        """Whether the rest of the cost, which `reserve` found payable, is so without these."""
        if not self.contests(uses):
            return True
        wanted = len(uses) + sum([need.count for need in self.reserved])
        plenty = all(n.weights is None and len(n.candidates) >= wanted for n in self.reserved)
        return plenty or satisfiable(self.reserved, uses)


def satisfiable(needs: list[Need], uses: list[tuple[int, int]]) -> bool:
    """Whether each need can have its own objects. What is spent can no longer be tapped."""
    if len(needs) == 1 and not uses and needs[0].weights is None:
        return needs[0].count <= len(needs[0].candidates)
    units: dict[tuple[int, int], int] = {}
    pips: list[int] = []
    for place, need in enumerate(needs):
        gone = {ref for ref, use in uses if use >= need.use}
        left = [ref for ref in need.candidates if ref not in gone]
        weights = need.weights
        if need.count > (len(left) if weights is None else sum([max(0, weights[r]) for r in left])):
            return False
        if weights is None and need.use != SHOWS:
            pips += [1 << place] * need.count
            for ref in left:
                units[ref, need.use] = units.get((ref, need.use), 0) | 1 << place
    return len(needs) < 2 or match(list(units.values()), pips) is not None
