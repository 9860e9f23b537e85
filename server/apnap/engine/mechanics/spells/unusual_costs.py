"""Costs that are another object's mana cost, or that give life to an opponent (118)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.announced import Announced, Repricing
from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.proposal import Proposal
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, possessive
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import SPENDS, Cost, Effect, Need, Selector
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import LIBRARY, STACK
from apnap.engine.phrases.selectors import THIS, Fixed
from apnap.engine.rules.life import ChangeLife
from apnap.engine.rules.pipeline import happen


@dataclass(frozen=True)
class PayManaCost(Effect):
    """The actor pays an object's mana cost, reduced by `less`. Off the stack X is 0 (107.3h)."""

    what: Selector
    less: ManaCost = FREE

    def _payments(self, game: Game, ctx: Ctx) -> list[Pay]:
        """Rule 118.6: there is none for an object with no mana cost."""
        for obj in self.what.known(game, ctx)[:1]:
            cost, x = obj.chars.face.cost, obj.notes.get(Note.X, 0) if obj.zone == STACK else 0
            if cost is not None:
                return [Pay(Costs(ManaCost(cost.generic + cost.x * x, cost.pips).minus(self.less)))]
        return []

    def is_payment(self) -> bool:
        return True

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return any(payment.possible(game, ctx) for payment in self._payments(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for payment in self._payments(game, ctx):
            yield from payment.run(game, ctx)

    def text(self) -> str:
        less = f" reduced by {self.less.text()}" if self.less != FREE else ""
        return f"pay {possessive(self.what.text())} mana cost{less}"


@dataclass(frozen=True)
class GiveLife(Cost):
    """An opponent, or `each` of them, gains life. One who can't does not serve (119.7)."""

    amount: int
    each: bool = field(default=False, kw_only=True)

    def _able(self, game: Game, ctx: Ctx) -> list[int]:
        return [
            seat
            for seat in game.opponents(ctx.actor)
            if not game.ruled(RuleKey.CANT_GAIN_LIFE, seat)
        ]

    def payable(self, game: Game, ctx: Ctx) -> bool:
        return len(self._able(game, ctx)) >= (len(game.opponents(ctx.actor)) if self.each else 1)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        seats = self._able(game, ctx)
        if len(seats) > 1 and not self.each:
            seats = yield from ask.pick_refs(game, ctx.actor, "Choose who gains life", seats)
        yield from happen(game, [ChangeLife(seat, self.amount, ctx) for seat in seats])

    def text(self) -> str:
        return f"have {'each' if self.each else 'an'} opponent gain {self.amount} life"


@dataclass(frozen=True)
class PutSelfOnBottom(Cost):
    """The source goes to the bottom of its owner's library."""

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return Need([ctx.source], 1, SPENDS)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        yield from Put(THIS, LIBRARY, position=-1).run(game, ctx)

    def text(self) -> str:
        return "put ~ on the bottom of its owner's library"


@dataclass(frozen=True)
class ExileAndPayFor(Announced):
    """Exiles one of `what`, and adds its mana cost, with 0 for X (107.3h), to the total."""

    what: Selector

    def candidates(self, game: Game, ctx: Ctx) -> list[int]:
        cards = game.lookup(self.what.live(game, ctx))
        return [card.id for card in cards if card.chars.face.cost is not None]  # 118.6

    def bounds(self, available: int) -> tuple[int, int]:
        return 1, 1

    def settled(self, game: Game, refs: list[int]) -> Cost:
        cost = game.objects[refs[0]].chars.face.cost or FREE
        use = UseObjects(Spending.EXILE, Fixed(tuple(refs)))
        return UseWithMana(use, ManaCost(cost.generic, cost.pips))

    def outcome(self) -> Verb | None:
        return Verb.EXILED

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        return f"exile {any_one(self.what.text())} and pay its mana cost"


@dataclass(frozen=True)
class UseWithMana(Repricing):
    """`ExileAndPayFor`, once its card is known."""

    use: UseObjects
    more: ManaCost

    def repriced(self, game: Game, proposal: Proposal, mana: ManaCost) -> ManaCost:
        return mana.plus(self.more)

    def need(self, game: Game, ctx: Ctx) -> Need | None:
        return self.use.need(game, ctx)

    def pay(self, game: Game, ctx: Ctx, chosen: list[int]) -> Play[None]:
        return self.use.pay(game, ctx, chosen)

    def text(self) -> str:
        return f"{self.use.text()} and pay {self.more.text()}"
