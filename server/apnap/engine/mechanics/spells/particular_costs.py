"""Changes to one part of a cost, or to the costs of particular spells and abilities (601.2f)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.announced import Rebate, Repricing
from apnap.engine.casting.costs import CounterCost, PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.proposal import Proposal
from apnap.engine.casting.total import INCREASE, REDUCE, CostChange
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model import ask
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.casting import CastFact, ExtraCost
from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Cost
from apnap.engine.model.mana_cost import FREE, OR_TWO, ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import ANY_TYPE, COLOR_NAMES, COMMAND, PLANESWALKER
from apnap.engine.phrases.amounts import Num, each_time
from apnap.engine.rules.pipeline import announce
from apnap_protocol.gist_verbs import GistVerb


def _own_generic(proposal: Proposal) -> int:
    """The generic mana, X included, in the mana cost or the alternative cost being paid."""
    way, cost = proposal.way, proposal.obj.chars.face.cost or FREE
    if way is not None and way.cost is not None:
        cost = way.cost.mana
    return cost.generic + cost.x * proposal.ctx.x


@dataclass(frozen=True)
class ChangeKeywordCost(CostChange):
    """Generic mana off one keyword's cost, and not off the rest of the total; or `more`."""

    fact: CastFact
    amount: Amount
    more: bool = field(default=False, kw_only=True)

    def stage(self) -> int:
        return INCREASE if self.more else REDUCE

    def is_only_for_spells(self) -> bool:
        return True

    def _room(self, game: Game, ctx: Ctx, proposal: Proposal) -> int:
        """What the increases, and the reductions before this one, leave of that cost."""
        room, earlier = _own_generic(proposal), True
        if isinstance(self.fact, ExtraCost):
            extras = [one for one in proposal.obj.chars.kit.extra_costs if one.name is self.fact]
            room = sum([one.choices[0].mana.generic for one in extras])
        for bound in game.rules_on(RuleKey.COST, proposal.seat):
            other = bound.node
            earlier = earlier and not (other is self and bound.ctx is ctx)
            if isinstance(other, ChangeKeywordCost) and other.fact is self.fact:
                amount = other.amount.count(game, bound.ctx)
                room += amount if other.more else -amount if earlier else 0
        return max(0, room)

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        if not proposal.is_spell() or not proposal.obj.casting.count(self.fact):
            return costs
        amount = self.amount.count(game, ctx)
        if self.more:
            return costs.plus(Costs(ManaCost(amount)))
        less = ManaCost(min(amount, self._room(game, ctx, proposal)))
        return Costs(costs.mana.minus(less), costs.parts)

    def text(self) -> str:
        way = "more" if self.more else "less"
        if isinstance(self.amount, Num):
            return f"pays {{{self.amount.number}}} {way} in {self.fact} costs"
        return f"pays {{1}} {way}{each_time(self.amount)} in {self.fact} costs"


@dataclass(frozen=True)
class ChangeFirstCost(ChangeCost):
    """Only for the first of its `abilities`' sources that the player activates in a turn."""

    def times(self, game: Game, ctx: Ctx, proposal: Proposal) -> int:
        seat, own = proposal.seat, proposal.ctx.stack_id
        refs = [
            e.subject for e in game.history if e.kind is EventKind.ACTIVATE and e.player == seat
        ]
        for obj in game.stack:  # one that is being paid for has begun already
            if isinstance(obj.ability, Activated) and obj.controller == seat and obj.id != own:
                refs += [obj.ctx.source] if obj.ctx is not None else []
        sources = self.abilities.sources if self.abilities is not None else None
        earlier = [game.objects[ref] for ref in refs if ref in game.objects]
        if any(sources is None or sources.test(game, ctx, obj) for obj in earlier):
            return 0
        return self.amount.count(game, ctx)

    def text(self) -> str:
        return f"{ChangeCost.text(self)} (only the first each turn)"


@dataclass(frozen=True)
class ChangeCostPerSymbol(ChangeCost):
    """Once for each symbol of a `color` in the mana cost or the activation cost."""

    color: int = 0

    def times(self, game: Game, ctx: Ctx, proposal: Proposal) -> int:
        ability = proposal.ability
        cost = proposal.obj.chars.face.cost if ability is None else ability.cost.mana
        return len([pip for pip in cost.pips if pip & self.color]) if cost is not None else 0

    def text(self) -> str:
        return f"{ChangeCost.text(self)} for each {COLOR_NAMES[self.color]} mana symbol"


