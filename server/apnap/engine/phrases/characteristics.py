"""Counting and comparing the characteristics of several objects (109.3)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Amount, Condition, Filter, Selector
from apnap.engine.model.node import READS_BEFORE_SIZE, READS_POWER, changed
from apnap.engine.model.objects import Obj
from apnap.engine.model.subtypes import CREATURE_TYPES, LAND_TYPES
from apnap.engine.model.terms import COLOR_NAMES, PERMANENT, Term, bits_in, names_in
from apnap.engine.phrases.qualities import has_subtype
from apnap.engine.phrases.stats import COMPARISONS, Comparison, Stat, stat_of

_BASIC_LAND_TYPES: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_PARTY: Final = ("Cleric", "Rogue", "Warrior", "Wizard")


class Aspect(Term):
    """What objects can share, or differ in."""

    NAME = "name"
    COLOR = "color"
    COLOR_PAIR = "color pair"  # 105.5
    CARD_TYPE = "card type"
    CARD_TYPES = "set of card types"
    PERMANENT_TYPE = "permanent type"
    SUPERTYPE = "supertype"
    SUBTYPE = "subtype"
    CREATURE_TYPE = "creature type"
    LAND_TYPE = "land type"
    BASIC_LAND_TYPE = "basic land type"
    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"
    MANA_COST = "mana cost"
    OWNER = "owner"
    CONTROLLER = "controller"


def aspects(obj: Obj, aspect: Aspect) -> list[int | str]:
    """An object's values of a characteristic, for counting and comparing."""
    chars = obj.chars
    if aspect is Aspect.CARD_TYPE or aspect is Aspect.PERMANENT_TYPE:
        return [*bits_in(chars.types & (PERMANENT if aspect is Aspect.PERMANENT_TYPE else -1))]
    if aspect is Aspect.CARD_TYPES:
        return [chars.types]
    if aspect is Aspect.COLOR:
        return [*bits_in(chars.colors)]
    if aspect is Aspect.COLOR_PAIR:
        return [chars.colors] if chars.colors.bit_count() == 2 else []
    if aspect is Aspect.MANA_COST:
        cost = chars.face.cost
        return [] if cost is None else [changed(cost, pips=tuple(sorted(cost.pips))).text()]
    if aspect is Aspect.SUPERTYPE:
        return [*bits_in(chars.supertypes)]
    if aspect is Aspect.SUBTYPE:
        return [*dict.fromkeys([*chars.subtypes, *aspects(obj, Aspect.CREATURE_TYPE)])]
    if aspect is Aspect.NAME:
        return [name for name in chars.name.split(" // ") if name]
    if aspect is Aspect.LAND_TYPE:
        return [name for name in chars.subtypes if name in LAND_TYPES]
    if aspect is Aspect.BASIC_LAND_TYPE:
        return [name for name in chars.subtypes if name in _BASIC_LAND_TYPES]
    if aspect is Aspect.CREATURE_TYPE:
        names = CREATURE_TYPES if chars.every_creature_type else chars.subtypes
        return [name for name in names if name in CREATURE_TYPES]
    return [stat_of(obj, Stat(aspect.value))]


@dataclass(frozen=True)
class SomeAlike(Condition):
    """Two or more of some objects have a value of an aspect in common."""

    among: Selector
    aspect: Aspect

    def holds(self, game: Game, ctx: Ctx) -> bool:
        objects = self.among.known(game, ctx)
        values = [value for obj in objects for value in set(aspects(obj, self.aspect))]
        return len(set(values)) < len(values)

    def text(self) -> str:
        return f"two of {self.among.text()} share a {self.aspect}"


@dataclass(frozen=True)
class Variety(Amount):
    """How many different values of an aspect there are among some objects."""

    aspect: Aspect
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        return len({a for obj in self.among.known(game, ctx) for a in aspects(obj, self.aspect)})

    def own_reads(self) -> int:
        sized = self.aspect is Aspect.POWER or self.aspect is Aspect.TOUGHNESS
        return READS_BEFORE_SIZE | (READS_POWER if sized else 0)

    def text(self) -> str:
        return f"(the number of different {self.aspect}s among {together(self.among.text())})"


