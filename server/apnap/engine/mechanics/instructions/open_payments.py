"""Payments whose size the payer chooses: "any amount of {E}", "{2}{R} any number of times"."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.announcing import values_while
from apnap.engine.casting.costs import CounterCost, PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.model import ask
from apnap.engine.model.abilities import Costs
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import does
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.notes import Note
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import Term
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.players import in_turn_order
from apnap.engine.phrases.selectors import ACTOR
from apnap_protocol.gist_verbs import GistVerb


class Currency(Term):
    """What an open payment is made in."""

    MANA = "mana"
    LIFE = "life"
    ENERGY = "{E}"


@dataclass(frozen=True)
class PayChosenAmount(Effect):
    """Each of `who` pays as much as they like, from `least` to `most`. It is recorded as paid.

    One of mana is `unit`. With `stepwise` they are asked for each unit after the `least`, as
    for multikicker. If it is `optional`, "if you do" tells declining from paying 0.
    """

    who: Selector
    currency: Currency
    unit: ManaCost = ManaCost(1)
    least: int = 0
    most: Amount | None = None
    stepwise: bool = False
    optional: bool = field(default=False, kw_only=True)

    def _paying(self, count: int) -> Pay:
        if self.currency is Currency.MANA:
            return Pay(Costs(self.unit), Num(count))
        if self.currency is Currency.LIFE:
            return Pay(Costs(parts=(PayLife(Num(count)),)))
        return Pay(Costs(parts=(CounterCost(ACTOR, "energy", Num(count)),)))

    def _payable(self, game: Game, ctx: Ctx, count: int) -> bool:
        if self.most is not None and count > self.most.count(game, ctx):
            return False
        return not count or self._paying(count).possible(game, ctx)

    def _what(self) -> str:
        plain = self.unit == ManaCost(1) and not self.stepwise
        return str(self.currency) if plain else self.unit.text()

    def _choose(self, game: Game, ctx: Ctx) -> Play[int]:
        allowed = values_while(self.least, lambda count: self._payable(game, ctx, count))
        if not allowed:
            return 0
        if not self.stepwise:
            prompt = f"Pay how much {self._what()}?"
            return (yield from ask.number(game, ctx.actor, prompt, allowed, ctx.source, "amount"))
        for count in allowed[:-1]:
            prompt = f"Pay {self._what()} once more, for {count + 1} times in all?"
            if not (yield from ask.confirm(game, ctx.actor, prompt, ctx.source, "pay")):
                return count
        return allowed[-1]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self._payable(game, ctx, self.least)

    def is_payment(self) -> bool:
        return True

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, seats = ctx.actor, self.who.seats(game, ctx)
        for seat in in_turn_order(game, seats):
            ctx.actor = seat
            count = yield from self._choose(game, ctx)
            if count:
                yield from self._paying(count).run(game, ctx)
                ctx.record(Verb.PAID, seat, count)
                key = (Memory.PAID_BY, seat)
                ctx.set_number(key, ctx.numbers.get(key, 0) + count)
            if ctx.source in ctx.recall(Memory.ENTERING):
                game.objects[ctx.source].note(Note.PAID_ON_ENTRY, count)
        ctx.actor = outer

    def outcome(self) -> Verb | None:
        return Verb.PAID

    def roles(self) -> Roles:
        return Roles(actor=self.who)

    def gist_verb(self) -> GistVerb:
        return GistVerb.PAY_ANY_AMOUNT

    def text(self) -> str:
        if self.stepwise:
            text = f"pay {self._what()} one or more times"
        else:
            text = f"pay {'one or more' if self.least else 'any amount of'} {self._what()}"
        if self.most is not None:
            text += f" (at most {self.most.text()})"
        return does(self.who.text(), text + (", or nothing" if self.optional else ""))


@dataclass(frozen=True)
class PaidBy(Amount):
    """What one player has paid in this ability's open payments."""

    who: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        seats = self.who.seats(game, ctx)
        return sum([ctx.numbers.get((Memory.PAID_BY, seat), 0) for seat in seats])

    def text(self) -> str:
        return f"(the amount that {self.who.text()} paid this way)"


@dataclass(frozen=True)
class PaidOnEntry(Amount):
    """What was paid as the source entered (607.2g)."""

    def value(self, game: Game, ctx: Ctx) -> int:
        source = game.objects.get(ctx.source)
        return source.notes.get(Note.PAID_ON_ENTRY, 0) if source is not None else 0

    def text(self) -> str:
        return "(the amount paid as ~ entered)"