@dataclass(frozen=True)
class MoreLoyalty(CostChange):
    """Rule 606.5: planeswalkers' loyalty costs are combined with this into one."""

    count: int

    def stage(self) -> int:
        return INCREASE

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        ability = proposal.ability
        if ability is None or ability.tag is not Tag.LOYALTY:
            return costs
        if not proposal.obj.chars.types & PLANESWALKER:
            return costs
        parts: list[Cost] = []
        for part in costs.parts:
            if isinstance(part, CounterCost) and part.kind == "loyalty":
                amount = part.amount.count(game, proposal.ctx)
                net = self.count + (amount if part.put else -amount)
                parts.append(CounterCost(part.what, part.kind, Num(abs(net)), put=net >= 0))
            else:
                parts.append(part)
        return Costs(costs.mana, tuple(parts))

    def text(self) -> str:
        return f"pays an additional [+{self.count}] for planeswalkers' loyalty abilities"


@dataclass(frozen=True)
class TaxPaidOtherwise(CostChange):
    """A commander's own: `part` takes the place of each {2} of rule 903.8."""

    part: Cost

    def stage(self) -> int:
        return INCREASE

    def adjust(self, game: Game, ctx: Ctx, proposal: Proposal, costs: Costs) -> Costs:
        if proposal.origin != COMMAND:
            return costs
        casts = game.notes.get((Note.COMMANDER_CASTS, proposal.obj.serial), 0)
        return Costs(costs.mana.minus(ManaCost(2 * casts)), costs.parts + (self.part,) * casts)

    def text(self) -> str:
        return f"rather than pay {{2}} for each earlier cast as a commander, {self.part.text()}"


@dataclass(frozen=True)
class GenericMana(Repricing):
    """As much generic mana as an amount is when the total cost is worked out."""

    amount: Amount

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        return mana.plus(ManaCost(self.amount.count(game, proposal.ctx)))

    def text(self) -> str:
        return f"pay {{1}}{each_time(self.amount)}"


@dataclass(frozen=True)
class ReducedManaCost(Repricing):
    """The cost is the spell's mana cost, less some generic mana."""

    less: int

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        own = (proposal.obj.chars.face.cost or FREE).pips
        twos = 2 * len([pip for pip in own if pip & OR_TWO])  # 601.2b
        return mana.minus(ManaCost(min(self.less, _own_generic(proposal) + twos)))

    def text(self) -> str:
        return f"pay {{{self.less}}} less of its mana cost"


@dataclass(frozen=True)
class ManaCostInAnyType(Repricing):
    """Rule 609.4b, for the spell's mana cost and no other part of the total."""

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        pips, way = list(mana.pips), proposal.way
        own = proposal.obj.chars.face.cost if way is None or way.cost is None else None
        for pip in own.pips if own is not None else ():
            if pip in pips and pip & ANY_TYPE:
                pips[pips.index(pip)] = pip | ANY_TYPE
        return ManaCost(mana.generic, tuple(pips))

    def text(self) -> str:
        return "pay its mana cost with mana of any type"


@dataclass(frozen=True)
class LifeForLess(Rebate):
    """Life that is paid for a reduction of coloured mana alone."""

    amount: int
    less: ManaCost

    def life(self, game: Game, ctx: Ctx) -> int:
        return self.amount

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from PayLife(Num(self.amount)).pay(game, ctx, chosen)

    def rebate(self) -> ManaCost:
        return self.less

    def spills(self) -> bool:
        return False

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_LIFE

    def text(self) -> str:
        return f"pay {self.amount} life (for {self.less.text()} less)"


@dataclass(frozen=True)
class PayEcho(Pay):
    """Rule 702.30a. An effect may offer {0} instead, which counts as paying it (118.11)."""

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(game.ruled(RuleKey.FREE_ECHO, ctx.source)) or Pay.possible(self, game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        paying = Pay(self.cost, self.times)
        free = bool(game.ruled(RuleKey.FREE_ECHO, ctx.source))
        if free and paying.possible(game, ctx):
            free = yield from ask.confirm(game, ctx.actor, "Pay {0} instead?", ctx.source)
        if not free:
            yield from paying.run(game, ctx)
        announce(game, Event(EventKind.ECHO, ctx.source, ctx.actor))
