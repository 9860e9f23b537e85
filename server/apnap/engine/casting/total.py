"""The total cost of a spell or an ability (601.2f)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.casting.announced import Rebate, Repricing
from apnap.engine.casting.proposal import Proposal
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import sentence
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Rule
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import COMMAND

INCREASE: Final = 0
REDUCE: Final = 1
FLOOR: Final = 2
SHARED: Final = 3  # what another player pays of the total
AS_THOUGH: Final = 4  # which mana, or what else, may pay each symbol (609.4b)
BAN: Final = 5  # what may not be paid


class CostChange(Rule):
    """The rule "cost", on the players whose spells or abilities it may change."""

    def key(self) -> RuleKey:
        return RuleKey.COST

    def stage(self) -> int:
        raise NotImplementedError

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        """`costs` as changed, or as they are if this is not about the proposal."""
        raise NotImplementedError

    def follows_choices(self) -> bool:
        """Whether it depends on the modes or targets, which must then be chosen to fit."""
        return False

    def taxes_mana_abilities(self) -> bool:
        return False

    def is_only_for_spells(self) -> bool:
        return False


class OtherActivationCost(CostChange):
    """It offers an alternative cost for some activated abilities (118.9)."""

    def stage(self) -> int:
        return INCREASE

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        return costs

    def instead(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> Costs | None:
        raise NotImplementedError


class SharedCost(CostChange):
    """It lets another player pay part of a spell's total cost."""

    def collect(self, game: Game, proposal: Proposal, costs: Costs) -> Play[None]:
        """Have them pay, before the caster does."""
        raise NotImplementedError


@dataclass(frozen=True)
class OwnCost(Ability):
    """A spell's change to its own cost, such as affinity (702.41a)."""

    change: CostChange

    def bears_on_casting(self) -> bool:
        return True

    def text(self) -> str:
        return sentence(self.change.text())


def cost_changes(game: Game, proposal: Proposal) -> list[tuple[CostChange, Ctx]]:
    """The proposal's own changes to its cost, then those that effects make (601.2f)."""
    changes: list[tuple[CostChange, Ctx]] = []
    ability = proposal.ability
    others = proposal.obj.chars.kit.others if ability is None else list(ability.modifiers)
    if others:
        changes += [(own.change, proposal.ctx) for own in others if isinstance(own, OwnCost)]
    for bound in game.rules_on(RuleKey.COST, proposal.seat):
        if isinstance(bound.node, CostChange):
            changes.append((bound.node, bound.ctx))
    return changes


def total_cost(game: Game, proposal: Proposal, costs: Costs) -> Costs:
    """X is filled in, then come increases, reductions and floors."""
    mana, tax = costs.mana, 0
    proposal.has_x, proposal.symbols = mana.x > 0, mana.pips
    if proposal.origin == COMMAND:
        tax = 2 * game.notes.get((Note.COMMANDER_CASTS, proposal.obj.serial), 0)  # 903.8
    if mana.x or tax:
        generic = mana.generic + mana.x * proposal.ctx.x + tax
        costs = Costs(ManaCost(generic, mana.pips), costs.parts)
    changes = cost_changes(game, proposal)
    if not changes and not costs.parts:
        return costs
    for part in costs.parts:
        if isinstance(part, Repricing):
            costs = Costs(part.repriced(game, proposal, costs.mana), costs.parts)
    changes.sort(key=lambda pair: pair[0].stage())
    for change, ctx in [pair for pair in changes if pair[0].stage() == INCREASE]:
        costs = change.adjust(game, ctx, proposal, costs)
    proposal.unreduced = costs.mana.generic
    costs = _rebated(costs, payments=False)
    for change, ctx in [pair for pair in changes if pair[0].stage() != INCREASE]:
        costs = change.adjust(game, ctx, proposal, costs)
    return _rebated(costs, payments=True)


def _rebated(costs: Costs, *, payments: bool) -> Costs:
    for part in costs.parts:
        if isinstance(part, Rebate) and part.is_payment() == payments:
            costs = Costs(costs.mana.minus(part.rebate(), spill=part.spills()), costs.parts)
    return costs


def as_spendable(game: Game, proposal: Proposal, costs: Costs) -> Costs:
    """A cost that is paid in a resolution, allowing for mana that may be spent as other mana."""
    proposal.symbols = costs.mana.pips
    for bound in game.rules_on(RuleKey.COST, proposal.seat):
        if isinstance(bound.node, CostChange) and bound.node.stage() == AS_THOUGH:
            costs = bound.node.adjust(game, bound.ctx, proposal, costs)
    return costs


def changes_ability_costs(game: Game, seat: int) -> bool:
    """Whether some effect might change what this player pays for an ability."""
    for bound in game.rules_on(RuleKey.COST, seat):
        if isinstance(bound.node, CostChange) and not bound.node.is_only_for_spells():
            return True
    return False


def is_mana_taxed(game: Game, seat: int) -> bool:
    """Whether an ability that only taps for mana might cost this player more than that."""
    for bound in game.rules_on(RuleKey.COST, seat):
        if isinstance(bound.node, CostChange) and bound.node.taxes_mana_abilities():
            return True
    return False
