"""Tests of one object. Their text is the adjective, noun or clause that a card would use."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import any_one, compared, listed, together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import (
    ADJECTIVE,
    CLAUSE,
    DEFINE_LAYER,
    NOUN,
    Amount,
    Condition,
    Filter,
    Intrinsic,
    Selector,
)
from apnap.engine.model.node import (
    READS_ABILITIES,
    READS_COLORS,
    READS_CONTROL,
    READS_POWER,
    READS_STATE,
    READS_TYPES,
    SEES_OTHER,
)
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLOR_NAMES,
    HIDDEN,
    LIBRARY,
    OUTSIDE,
    PERMANENT,
    STACK,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    Term,
    names_in,
)


class Comparison(Term):
    """How one number stands to another."""

    LESS_THAN = "less than"
    AT_MOST = "at most"
    EXACTLY = "exactly"
    AT_LEAST = "at least"
    GREATER_THAN = "greater than"


class Stat(Term):
    """The numbers that an object has (202.3, 208)."""

    POWER = "power"
    TOUGHNESS = "toughness"
    MANA_VALUE = "mana value"


COMPARISONS: Final[dict[Comparison, Callable[[int, int], bool]]] = {
    Comparison.LESS_THAN: operator.lt,
    Comparison.AT_MOST: operator.le,
    Comparison.EXACTLY: operator.eq,
    Comparison.AT_LEAST: operator.ge,
    Comparison.GREATER_THAN: operator.gt,
}


def stat_of(obj: Obj, stat: Stat) -> int:
    if stat is Stat.MANA_VALUE:
        return obj.mana_value()
    if obj.zone == BATTLEFIELD and not obj.is_creature():
        return 0  # 208.3
    return obj.chars.power if stat is Stat.POWER else obj.chars.toughness


def stat_now(game: Game, obj: Obj, stat: Stat) -> int:
    """The layers leave libraries alone, so a defining ability there is applied now (604.3)."""
    if stat is Stat.MANA_VALUE or not obj.zone & (LIBRARY | OUTSIDE) or not obj.chars.kit.statics:
        return stat_of(obj, stat)
    chars = obj.chars.copy()
    for static in chars.kit.statics:
        for mod in static.mods:
            if mod.layer() == DEFINE_LAYER:
                mod.modify(game, obj.context(), obj, chars)
    return chars.power if stat is Stat.POWER else chars.toughness


def has_subtype(obj: Obj, name: str) -> bool:
    chars = obj.chars
    return name in chars.subtypes or (chars.every_creature_type and name in CREATURE_TYPES)


@dataclass(frozen=True)
class AllOf(Intrinsic):
    parts: tuple[Filter, ...]

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        for part in self.parts:  # noqa: SIM110 - a generator costs too much here
            if not part.test(game, ctx, obj):
                return False
        return True

    def place(self) -> int:
        return NOUN

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        places = (ADJECTIVE, NOUN, CLAUSE)
        words = [[p.text() for p in self.parts if p.place() == place] for place in places]
        if "creature" in words[1] and "artifact" in words[1]:
            words[1] = sorted(words[1], key=lambda word: word != "artifact")
        if "you control" in words[2] and "they control" in words[2]:
            words[2].remove("they control")  # an instruction to sacrifice says it again
        return " ".join(words[0] + (words[1] or ["object"]) + list(dict.fromkeys(words[2])))


def described(game: Game, ctx: Ctx, obj: Obj, fits: Filter) -> Obj:
    """Rule 109.2a: a description with "card" is about what a permanent has become."""
    if obj.gone and obj.zone == BATTLEFIELD and obj.id in ctx.moved:
        if IsA(Sort.CARD) in (fits.parts if isinstance(fits, AllOf) else (fits,)):
            new = game.objects.get(ctx.moved[obj.id], obj)
            return obj if new.zone & HIDDEN else new
    return obj


def all_of(*filters: Filter) -> Filter:
    """The conjunction in a normal form, so that the order of a phrase's words is no difference."""
    parts: list[Filter] = []
    for one in filters:
        parts += [p for p in (one.parts if isinstance(one, AllOf) else (one,)) if p not in parts]
    return parts[0] if len(parts) == 1 else AllOf(tuple(sorted(parts, key=_normal_order)))


