"""Effects that change what spells and abilities cost (601.2f), or forbid abilities (602.5)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.abilities import Activated, Costs
from apnap.engine.card import is_mana_ability
from apnap.engine.casting.legality import ActivationBan, ActivationRule
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import FLOOR, INCREASE, REDUCE, CostChange
from apnap.engine.context import Ctx
from apnap.engine.english import bare, listed, plural, together
from apnap.engine.game import Game
from apnap.engine.mana.cost import FLOORED, PHYREXIAN, ManaCost
from apnap.engine.node import Node, changed
from apnap.engine.nodes.amounts import ONE, Num, each_time
from apnap.engine.nodes.base import Amount, Condition, Cost, Filter, Mod, Selector
from apnap.engine.nodes.cast_notes import CastInTurn
from apnap.engine.nodes.selectors import noun
from apnap.engine.objects import Obj
from apnap.engine.terms import ANY_COLOR, COLOR_NAMES, names_in


@dataclass(frozen=True)
class AbilityKind(Node):
    """Some activated abilities: of certain `sources`, with a `tag`, or not for `mana`."""

    sources: Filter | None = None
    tag: str = ""
    mana: bool = True
    targets: Selector | None = None

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> bool:
        if ability.special and ability.tag != self.tag:
            return False
        return (
            (not self.tag or ability.tag == self.tag)
            and (self.mana or not is_mana_ability(ability))
            and (self.sources is None or self.sources.test(game, ctx, obj))
        )

    def text(self) -> str:
        sources = self.sources.text().removeprefix("among ") if self.sources is not None else ""
        text = f"{'nonmana ' * (not self.mana)}{self.tag or 'activated'} abilities"
        text += f" of {together(sources)}" * bool(sources)
        return text + (f" that target {self.targets.text()}" if self.targets is not None else "")


@dataclass(frozen=True)
class CantActivate(ActivationBan):
    which: AbilityKind = AbilityKind()

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated, seat: int) -> bool:
        return self.which.covers(game, ctx, obj, ability)

    def text(self) -> str:
        return f"can't activate {self.which.text()}"


@dataclass(frozen=True)
class ChangeCost(CostChange):
    """`mana`, `amount` times over, off or `more`, for `spells` or `abilities`; or for its own.

    `aimed` says that it depends on targets. Without `spill`, coloured mana reduces only its
    own colour. The mana is not reduced below `floor`.
    """

    mana: ManaCost
    amount: Amount = ONE
    more: bool = False
    spells: Filter | None = None
    abilities: AbilityKind | None = None
    condition: Condition | None = None
    aimed: bool = False
    spill: bool = True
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

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        if not self._covers(game, ctx, proposal):
            return costs
        if self.condition is not None and not self.condition.holds(game, ctx):
            return costs
        ctx = ctx.copy()
        ctx.actor = proposal.seat
        count = self.amount.count(game, ctx)
        if self.more:
            return costs.plus(Costs(self.mana.times(count), self.parts * count))
        mana = costs.mana.minus(self.mana.times(count), self.spill)
        short = min(self.floor, costs.mana.value()) - mana.value()
        return Costs(mana.plus(ManaCost(max(0, short))), costs.parts)

    def text(self) -> str:
        price = Costs(self.mana, self.parts).text().removeprefix("Pay ")
        way = ("more" if self.more else "less") + " to cast" * (self.spells is not None)
        change = f"{price} {way}{each_time(self.amount)}"
        if self.mana == ManaCost(1) and " for " not in change and self.amount != ONE:
            change = f"{{X}} {way}, where X is {bare(self.amount.text())}"
        change += f" if {self.condition.text()}" if self.condition is not None else ""
        change += " (this reduces only colored mana)" * (not self.spill)
        change += f" (to no less than {self.floor} mana)" * bool(self.floor)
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

    def text(self) -> str:
        return f"pays at least {self.least} mana for each spell"


@dataclass(frozen=True)
class ModeCosts(CostChange):
    """A cost for each mode (702.172a) or, with `escalates`, each after the first (702.120a)."""

    costs: tuple[Costs, ...]
    escalates: bool = False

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
class OwnTargets(Selector):
    """The targets chosen so far for the spell or ability whose cost is being worked out."""

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return ctx.all_targets()

    def text(self) -> str:
        return "each of its targets"


@dataclass(frozen=True)
class AimsAt(Condition):
    what: Selector
    count: int = 1

    def holds(self, game: Game, ctx: Ctx) -> bool:
        fitting = {ref for ref in ctx.all_targets() if self.what.includes(game, ctx, ref)}
        return len(fitting) >= self.count

    def text(self) -> str:
        if self.count > 1:
            return f"it targets {self.count} {plural(noun(self.what))}"
        return f"it targets {self.what.text().replace('each ', 'any ')}"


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
        return Costs(
            ManaCost(mana.generic - count, mana.pips + (self.colors,) * count), costs.parts
        )

    def text(self) -> str:
        return f"spend only {listed(names_in(self.colors, COLOR_NAMES), 'or')} mana on X"


@dataclass(frozen=True)
class AtInstantSpeed(ActivationRule):
    which: AbilityKind

    def key(self) -> str:
        return "may activate any time"

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated, seat: int) -> bool:
        return self.which.covers(game, ctx, obj, ability)

    def text(self) -> str:
        return f"may activate {self.which.text()} any time they could cast an instant"


@dataclass(frozen=True)
class SorceryTiming(Condition):
    """Rule 307.5. During a resolution the stack is not empty."""

    who: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(game.sorcery_timing(seat) for seat in self.who.seats(game, ctx))

    def text(self) -> str:
        return "they could cast a sorcery"
