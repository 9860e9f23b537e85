"""Numbers that an ability works out (107)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare, in_the_past, often, possessive, together
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.memory import Memory, MemoryKey, stem_of
from apnap.engine.model.node import READS_POWER
from apnap.engine.phrases.stats import Stat, stat_now

_RECALLED: Final[dict[Memory | Verb, str]] = {
    Verb.DAMAGED: "the damage dealt this way",
    Verb.EXCESS_DAMAGE: "the excess damage",
    Verb.LIFE_LOST: "the life lost this way",
    Verb.LIFE_GAINED: "the life gained this way",
    Verb.ROLLED: "the result",
    Verb.DISCOVERED: "the discovered card's mana value",
    Memory.CHOSEN_RESULT: "the chosen result",
}


class Derived(Amount):
    """An amount that looks only at what its parts look at."""

    def own_reads(self) -> int:
        return 0


@dataclass(frozen=True)
class Num(Derived):
    number: int

    def value(self, game: Game, ctx: Ctx) -> int:
        return self.number

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return str(self.number)


ZERO: Final = Num(0)
ONE: Final = Num(1)


@dataclass(frozen=True)
class X(Derived):
    """The value announced for X (107.3a)."""

    def value(self, game: Game, ctx: Ctx) -> int:
        return ctx.x

    def text(self) -> str:
        return "X"


@dataclass(frozen=True)
class CountOf(Derived):
    what: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return len(self.what.select(game, ctx))

    def text(self) -> str:
        return f"(the number of {together(self.what.text())})"


def each_time(amount: Amount) -> str:
    """How often, with a leading space: "for each Swamp you control", or "X times"."""
    amount = amount.amount if isinstance(amount, Times) and amount.factor == ONE else amount
    if isinstance(amount, CountOf) and amount.what.text().startswith("each "):
        return f" for {amount.what.text()}"
    return often(amount.text())


@dataclass(frozen=True)
class StatOf(Amount):
    """Power, toughness or mana value: the total or, with `greatest`, the highest."""

    stat: Stat
    what: Selector
    greatest: bool = field(default=False, kw_only=True)

    def value(self, game: Game, ctx: Ctx) -> int:
        values = [stat_now(game, obj, self.stat) for obj in self.what.known(game, ctx)]
        return max(values, default=0) if self.greatest else sum(values)

    def is_of_nothing(self, game: Game, ctx: Ctx) -> bool:
        """Whether there is no such object as "that card", so that nothing is true of it."""
        return not (self.greatest or self.what.is_group() or self.what.known(game, ctx))

    def own_reads(self) -> int:
        return READS_POWER

    def text(self) -> str:
        if self.what.is_group():
            which = "greatest" if self.greatest else "total"
            return f"(the {which} {self.stat} among {together(self.what.text())})"
        return f"({possessive(self.what.text())} {'greatest ' if self.greatest else ''}{self.stat})"


@dataclass(frozen=True)
class LifeOf(Amount):
    who: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return sum([game.players[seat].life for seat in self.who.seats(game, ctx)])

    def text(self) -> str:
        return f"({possessive(self.who.text())} life total)"


@dataclass(frozen=True)
class Recalled(Derived):
    """A number in the context: the event's "amount", or how much was done under a verb."""

    name: MemoryKey

    def value(self, game: Game, ctx: Ctx) -> int:
        return ctx.numbers.get(self.name, 0)

    def text(self) -> str:
        stem = stem_of(self.name)
        if stem in (
            Verb.DRAWN,
            Verb.DISCARDED,
            Verb.MILLED,
            Verb.EXILED,
            Verb.REVEALED,
            Verb.FOUND,
            Verb.PUT,
        ):
            return f"(the number of cards {stem} this way)"
        if stem is Memory.VOTES_CAST:
            return "(the number of votes)"
        if stem is Memory.VOTE and isinstance(self.name, tuple):
            return f"(the number of votes for {self.name[1]})"
        of = "of " if " " in stem.value else ""
        told = _RECALLED.get(stem, f"the number {of}{stem} this way")
        return "that much" if self.name is Memory.AMOUNT else f"({told})"


