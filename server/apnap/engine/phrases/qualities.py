"""Tests of what an object is: its types, colours, keywords and name (109.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ADJECTIVE, NOUN, Filter, Intrinsic
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import READS_ABILITIES, READS_COLORS, READS_TYPES
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import CREATURE_TYPES
from apnap.engine.model.terms import (
    COLOR_NAMES,
    PERMANENT,
    STACK,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    Term,
    names_in,
)


def has_subtype(obj: Obj, name: str) -> bool:
    chars = obj.chars
    return name in chars.subtypes or (chars.every_creature_type and name in CREATURE_TYPES)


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


@dataclass(frozen=True)
class ExactColors(Intrinsic):
    count: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.chars.colors.bit_count() == self.count

    def own_reads(self) -> int:
        return READS_COLORS

    def text(self) -> str:
        return f"of exactly {self.count} colors"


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
        if game.ruled(RuleKey.COUNTS_AS_NAMESAKE, obj.id, ctx.stack_id):
            if self.name == game.name_of(ctx.stack_id):
                return True
        return self.name in obj.chars.name.split(" // ")  # 709.4a

    def own_reads(self) -> int:
        return READS_TYPES

    def text(self) -> str:
        return f"named {self.name}" if self.name else "with no name"


@dataclass(frozen=True)
class HasActivated(Intrinsic):
    """It has an activated ability other than a mana ability, wherever that works."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(not ability.special for ability in obj.chars.kit.activated)

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return "with an activated ability that isn't a mana ability"


@dataclass(frozen=True)
class HasManaCost(Intrinsic):
    """Those very symbols. An object with no mana cost has not even {0} (202.1b)."""

    cost: ManaCost

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.chars.face.cost == self.cost

    def text(self) -> str:
        return f"with mana cost {self.cost.text()}"


@dataclass(frozen=True)
class HasAdventure(Filter):
    """Rule 715.2a."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not obj.face_down and any(
            "Adventure" in face.subtypes for face in obj.card.faces[1:]
        )

    def text(self) -> str:
        return "with an Adventure"
