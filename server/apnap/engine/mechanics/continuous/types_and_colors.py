"""Effects that change types (205.1, 305.7), colours (105.3) and names (612.8)."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.casting.costs import TAP_SELF
from apnap.engine.mechanics.instructions.choices import COLOR_BITS, HasChosen, chosen
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.model.abilities import Activated, Costs
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import listed, with_article
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import COLOR_LAYER, TEXT_LAYER, TYPE_LAYER, Ability, Mod
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.subtypes import CARD_TYPES_OF, CREATURE_TYPES
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BLACK,
    BLUE,
    COLOR_NAMES,
    CREATURE,
    GREEN,
    INSTANT,
    LAND,
    RED,
    SORCERY,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    WHITE,
    names_in,
)
from apnap.engine.phrases.selectors import YOU
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class SetColors(Mod):
    """The colours replace its own or, with `add`, join them (105.3)."""

    colors: int
    add: bool = field(default=False, kw_only=True)

    def layer(self) -> int:
        return COLOR_LAYER

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.colors = self.colors | (chars.colors if self.add else 0)

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_COLORS

    def text(self) -> str:
        colors = listed(names_in(self.colors, COLOR_NAMES)) or "colorless"
        return f"is {'also ' if self.add else ''}{colors}"


BASIC_LAND_TYPES: Final = {
    "Plains": WHITE,
    "Island": BLUE,
    "Swamp": BLACK,
    "Mountain": RED,
    "Forest": GREEN,
}
_INTRINSIC: Final = {
    name: Activated(Costs(parts=(TAP_SELF,)), AddMana(YOU, ((color,),)), tag=Tag(name))
    for name, color in BASIC_LAND_TYPES.items()
}


def intrinsic_abilities(types: int, subtypes: tuple[str, ...]) -> tuple[Ability, ...]:
    """Rule 305.6. Whoever makes a `Face` lists these first among its abilities."""
    return tuple([_INTRINSIC[name] for name in subtypes if name in _INTRINSIC and types & LAND])


def _retype(chars: Chars, types: int, subtypes: tuple[str, ...]) -> None:
    """Rule 205.3d: a subtype goes with its card type, and a basic land type's ability with it."""
    before = intrinsic_abilities(chars.types, chars.subtypes)
    chars.types = types
    chars.subtypes = tuple([s for s in dict.fromkeys(subtypes) if CARD_TYPES_OF.get(s, -1) & types])
    chars.every_creature_type = chars.every_creature_type and bool(types & CARD_TYPES_OF["Elf"])
    after = intrinsic_abilities(types, chars.subtypes)
    if after != before:
        others = [ability for ability in chars.abilities if ability not in before]
        chars.set_abilities((*after, *others))


def _words(supertypes: int, types: int, subtypes: tuple[str, ...]) -> str:
    words = names_in(supertypes, SUPERTYPE_NAMES) + names_in(types, TYPE_NAMES)
    text = " ".join([*subtypes, *[word.lower() for word in words]])
    return with_article(text) if types or subtypes else text


class Retyping(Mod):
    def layer(self) -> int:
        return TYPE_LAYER


@dataclass(frozen=True)
class AddTypes(Retyping):
    """ "In addition to its other types" (205.1b)."""

    types: int = 0
    subtypes: tuple[str, ...] = ()
    supertypes: int = 0
    every_creature_type: bool = field(default=False, kw_only=True)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.supertypes |= self.supertypes
        chars.every_creature_type = chars.every_creature_type or self.every_creature_type
        _retype(chars, chars.types | self.types, chars.subtypes + self.subtypes)

    def gist_verb(self) -> GistVerb:
        return GistVerb.ADD_TYPES

    def text(self) -> str:
        every = " every creature type" if self.every_creature_type else ""
        return f"is also {_words(self.supertypes, self.types, self.subtypes)}".rstrip() + every


@dataclass(frozen=True)
class SetTypes(Retyping):
    """Rule 205.1a: `types`, if any, replace the card types; subtypes replace those of their set."""

    types: int = 0
    subtypes: tuple[str, ...] = ()

    def removes_abilities(self) -> bool:
        return any(name in BASIC_LAND_TYPES for name in self.subtypes)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        replaced = 0
        for name in self.subtypes:
            replaced |= CARD_TYPES_OF[name]
        kept = tuple([s for s in chars.subtypes if not CARD_TYPES_OF.get(s, 0) & replaced])
        if replaced & CREATURE:
            chars.every_creature_type = False
        types = self.types | chars.types & (INSTANT | SORCERY) if self.types else chars.types
        _retype(chars, types, kept + self.subtypes)
        if self.removes_abilities() and types & LAND:
            chars.set_abilities(intrinsic_abilities(types, chars.subtypes))  # 305.7

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_TYPES

    def text(self) -> str:
        return f"is {_words(0, self.types, self.subtypes)}"


@dataclass(frozen=True)
class RemoveTypes(Retyping):
    """`subtypes_of` is a mask of card types, all of whose subtypes go."""

    types: int = 0
    supertypes: int = 0
    subtypes_of: int = 0
    creature_type: str = ""
    subtype: str = ""  # of another card type

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.supertypes &= ~self.supertypes
        if self.creature_type:
            every = tuple(sorted(CREATURE_TYPES)) if chars.every_creature_type else ()
            chars.subtypes = tuple([s for s in chars.subtypes + every if s != self.creature_type])
            chars.every_creature_type = False
        chars.every_creature_type = chars.every_creature_type and not self.subtypes_of & CREATURE
        kept = [s for s in chars.subtypes if not CARD_TYPES_OF.get(s, 0) & self.subtypes_of]
        _retype(chars, chars.types & ~self.types, tuple([s for s in kept if s != self.subtype]))

    def gist_verb(self) -> GistVerb:
        return GistVerb.REMOVE_TYPES

    def text(self) -> str:
        if self.subtypes_of:
            return f"loses all {TYPE_NAMES[self.subtypes_of].lower()} types"
        subtypes = tuple([name for name in (self.creature_type, self.subtype) if name])
        return f"isn't {_words(self.supertypes, self.types, subtypes)}"


@dataclass(frozen=True)
class IsChosen(Mod):
    """It is of the chosen colour, subtype or name: instead of its own or, with `add`, as well."""

    quality: HasChosen
    add: bool = field(default=False, kw_only=True)

    def layer(self) -> int:
        if self.quality.key is Chosen.NAME:
            return TEXT_LAYER  # 612.8
        return COLOR_LAYER if self.quality.key is Chosen.COLOR else TYPE_LAYER

    def removes_abilities(self) -> bool:
        return self.quality.key is Chosen.TYPE and not self.add

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        word = chosen(game, ctx, self.quality.key)
        if self.quality.key is Chosen.COLOR:
            return SetColors(COLOR_BITS.get(word, 0), add=self.add or not word)
        if self.quality.key is Chosen.NAME and word:
            return SetName(word)
        subtypes = (word,) if word else ()
        return AddTypes(0, subtypes) if self.add else SetTypes(0, subtypes)

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        self.locked(game, ctx).modify(game, ctx, obj, chars)

    def gist_verb(self) -> GistVerb:
        return GistVerb.IS_CHOSEN

    def text(self) -> str:
        return f"is {'also ' if self.add else ''}{self.quality.text()}"


@dataclass(frozen=True)
class SetName(Mod):
    name: str

    def layer(self) -> int:
        return TEXT_LAYER  # 612.8

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        chars.name = self.name

    def gist_verb(self) -> GistVerb:
        return GistVerb.SET_NAME

    def text(self) -> str:
        return f"is named {self.name}"