@dataclass(frozen=True)
class Tally(Amount):
    """How often something has happened this turn or, with `total`, by how much."""

    pattern: Trigger
    total: bool = field(default=False, kw_only=True)
    last_turn: bool = field(default=False, kw_only=True)
    distinct: bool = field(default=False, kw_only=True)  # counts subjects, not events

    def value(self, game: Game, ctx: Ctx) -> int:
        pattern, kinds = self.pattern, self.pattern.kinds()
        history = game.last_turn if self.last_turn else game.history
        events = [e for e in history if e.kind in kinds and pattern.matches(game, ctx, e)]
        if self.distinct:
            return len({pattern.subject_of(event) for event in events})
        return sum([event.amount for event in events]) if self.total else len(events)

    def text(self) -> str:
        measure = "the total amount by which" if self.total else "the number of times that"
        measure = "the number of different ones such that" if self.distinct else measure
        return f"({measure} {self.happened()})"

    def happened(self) -> str:
        return f"{in_the_past(self.pattern.text())} {'last' if self.last_turn else 'this'} turn"


@dataclass(frozen=True)
class Plus(Derived):
    left: Amount
    right: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return self.left.value(game, ctx) + self.right.value(game, ctx)

    def text(self) -> str:
        left, right = bare(self.left.text()), self.right.text()
        return (
            f"({left} minus {right[1:]})"
            if right.startswith("-")
            else f"({left} plus {bare(right)})"
        )


@dataclass(frozen=True)
class Times(Derived):
    """A negative amount counts as 0 here (107.1b)."""

    factor: Amount
    amount: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return self.factor.value(game, ctx) * self.amount.count(game, ctx)

    def text(self) -> str:
        if self.factor == ONE:
            return self.amount.text()
        factor, amount = self.factor.text(), self.amount.text()
        if factor == "-1":
            return f"-{amount}"
        amount = amount if isinstance(self.amount, Plus) else bare(amount)
        return f"(twice {amount})" if factor == "2" else f"({factor} times {amount})"


def times(factor: Amount, amount: Amount) -> Amount:
    """The product, worked out at once where both are plain numbers."""
    if isinstance(factor, Num) and isinstance(amount, Num):
        return Num(factor.number * amount.number)
    return ZERO if factor == ZERO else Times(factor, amount)


@dataclass(frozen=True)
class Half(Derived):
    amount: Amount
    up: bool = field(kw_only=True)

    def value(self, game: Game, ctx: Ctx) -> int:
        return (self.amount.count(game, ctx) + self.up) // 2

    def text(self) -> str:
        return f"(half of {self.amount.text()}, rounded {'up' if self.up else 'down'})"


@dataclass(frozen=True)
class Greater(Derived):
    left: Amount
    right: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return max(self.left.value(game, ctx), self.right.value(game, ctx))

    def text(self) -> str:
        return f"(the greater of {bare(self.left.text())} and {bare(self.right.text())})"


@dataclass(frozen=True)
class Share(Derived):
    """One of so many `parts` of an amount, rounded up: "a third of"."""

    amount: Amount
    parts: int

    def value(self, game: Game, ctx: Ctx) -> int:
        return -(-self.amount.count(game, ctx) // self.parts)

    def text(self) -> str:
        return f"({self.amount.text()} divided by {self.parts}, rounded up)"


@dataclass(frozen=True)
class Gap(Derived):
    """ "The difference between" two numbers, which is never negative."""

    one: Amount
    other: Amount

    def value(self, game: Game, ctx: Ctx) -> int:
        return abs(self.one.value(game, ctx) - self.other.value(game, ctx))

    def text(self) -> str:
        return f"(the difference between {bare(self.one.text())} and {bare(self.other.text())})"