def _normal_order(part: Filter) -> tuple[int, str]:
    rank = 3 if isinstance(part, Other) else 0
    if part.place() == NOUN:
        rank = -1 if isinstance(part, HasType) else -2 if isinstance(part, IsA) else 0
    return part.place() * 10 - rank, repr(part)


@dataclass(frozen=True)
class AnyOf(Intrinsic):
    parts: tuple[Filter, ...]

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(part.test(game, ctx, obj) for part in self.parts)

    def place(self) -> int:
        return self.parts[0].place()

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return listed([part.text() for part in self.parts], "or")


@dataclass(frozen=True)
class Non(Intrinsic):
    part: Filter

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not self.part.test(game, ctx, obj)

    def place(self) -> int:
        return CLAUSE if self.part.place() == CLAUSE else ADJECTIVE

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        if isinstance(self.part, ControlledBy):
            return _holds(self.part.who, "control", negated=True)
        if self.part == Status(State.TAPPED):
            return "untapped"
        text = self.part.text()
        if self.part.place() != CLAUSE:
            return ("non" if text.isalpha() and text.islower() else "non-") + text
        if isinstance(self.part, Among) and not self.part.group.is_group():
            return f"other than {self.part.group.text()}"
        return "without" + text[4:] if text.startswith("with ") else f"not {text}"


@dataclass(frozen=True)
class HasType(Intrinsic):
    """Any of a mask of card types."""

    types: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.types & self.types)

    def place(self) -> int:
        return NOUN

    def own_reads(self) -> int:
        return READS_TYPES

    def text(self) -> str:
        if self.types == PERMANENT:
            return "permanent"
        return listed(sorted(names_in(self.types, TYPE_NAMES)), "or").lower()


@dataclass(frozen=True)
class HasSubtype(Intrinsic):
    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return has_subtype(obj, self.name)

    def place(self) -> int:
        return NOUN

    def own_reads(self) -> int:
        return READS_TYPES

    def text(self) -> str:
        return self.name


@dataclass(frozen=True)
class HasSupertype(Intrinsic):
    supertype: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.supertypes & self.supertype)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return READS_TYPES

    def text(self) -> str:
        return SUPERTYPE_NAMES[self.supertype].lower()


@dataclass(frozen=True)
class HasColor(Intrinsic):
    """Any of a mask of colours."""

    colors: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.colors & self.colors)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return READS_COLORS

    def text(self) -> str:
        return listed(names_in(self.colors, COLOR_NAMES), "or")


@dataclass(frozen=True)
class ColorCount(Intrinsic):
    """No colour, one, or (as 2) several (105.2)."""

    count: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return min(2, obj.chars.colors.bit_count()) == self.count

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return READS_COLORS

    def text(self) -> str:
        return ("colorless", "monocolored", "multicolored")[self.count]


class Sort(Term):
    """What an object is (109.1, 903.3)."""

    CARD = "card"
    TOKEN = "token"
    SPELL = "spell"
    ABILITY = "ability"
    COMMANDER = "commander"


@dataclass(frozen=True)
class IsA(Intrinsic):
    sort: Sort

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        sort = self.sort
        if obj.ability is not None:
            return sort is Sort.ABILITY
        if sort is Sort.SPELL:
            return obj.zone == STACK
        if sort is Sort.COMMANDER:
            return game.is_commander(obj)
        return sort is (Sort.TOKEN if obj.token else Sort.CARD)

    def place(self) -> int:
        return NOUN

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return self.sort


class State(Term):
    """A permanent's status (110.5), or its part in combat (506.4, 509.1h)."""

    TAPPED = "tapped"
    FACE_DOWN = "face-down"
    ATTACKING = "attacking"
    BLOCKING = "blocking"
    BLOCKED = "blocked"
    UNBLOCKED = "unblocked"


