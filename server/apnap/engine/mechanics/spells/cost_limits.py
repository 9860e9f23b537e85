"""What makes a proposed spell or ability illegal (601.2e), or its cost unpayable (118.3)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.mana.supply import Supply
from apnap.engine.casting.offers import sides_of
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.spells import cast_obstacle
from apnap.engine.casting.total import BAN, CostChange
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.mana.granted_actions import is_granted_action
from apnap.engine.mechanics.spells.permissions import FREE_CAST
from apnap.engine.model.abilities import Costs
from apnap.engine.model.card import is_mana_ability
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import plural
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Cost, Filter, Selector
from apnap.engine.model.mana_cost import FLOORED, ManaCost
from apnap.engine.model.node import Node, Play, changed, map_children
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Either
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.selectors import All, Those


@dataclass(frozen=True)
class Requirement(Cost):
    """Nothing is paid, but the proposal is legal only if a condition holds of its choices.

    One that mentions X has the player announce it.
    """

    condition: Condition

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return self.condition.holds(game, ctx)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()

    def reluctance(self) -> int:
        return 0

    def text(self) -> str:
        return f"choose so that {self.condition.text()}"


_UNPAYABLE: Final = Requirement(Either(()))


@dataclass(frozen=True)
class LegalOnlyIf(CostChange):
    """A spell's or ability's own limit on its targets, which holds only as they are announced."""

    condition: Condition

    def stage(self) -> int:
        return BAN

    def follows_choices(self) -> bool:
        return True

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        return costs if self.condition.holds(game, ctx) else costs.plus(Costs(parts=(_UNPAYABLE,)))

    def text(self) -> str:
        return f"this can be announced only if {self.condition.text()}"


@dataclass(frozen=True)
class CostBan(CostChange):
    """Its player can't pay life or sacrifice `permanents` to cast spells or activate abilities."""

    permanents: Filter

    def stage(self) -> int:
        return BAN

    def taxes_mana_abilities(self) -> bool:
        return True

    def _sparing(self, node: Node) -> Node:
        spared = Non(self.permanents)
        if isinstance(node, UseObjects) and node.verb is Spending.SACRIFICE:
            what = node.what
            if node.amount is None:  # all of them must go
                return changed(node, what=Those(what, spared), amount=CountOf(what))
            if isinstance(what, All):
                return changed(node, what=All(all_of(what.what, spared), what.zone))
            return changed(node, what=Those(what, spared))
        if isinstance(node, Sacrifice) and isinstance(node.what, Some):
            some = node.what
            return changed(node, what=changed(some, group=Those(some.group, spared)))
        return map_children(node, self._sparing)

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        ability = proposal.ability
        if ability is not None and (ability.special or is_granted_action(ability)):
            return costs
        if any(part.life(game, proposal.ctx) for part in costs.parts):
            return costs.plus(Costs(parts=(_UNPAYABLE,)))
        mana = ManaCost(costs.mana.generic, tuple([pip & ~FLOORED for pip in costs.mana.pips]))
        return map_children(Costs(mana, costs.parts), self._sparing)

    def text(self) -> str:
        permanents = plural(self.permanents.text())
        return f"can't pay life or sacrifice {permanents} to cast spells or activate abilities"


@dataclass(frozen=True)
class LifeBan(CostBan):
    """The same for life alone, and it spares mana abilities. No permanent fits its `permanents`."""

    def taxes_mana_abilities(self) -> bool:
        return False

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        if proposal.ability is not None and is_mana_ability(proposal.ability):
            return costs
        return CostBan.adjust(self, game, ctx, proposal, costs)

    def _sparing(self, node: Node) -> Node:
        return node

    def text(self) -> str:
        return "can't pay life to cast spells or to activate abilities that aren't mana abilities"


@dataclass(frozen=True)
class CastableFromPool(Condition):
    """Whether the actor could cast a card for free without activating a mana ability (118.3c)."""

    what: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        pool = Supply(ctx.actor, game.players[ctx.actor].pool, [], [], [])
        for card in game.lookup(self.what.live(game, ctx)):
            for side in sides_of(card):
                if cast_obstacle(game, pool, card, side, FREE_CAST, timed=False) is None:
                    return True
        return False

    def text(self) -> str:
        return f"{self.what.text()} can be cast without making mana"
