"""What an ability has done so far: for "this way", "that much" and "the rest"."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.memory import Memory, MemoryKey, stem_of
from apnap.engine.phrases.amounts import Num, Plus, Recalled, times
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.printed import Refusal
from apnap.oracle.resolving.bindings import Bindings
from apnap.oracle.resolving.pronouns import Section, ThatMuch, ThisWay

SPENDING = (Verb.DESTROYED, Verb.SACRIFICED, Verb.DISCARDED, Verb.COUNTERED)
_MEASURES = (
    Verb.DAMAGED,
    Verb.LIFE_LOST,
    Verb.LIFE_GAINED,
    Verb.COUNTERS_REMOVED,
    Verb.COUNTERS_PUT,
    Verb.ROLLED,
    Verb.PAID,
)
_COUNTED = (Verb.DISCARDED, Verb.SACRIFICED, Verb.PUT)


class Names:
    """The names under which the ability keeps objects as it resolves."""

    def __init__(self) -> None:
        self.given: list[MemoryKey] = []
        self.used: set[MemoryKey] = set()  # the others need not be kept
        self._spare: list[MemoryKey] = []

    def new(self, stem: Memory | Verb) -> MemoryKey:
        for name in self._spare:
            if stem_of(name) is stem:
                self._spare.remove(name)
                return name
        self.given.append((stem, len(self.given) + 1))
        return self.given[-1]

    @contextmanager
    def reusing(self, first: int) -> Iterator[None]:
        """An alternative shares the names given since `first`, so later text means either."""
        outer, self._spare = self._spare, self.given[first:]
        yield
        self._spare = outer


@dataclass(frozen=True)
class Outcome:
    """What one instruction or cost did under a verb, and the name that it is kept under."""

    verb: Verb
    name: MemoryKey
    section: Section
    by_the_way: bool = False  # the same instruction's main outcome follows


class Outcomes:
    """The outcomes so far, and the numbers that "that much" may mean."""

    def __init__(self, names: Names, bindings: Bindings) -> None:
        self._names, self._bindings = names, bindings
        self.done: list[Outcome] = []
        self.has_x = False
        self.event_has_amount = False
        self.mana_spent: Amount | None = None  # on a spell, once a condition has asked
        self.compared: Compare | None = None  # the latest such condition
        self._count: MemoryKey | None = None  # the latest outcome that is some number of objects
        self._pile: Section | None = None  # where it was set

    def add(self, verb: Verb, name: MemoryKey | None = None, *, by_the_way: bool = False) -> None:
        self.done.append(Outcome(verb, name or verb, self._bindings.section, by_the_way))

    def add_named(self, verb: Verb, *, of_several: bool, passes_count_on: bool) -> MemoryKey:
        """Adds an instruction's outcome under a name of its own, which it returns."""
        name = self._names.new(verb)
        self.add(verb, name)
        if verb is Verb.PAID or (of_several and verb in _COUNTED):
            self._count = name
        elif not passes_count_on:
            self._count = None
        return name

    def has(self, verb: Verb) -> bool:
        return any(outcome.verb == verb for outcome in self.done)

    def last_verb(self) -> Verb | None:
        return self.done[-1].verb if self.done else None

    def set_pile(self) -> None:
        self._pile = self._bindings.section

    def end_pile(self) -> None:
        self._pile = None

    def the_rest(self, pile: Selector) -> None:
        """Binds a phrase about the cards that were last looked at, revealed or set aside."""
        if self._pile is None:
            raise Refusal('"the rest" has nothing to refer to')
        self._bindings.bind(pile, pile, self._pile)

    def this_way(self, phrase: ThisWay) -> Selector:
        latest = self._latest(phrase.verb)
        following = self.done[self.done.index(latest) + 1 :]
        if phrase.single and latest.by_the_way and following[0].verb is Verb.FOUND:
            latest = following[0]  # of all that were turned over, "the card" is the one sought
            self._names.used.add(latest.name)
        options: dict[Selector, Selector] = {
            Recall(one.name): phrase for one in self.done if one.verb == phrase.verb
        }
        return self._bindings.bind(phrase, Recall(latest.name), latest.section, options)

    def that_much(self, amount: ThatMuch) -> Amount:
        if amount.verb:
            return Recalled(self._latest(amount.verb).name)
        if self._count:  # "discard your hand, then draw that many cards"
            self._names.used.add(self._count)
            return Recalled(self._count)
        if self.event_has_amount:
            return Recalled(Memory.AMOUNT)
        if self.mana_spent is not None:
            return self.mana_spent
        if not self.done or (amount.mass and self.last_verb() not in _MEASURES):
            raise Refusal('"that much" has nothing to refer to')
        return Recalled(self._latest(self.done[-1].verb).name)

    def difference(self) -> Amount:
        """How far the latest comparison holds."""
        test = self.compared
        if test is None or test.comparison not in (Comparison.LESS_THAN, Comparison.GREATER_THAN):
            raise Refusal('"the difference" has nothing to refer to')
        if test.comparison is Comparison.LESS_THAN:
            return Plus(test.right, times(Num(-1), test.left))
        return Plus(test.left, times(Num(-1), test.right))

    def _latest(self, verb: Verb) -> Outcome:
        for outcome in reversed(self.done):
            if outcome.verb == verb:
                self._names.used.add(outcome.name)
                return outcome
        raise Refusal(f'nothing is {verb} "this way"')