@dataclass(frozen=True)
class MoreDevotion(Ability):
    """Rule 700.5a: it counts before any effect could remove it."""

    def text(self) -> str:
        return "Your devotion to each color and each combination of colors is increased by one."


@dataclass(frozen=True)
class Devotion(Amount):
    """Rule 700.5."""

    colors: int

    def value(self, game: Game, ctx: Ctx) -> int:
        costs = [
            obj.chars.face.cost for obj in game.battlefield if obj.controller == ctx.controller
        ]
        own = [obj.chars.face for obj in game.battlefield if obj.controller == ctx.controller]
        more = [one for face in own for one in face.abilities if isinstance(one, MoreDevotion)]
        pips = [pip for cost in costs if cost for pip in cost.pips]
        return sum([bool(pip & self.colors) for pip in pips]) + len(more)

    def own_reads(self) -> int:
        return READS_BEFORE_SIZE

    def text(self) -> str:
        return f"(your devotion to {listed(names_in(self.colors, COLOR_NAMES))})"


@dataclass(frozen=True)
class Party(Amount):
    """Rule 700.8: the most roles that different creatures can fill."""

    def value(self, game: Game, ctx: Ctx) -> int:
        filled = {0}
        for obj in game.battlefield:
            if obj.controller == ctx.controller and obj.is_creature():
                roles = [1 << n for n, role in enumerate(_PARTY) if has_subtype(obj, role)]
                filled |= {mask | role for mask in filled for role in roles}
        return max([mask.bit_count() for mask in filled])

    def own_reads(self) -> int:
        return READS_BEFORE_SIZE

    def text(self) -> str:
        return "(the size of your party)"


@dataclass(frozen=True)
class Shares(Filter):
    """It has a value of the aspect in common with one of `other`."""

    aspect: Aspect
    other: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        own = set(aspects(obj, self.aspect))
        return any(own.intersection(aspects(o, self.aspect)) for o in self.other.known(game, ctx))

    def text(self) -> str:
        return f"that shares a {self.aspect} with {any_one(self.other.text())}"


@dataclass(frozen=True)
class Extreme(Filter):
    """It has the greatest or least value among a group, or is tied for it."""

    stat: Stat
    greatest: bool = field(kw_only=True)
    among: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        others = self.among.known(game, ctx)
        values = [stat_of(other, self.stat) for other in others]
        return obj in others and stat_of(obj, self.stat) == (max if self.greatest else min)(values)

    def text(self) -> str:
        end = "greatest" if self.greatest else "least"
        return f"with the {end} {self.stat} among {together(self.among.text())}"


@dataclass(frozen=True)
class OwnStats(Filter):
    """Compares two of an object's own numbers."""

    stat: Stat
    comparison: Comparison
    other: Stat

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return COMPARISONS[self.comparison](stat_of(obj, self.stat), stat_of(obj, self.other))

    def text(self) -> str:
        return f"with {self.stat} {self.comparison} its own {self.other}"


@dataclass(frozen=True)
class Parity(Filter):
    stat: Stat
    odd: bool = field(kw_only=True)

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return stat_of(obj, self.stat) % 2 == self.odd

    def text(self) -> str:
        return f"with an {'odd' if self.odd else 'even'} {self.stat}"


@dataclass(frozen=True)
class HasX(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        cost = obj.chars.face.cost
        return cost is not None and cost.x > 0

    def text(self) -> str:
        return "with {X} in its mana cost"


@dataclass(frozen=True)
class MostAlike(Amount):
    """The greatest number of some objects that have a value of an aspect in common."""

    aspect: Aspect
    among: Selector

    def value(self, game: Game, ctx: Ctx) -> int:
        counts: dict[int | str, int] = {}
        for obj in self.among.known(game, ctx):
            for value in set(aspects(obj, self.aspect)):
                counts[value] = counts.get(value, 0) + 1
        return max(counts.values(), default=0)

    def text(self) -> str:
        return f"(the greatest number of {together(self.among.text())} that share a {self.aspect})"
