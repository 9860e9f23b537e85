"""Effects that change what spells and abilities cost (601.2f)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import FLOOR, INCREASE, REDUCE, CostChange
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare, listed, plural
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Condition, Cost, Filter, Mod
from apnap.engine.model.mana_cost import FLOORED, PHYREXIAN, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANY_COLOR, COLOR_NAMES, names_in
from apnap.engine.phrases.amounts import ONE, Num, each_time
from apnap.engine.phrases.this_turn import CastInTurn


@dataclass(frozen=True)
class ChangeCost(CostChange):
    """`mana`, `amount` times over, off or `more`, for `spells` or `abilities`; or for its own.

    `aimed` says that it depends on targets. Without `spill`, coloured mana reduces only its
    own colour. The mana is not reduced below `floor`.
    """

    mana: ManaCost
    amount: Amount = ONE
    more: bool = field(default=False, kw_only=True)
    spells: Filter | None = None
    abilities: AbilityKind | None = None
    condition: Condition | None = None
    aimed: bool = field(default=False, kw_only=True)
    spill: bool = field(default=True, kw_only=True)
    floor: int = 0
    parts: tuple[Cost, ...] = ()

    def stage(self) -> int:
        return INCREASE if self.more else REDUCE

    def follows_choices(self) -> bool:
        return self.aimed

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return changed(self, amount=Num(self.amount.count(game, ctx)))

    def _covers(self, game: Game, ctx: Ctx, proposal: Proposal) -> bool:
        kind, ability = self.abilities, proposal.ability
        if self.spells is not None:
            return proposal.is_spell() and self.spells.test(game, ctx, proposal.obj)
        if kind is None:
            return True
        if ability is None or not kind.covers(game, ctx, proposal.obj, ability):
            return False
        aimed, wanted = proposal.ctx.all_targets(), kind.targets
        return wanted is None or any(wanted.includes(game, ctx, ref) for ref in aimed)

    def times(self, game: Game, ctx: Ctx, proposal: Proposal) -> int:
        """The amount can recall the spell, or the ability's source, as "recipient"."""
        return self.amount.count(game, ctx)

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        if not self._covers(game, ctx, proposal):
            return costs
        if self.condition is not None and not self.condition.holds(game, ctx):
            return costs
        ctx = ctx.copy()
        ctx.actor = proposal.seat
        ctx.remember(Memory.RECIPIENT, [proposal.obj.id])
        count = self.times(game, ctx, proposal)
        if self.more:
            return costs.plus(Costs(self.mana.times(count), self.parts * count))
        mana = costs.mana.minus(self.mana.times(count), spill=self.spill)
        short = min(self.floor, costs.mana.value()) - mana.value()
        return Costs(mana.plus(ManaCost(max(0, short))), costs.parts)

    def text(self) -> str:
        price = Costs(self.mana, self.parts).text().removeprefix("Pay ")
        way = ("more" if self.more else "less") + (" to cast" if self.spells is not None else "")
        change = f"{price} {way}{each_time(self.amount)}"
        if self.mana == ManaCost(1) and " for " not in change and self.amount != ONE:
            change = f"{{X}} {way}, where X is {bare(self.amount.text())}"
        change += f" if {self.condition.text()}" if self.condition is not None else ""
        if not self.spill:
            change += " (this reduces only colored mana)"
        if self.floor:
            change += f" (to no less than {self.floor} mana)"
        if self.spells is not None:
            spells = self.spells.text().replace(" controls", " casts").replace(" control", " cast")
            if isinstance(self.spells, CastInTurn):
                return f"The {spells} costs {change}"
            spells = plural(spells)
            return f"{spells[0].upper()}{spells[1:]} cost {change}"
        if self.abilities is not None:
            return f"must pay {change} for {self.abilities.text()}"
        return f"this costs {change}"

    def taxes_mana_abilities(self) -> bool:
        return self.more and self.abilities is not None and self.abilities.mana

    def is_only_for_spells(self) -> bool:
        return self.spells is not None


@dataclass(frozen=True)
class CostFloor(CostChange):
    """Rule 601.2f: an effect that sets the total comes last."""

    least: int

    def stage(self) -> int:
        return FLOOR

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        """Phyrexian symbols that life could pay do not count towards it."""
        mana = costs.mana
        short = self.least - mana.generic - len([pip for pip in mana.pips if not pip & PHYREXIAN])
        if short <= 0 or not proposal.is_spell():
            return costs
        pips = [pip for pip in mana.pips if not pip & PHYREXIAN]
        flexible = [pip for pip in mana.pips if pip & PHYREXIAN]
        floor = ManaCost(mana.generic + max(0, short - len(flexible)), tuple(pips))
        either = [pip & ANY_COLOR | FLOORED for pip in flexible[:short]]
        return Costs(floor.plus(ManaCost(0, (*either, *flexible[short:]))), costs.parts)

    def is_only_for_spells(self) -> bool:
        return True

    def text(self) -> str:
        return f"pays at least {self.least} mana for each spell"


@dataclass(frozen=True)
class ModeCosts(CostChange):
    """A cost for each mode (702.172a) or, with `escalates`, each after the first (702.120a)."""

    costs: tuple[Costs, ...]
    escalates: bool = field(default=False, kw_only=True)

    def stage(self) -> int:
        return INCREASE

    def follows_choices(self) -> bool:
        return True

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        for mode in proposal.ctx.modes[int(self.escalates) :]:
            costs = costs.plus(self.costs[0 if self.escalates else mode])
        return costs

    def text(self) -> str:
        costs = listed([cost.text() for cost in self.costs])
        return (
            f"each mode after the first costs {costs}"
            if self.escalates
            else f"the modes cost {costs}"
        )


@dataclass(frozen=True)
class LessByOwnCost(CostChange):
    """Rule 702.193a: reduced by its source's mana cost."""

    condition: Condition

    def stage(self) -> int:
        return REDUCE

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        own = proposal.obj.chars.face.cost
        if own is None or not self.condition.holds(game, ctx):
            return costs
        return Costs(costs.mana.minus(own), costs.parts)

    def text(self) -> str:
        return f"this is reduced by ~'s mana cost if {self.condition.text()}"


@dataclass(frozen=True)
class PayXWith(CostChange):
    """Only mana of some colours may be spent on X. Reductions come off that part first."""

    colors: int

    def stage(self) -> int:
        return FLOOR

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        mana = costs.mana
        count = max(0, min(mana.generic, proposal.ctx.x - proposal.unreduced + mana.generic))
        proposal.narrowed = count
        return Costs(
            ManaCost(mana.generic - count, mana.pips + (self.colors,) * count), costs.parts
        )

    def text(self) -> str:
        return f"spend only {listed(names_in(self.colors, COLOR_NAMES), 'or')} mana on X"
