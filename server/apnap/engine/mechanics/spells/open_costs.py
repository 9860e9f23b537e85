"""Costs whose objects are chosen freely, and that X or a later instruction depends on (601.2b)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting import announcing
from apnap.engine.casting.costs import UseObjects
from apnap.engine.casting.mana.supply import supply_of
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.proposal import Proposal
from apnap.engine.mechanics.spells.chosen_costs import UseChosen, UseSome
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import with_article
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SHOWS, Amount, Condition, Cost, Effect, Need, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.amounts import Num, X
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.selectors import Fixed, noun
from apnap.engine.phrases.stats import Comparison, Stat, stat_of


@dataclass(frozen=True)
class UseForX(UseSome):
    """`amount` must be the total of their `stat` or, with none, no less than their number."""

    stat: Stat | None = None
    amount: Amount = X()

    def settled(self, game: Game, refs: list[int]) -> Cost:
        stat, count = self.stat, Num(len(refs))
        limit = Compare(self.amount, Comparison.AT_LEAST, count)
        if stat is not None:
            total = sum([stat_of(obj, stat) for obj in game.lookup(refs)])
            limit = Compare(self.amount, Comparison.EXACTLY, Num(total))
        use = UseObjects(self.verb, Fixed(tuple(refs)), count)
        return UseChosenIf(use, self.less.times(len(refs)), limit, pays=self.pays)

    def text(self) -> str:
        limit = "no more than" if self.stat is None else f"with total {self.stat}"
        return f"{UseSome.text(self)}, {limit} {self.amount.text()}"


@dataclass(frozen=True)
class UseChosenIf(UseChosen):
    """`UseForX`, once its objects are known."""

    condition: Condition

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return self.condition.holds(game, ctx)


@dataclass(frozen=True)
class ChooseAsCost(Cost):
    """Nothing is done to the object. The spell recalls it as set aside."""

    what: Selector

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return Need(self.what.live(game, ctx), 1, SHOWS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from ()
        ctx.remember(Memory.SET_ASIDE, chosen)
        game.log("choice", f"${ctx.actor} chooses {game.name_of(chosen[0])}")

    def reluctance(self) -> int:
        return 0

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        return f"choose {with_article(noun(self.what))}"


@dataclass(frozen=True)
class PayAnnounced(Effect):
    """The actor pays a cost with an `Announced` part, as an ability resolves (118.12)."""

    cost: Costs

    def possible(self, game: Game, ctx: Ctx) -> bool:
        proposal = Proposal(ctx.actor, game.objects[ctx.source], ctx.copy())
        supply = supply_of(game, ctx.actor)
        return announcing.obstacle(game, supply, proposal, self.cost, None) is None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if self.possible(game, ctx):
            proposal = Proposal(ctx.actor, game.objects[ctx.source], ctx.copy())
            costs = yield from announcing.choose_announced(game, proposal, self.cost, None)
            yield from Pay(costs).run(game, ctx)

    def text(self) -> str:
        return self.cost.doing()
