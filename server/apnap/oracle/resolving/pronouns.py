"""Stand-ins that the grammar leaves for `references` to resolve. None reaches the engine."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.model.kinds import Ability, Amount, Effect, Filter, Selector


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


@dataclass(frozen=True)
class ThatPlayer(Selector):
    """ "That player", "they", "their"."""

    at: int


@dataclass(frozen=True)
class ThisWay(Selector):
    """What an earlier instruction or the cost did under a verb: see `Effect.outcome`."""

    verb: str
    linked: bool = False  # "the exiled card" may be from another ability


@dataclass(frozen=True)
class ThatMuch(Amount):
    """ "That much", "that many"; with a `verb`, how much was done under it "this way"."""

    verb: str = ""
    mass: bool = field(default=False, compare=False)  # "much", so it counts no objects


@dataclass(frozen=True)
class WhereX(Effect):
    effect: Effect
    amount: Amount


@dataclass(frozen=True)
class Hole(Selector):
    """The subject of a predicate, until the clause supplies it."""


HOLE = Hole()


@dataclass(frozen=True)
class Finished(Ability):
    """Wraps an ability that is already complete, so that `references` leaves it alone."""

    ability: Ability

    def text(self) -> str:
        return self.ability.text()


@dataclass(frozen=True)
class Aside(Effect):
    """What follows "unless". It is read early, but no pronoun before it can mean what it names."""

    effect: Effect