@dataclass(frozen=True)
class Status(Intrinsic):
    word: State

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        word, combat = self.word, game.combat
        if word is State.TAPPED:
            return obj.tapped
        if word is State.FACE_DOWN:
            return obj.face_down
        if word is State.BLOCKING:
            return obj.id in combat.blockers or (obj.gone and Note.BLOCKING in obj.notes)
        if obj.id not in combat.attackers and not (obj.gone and Note.ATTACKING in obj.notes):
            return False
        if word is State.ATTACKING:
            return True
        return combat.declared and (obj.id in combat.blocked) == (word is State.BLOCKED)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return READS_STATE

    def text(self) -> str:
        return self.word


@dataclass(frozen=True)
class Other(Filter):
    """Not the ability's own source."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        if obj.zone == STACK and _becomes(game, obj, ctx.source):
            return False
        return obj.id != ctx.source and obj.id != ctx.moved.get(ctx.source)

    def place(self) -> int:
        return ADJECTIVE

    def own_reads(self) -> int:
        return 0

    def own_sight(self) -> int:
        return SEES_OTHER

    def text(self) -> str:
        return "other"


def _becomes(game: Game, spell: Obj, ref: int) -> bool:
    """Whether a spell is resolving, or has resolved, as the permanent `ref`."""
    permanent = game.objects.get(ref)
    if permanent is None or permanent.zone != BATTLEFIELD or permanent.serial != spell.serial:
        return False
    if not spell.gone:
        return permanent.id > spell.id
    return any(event.subject == spell.id and event.new == ref for event in game.history)


def _holds(who: Selector, verb: str, *, negated: bool = False) -> str:
    subject = any_one(who.text())
    plural = subject in ("you", "they")
    if negated:
        return f"{subject} {'do' if plural else 'does'}n't {verb}"
    return f"{subject} {verb}" + ("" if plural else "s")


@dataclass(frozen=True)
class ControlledBy(Intrinsic):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.controller)

    def own_reads(self) -> int:
        return READS_CONTROL

    def text(self) -> str:
        return _holds(self.who, "control")


@dataclass(frozen=True)
class OwnedBy(Intrinsic):
    who: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.who.includes(game, ctx, obj.owner)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        return _holds(self.who, "own")


@dataclass(frozen=True)
class Among(Filter):
    group: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        group = self.group
        if group.includes(game, ctx, obj.id):
            return True
        followed = obj.id in ctx.moved.values() and not group.is_group()  # 400.7
        return followed and obj.id in group.live(game, ctx)

    def own_reads(self) -> int:
        return 0

    def text(self) -> str:
        group = self.group.text()
        return (
            group.removeprefix("the cards ")
            if group.startswith("the cards ")
            else f"among {together(group)}"
        )


@dataclass(frozen=True)
class HasKeyword(Intrinsic):
    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.has(self.name)

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return f"with {self.name}"


@dataclass(frozen=True)
class Named(Intrinsic):
    name: str

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.name in obj.chars.name.split(" // ")  # 709.4a

    def own_reads(self) -> int:
        return READS_TYPES

    def text(self) -> str:
        return f"named {self.name}"


@dataclass(frozen=True)
class HasStat(Intrinsic):
    stat: Stat
    comparison: Comparison
    amount: Amount

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return COMPARISONS[self.comparison](
            stat_now(game, obj, self.stat), self.amount.value(game, ctx)
        )

    def own_reads(self) -> int:
        return READS_POWER

    def text(self) -> str:
        return f"with {self.stat} {compared(self.comparison, self.amount.text())}"


@dataclass(frozen=True)
class Provided(Filter):
    """Anything, while a condition holds."""

    condition: Condition

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.condition.holds(game, ctx)

    def text(self) -> str:
        return f"while {self.condition.text()}"


@dataclass(frozen=True)
class Ruled(Filter):
    """It has a designation that lasts as a rule does, as "saddled" (702.171b)."""

    name: RuleKey

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return game.ruled(self.name, obj.id) is not None

    def place(self) -> int:
        return ADJECTIVE

    def text(self) -> str:
        return self.name
