"""Costs that are worked out from another object, and what was used to pay one."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.announced import Repricing
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import OtherActivationCost
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import possessive
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.objects import Obj


@dataclass(frozen=True)
class ManaCostOf(Repricing):
    """A permanent's mana cost, with 0 for X (107.3h). With none, this is unpayable (118.6)."""

    what: Selector

    def _costs(self, game: Game, ctx: Ctx) -> list[ManaCost]:
        costs = [obj.chars.face.cost for obj in self.what.known(game, ctx)]
        return [ManaCost(cost.generic, cost.pips) for cost in costs if cost is not None]

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return bool(self._costs(game, ctx))

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        for cost in self._costs(game, proposal.ctx):
            mana = mana.plus(cost)
        return mana

    def text(self) -> str:
        return f"pay {possessive(self.what.text())} mana cost"


@dataclass(frozen=True)
class UsedForSpell(Selector):
    """As the source enters: what the costs of the spell that it was did `verb` to (400.7d)."""

    verb: Verb

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        casting = game.objects[ctx.source].casting
        for spell in game.stack[::-1]:
            if spell.casting is casting and spell.ability is None and spell.ctx is not None:
                return spell.ctx.recall(self.verb)[:1]
        return []

    def text(self) -> str:
        return f"what was {self.verb} to cast ~"


@dataclass(frozen=True)
class ActivateOtherwise(OtherActivationCost):
    """Its player may pay `cost` rather than the cost of some abilities (118.9)."""

    which: AbilityKind
    cost: Costs

    def instead(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> Costs | None:
        return self.cost if self.which.covers(game, ctx, obj, ability) else None

    def text(self) -> str:
        return f"may {self.cost.doing()} rather than pay the cost of {self.which.text()}"
