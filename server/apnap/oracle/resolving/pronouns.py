"""Stand-ins that the grammar leaves to be resolved. None reaches the engine.

Each has words, because a keyword's cost is worded before it is resolved.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability, Amount, Condition, Effect, Filter, Selector


@dataclass(frozen=True)
class It(Selector):
    """ "It", "them", "that creature", "those cards". `at` is where it stands in the text.

    `plural` is None where either would do; `noun` is the description that follows "that".
    """

    at: int
    plural: bool | None = False
    noun: Filter | None = None
    possessive: bool = False
    personal: bool = False  # "he" or "she"
    chosen: bool = False  # "the chosen card"
    prefers: Filter | None = None  # what the verb suggests that it is; and so, no player
    implied: bool = False  # what "lesser" or "greater" is measured against, with no "than"

    def text(self) -> str:
        if self.noun is not None:
            return f"{'those' if self.plural else 'that'} {self.noun.text() or 'one'}"
        return "them" if self.plural else "it"


@dataclass(frozen=True)
class ThatPlayer(Selector):
    """ "That player", "they", "their"."""

    at: int
    opponent: bool = field(default=False, kw_only=True)  # "that opponent"

    def text(self) -> str:
        return "that player"


@dataclass(frozen=True)
class ThisWay(Selector):
    """What an earlier instruction or the cost did under a verb: see `Effect.outcome`."""

    verb: Verb
    linked: bool = False  # "the exiled card" may be from another ability
    single: bool = field(default=False, compare=False)  # "the exiled card", not "cards"

    def text(self) -> str:
        return f"what was {self.verb} this way"


@dataclass(frozen=True)
class ThatMuch(Amount):
    """ "That much", "that many"; with a `verb`, how much was done under it "this way"."""

    verb: Verb | None = None
    mass: bool = field(default=False, compare=False)  # "much", so it counts no objects
    counter: str = ""  # the kind, if it is a number of counters and the text says which

    def text(self) -> str:
        return "that much"


@dataclass(frozen=True)
class Difference(Amount):
    """ "The difference" between the two numbers that a condition has just compared."""

    def text(self) -> str:
        return "the difference"


@dataclass(frozen=True)
class ThatName(Filter):
    """ "With that name", which the same ability has had a player choose."""

    def text(self) -> str:
        return "with that name"


@dataclass(frozen=True)
class Restating(Condition):
    """A question about a cost that the card offers elsewhere, in the words `cost`."""

    condition: Condition
    cost: str

    def text(self) -> str:
        return self.condition.text()


@dataclass(frozen=True)
class WhereX(Effect):
    """An instruction with the definition of its X (107.3c)."""

    effect: Effect
    amount: Amount

    def text(self) -> str:
        return f"{self.effect.text()}, where X is {self.amount.text()}"


@dataclass(frozen=True)
class Hole(Selector):
    """The subject of a predicate, until the clause supplies it."""

    def text(self) -> str:
        return "it"


HOLE = Hole()


@dataclass(frozen=True)
class Finished(Ability):
    """Wraps an ability that is already complete, so that it is not resolved again."""

    ability: Ability

    def text(self) -> str:
        return self.ability.text()


@dataclass(frozen=True)
class Aside(Effect):
    """What follows "unless". It is read early, but no pronoun before it can mean what it names."""

    effect: Effect

    def text(self) -> str:
        return self.effect.text()


@dataclass(frozen=True)
class Sequel(Effect):
    """A sentence that may fall under the "if", "may" or "when" of the one before it."""

    effect: Effect
    afresh: bool = False  # it starts with "Then"

    def text(self) -> str:
        return self.effect.text()


@dataclass(frozen=True)
class FullStop(Effect):
    """Comes before such a sentence while the grammar is still amending it."""

    afresh: bool = False


class Section(Enum):
    """The parts of an ability, while a `Sequel` is being tried inside a branch."""

    OUTSIDE = 0
    BRANCH = 1
    SEQUEL = 2


@dataclass(frozen=True)
class Boundary(Effect):
    """Where a `Section` begins."""

    section: Section

    def text(self) -> str:
        return ""


@dataclass(frozen=True)
class RemoveThoseCounters(Effect):
    """It means those that the condition before it has counted."""

    def text(self) -> str:
        return "remove those counters"


@dataclass(frozen=True)
class ThatAbility(Selector):
    """The one whose activation is the trigger condition."""

    def text(self) -> str:
        return "that ability"
