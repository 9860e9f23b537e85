"""What follows "if", "unless" and "as long as"."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import (
    any_one,
    bare,
    compared,
    listed,
    negated,
    plural,
    possessive,
    spelt,
    with_article,
)
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import NOUN, Amount, Condition, Filter, Selector
from apnap.engine.model.memory import MemoryKey
from apnap.engine.model.node import walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import MAIN1, MAIN2, STEP_NAMES
from apnap.engine.phrases.amounts import ONE, CountOf, StatOf, Tally
from apnap.engine.phrases.filters import ControlledBy, OwnedBy, described
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import Within, noun
from apnap.engine.phrases.stats import COMPARISONS, Comparison

_OPPOSITES: Final[dict[Comparison, Comparison]] = {
    Comparison.AT_LEAST: Comparison.LESS_THAN,
    Comparison.LESS_THAN: Comparison.AT_LEAST,
    Comparison.AT_MOST: Comparison.GREATER_THAN,
    Comparison.GREATER_THAN: Comparison.AT_MOST,
}


class Composed(Condition):
    """A condition that looks only at what its parts look at."""

    def own_reads(self) -> int:
        return 0


@dataclass(frozen=True)
class Compare(Composed):
    left: Amount
    comparison: Comparison
    right: Amount

    def holds(self, game: Game, ctx: Ctx) -> bool:
        if isinstance(self.left, StatOf) and self.left.is_of_nothing(game, ctx):
            return False
        left, right = self.left.value(game, ctx), self.right.value(game, ctx)
        return COMPARISONS[self.comparison](left, right)

    def text(self) -> str:
        plain = not self.right.text().startswith("(")
        if isinstance(self.left, CountOf) and self.left.what.is_group() and plain:
            count = f"{self.comparison} {spelt(self.right.text())}".replace("exactly zero", "no")
            return _there(f"there are {count} {plural(noun(self.left.what))}")
        if self.left.as_fact() and self == at_least(self.left):
            return self.left.as_fact()
        if isinstance(self.left, Tally) and self == at_least(self.left):
            return self.left.happened()
        return f"{bare(self.left.text())} is {bare(compared(self.comparison, self.right.text()))}"


def _there(text: str) -> str:
    """ "There is a Swamp you control" is "you control a Swamp"."""
    if re.search(r" (who|whom|with|among|other than|to) ", text):
        return text  # the controller may belong to something else in it
    return re.sub(r"^there (?:is|are) (.*) (you control|they control)$", r"\2 \1", text)


def at_least(amount: Amount, least: Amount = ONE) -> Condition:
    return Compare(amount, Comparison.AT_LEAST, least)


@dataclass(frozen=True)
class Exists(Composed):
    what: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return bool(self.what.select(game, ctx))

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        what = self.what.text()
        if isinstance(self.what, Within):
            return re.sub(r" (on|in) (the \w+|exile)$", r" is \1 \2", what)
        who = re.fullmatch(r"each (player|opponent) (?:who|for whom) (.*)", what)
        if who and " who " in what:
            return f"{with_article(who[1])} {who[2]}"
        return _there(f"there is {any_one(what)}")


@dataclass(frozen=True)
class Is(Composed):
    """Some object meant fits, by its last known information if it has left."""

    what: Selector
    fits: Filter

    def holds(self, game: Game, ctx: Ctx) -> bool:
        fits, objects = self.fits, self.what.known(game, ctx)
        objects = [self._seen(obj) if obj.face_down else obj for obj in objects]
        return any(fits.test(game, ctx, described(game, ctx, obj, fits)) for obj in objects)

    def _seen(self, obj: Obj) -> Obj:
        """Rule 708.12: a question about a face-down permanent's card is about its face."""
        if IsA(Sort.CARD) not in walk(self.fits):
            return obj
        card = obj.clone()
        card.set_printed(obj.card.faces[0].chars())
        return card

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def text(self) -> str:
        fits = self.fits.text()
        if isinstance(self.fits, (ControlledBy, OwnedBy)):
            return f"{fits} {self.what.text()}"
        if fits.startswith("that "):
            return f"{self.what.text()} {fits[5:]}"
        if fits.startswith("without "):
            return f"{self.what.text()} doesn't have {fits[8:]}"
        if fits.startswith("with "):
            return f"{self.what.text()} has {fits[5:]}"
        return f"{self.what.text()} is {with_article(fits) if self.fits.place() == NOUN else fits}"


@dataclass(frozen=True)
class Both(Composed):
    parts: tuple[Condition, ...]

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return all(part.holds(game, ctx) for part in self.parts)

    def text(self) -> str:
        return listed([part.text() for part in self.parts])


@dataclass(frozen=True)
class Either(Composed):
    parts: tuple[Condition, ...]

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(part.holds(game, ctx) for part in self.parts)

    def text(self) -> str:
        return listed([part.text() for part in self.parts], "or")


@dataclass(frozen=True)
class Not(Composed):
    part: Condition

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return not self.part.holds(game, ctx)

    def text(self) -> str:
        part = self.part
        if (
            isinstance(part, Compare)
            and isinstance(part.left, Tally)
            and part == at_least(part.left)
        ):
            return f"it is not the case that {part.text()}"
        if isinstance(part, Compare) and part.comparison in _OPPOSITES and not part.left.as_fact():
            return Compare(part.left, _OPPOSITES[part.comparison], part.right).text()
        return negated(part.text()) or f"it is not the case that ({part.text()})"


@dataclass(frozen=True)
class TurnOf(Condition):
    """One of `who` is the active player."""

    who: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return self.who.includes(game, ctx, game.turn.active)

    def text(self) -> str:
        return f"it is {possessive(any_one(self.who.text()))} turn"


@dataclass(frozen=True)
class During(Condition):
    """The current step is one of these."""

    steps: tuple[int, ...]

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return game.current_step() in self.steps

    def text(self) -> str:
        return "the step is " + listed([STEP_NAMES[step] for step in self.steps], "or")


@dataclass(frozen=True)
class IsOneOf(Composed):
    """One of the players `who` is also in `among`."""

    who: Selector
    among: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return any(self.among.includes(game, ctx, seat) for seat in self.who.seats(game, ctx))

    def text(self) -> str:
        return f"{self.among.text()} is {self.who.text()}"


@dataclass(frozen=True)
class Flagged(Composed):
    """An earlier instruction set the number `name`. `told` only words it."""

    name: MemoryKey
    told: str

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return ctx.numbers.get(self.name, 0) > 0

    def text(self) -> str:
        return self.told


@dataclass(frozen=True)
class SorceryTiming(Condition):
    """Rule 307.5. During a resolution the stack is not empty."""

    who: Selector

    def holds(self, game: Game, ctx: Ctx) -> bool:
        in_main_phase = game.current_step() in (MAIN1, MAIN2)
        return in_main_phase and not game.stack and game.turn.active in self.who.seats(game, ctx)

    def text(self) -> str:
        return "they could cast a sorcery"
