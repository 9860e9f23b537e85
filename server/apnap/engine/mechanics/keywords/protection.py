"""Protection (702.16), hexproof from (702.11d) and landwalk (702.14), whose qualities may vary."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.instructions.choices import chosen, settled
from apnap.engine.model.abilities import Keyword, Static
from apnap.engine.model.card import Chars
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import ABILITY_LAYER, Ability, Filter, Mod, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import (
    READS_COLORS,
    READS_CONTROL,
    READS_TYPES,
    SEES_AROUND,
    alike,
    walk,
)
from apnap.engine.model.notes import Chosen
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import ANYWHERE, COLOR_NAMES, LAND, SNOW
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.characteristics import Aspect, aspects
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.filters import AllOf, ControlledBy, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasSupertype, HasType
from apnap.engine.phrases.references import RECIPIENT, Recall
from apnap.engine.phrases.selectors import THIS, All, Fixed
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap_protocol.gist_verbs import GistVerb

EVERYTHING: Final = AllOf(())


def shield(name: str, threat: Filter, spares: Selector | None = None) -> Keyword:
    """ "Protection" or "hexproof from", with one quality."""
    rule = Ruling(RuleKey(name.removesuffix(" from")), All(threat, ANYWHERE), spares=spares)
    words = "everything" if alike(threat, EVERYTHING) else threat.text().removeprefix("of ")
    detail = words if name.endswith("from") else f"from {words}"
    return Keyword(name, (Static(THIS, (rule,)),), detail)


def landwalk(name: str, land: Filter) -> Keyword:
    """Rule 702.14c."""
    theirs = All(all_of(HasType(LAND), land, ControlledBy(ControllerOf(Recall(Memory.OTHER)))))
    rule = Ruling(RuleKey.CANT_BE_BLOCKED, condition=Exists(theirs))
    return Keyword(name, (Static(THIS, (rule,)),))


class GrantVarying(Mod):
    """Keywords that are worked out afresh for a static ability, and once for a resolving one."""

    def keywords(self, game: Game, ctx: Ctx) -> list[Ability]:
        raise NotImplementedError

    def layer(self) -> int:
        return ABILITY_LAYER

    def locked(self, game: Game, ctx: Ctx) -> Mod:
        return Grant(tuple(self.keywords(game, ctx)))

    def for_all(self, game: Game, ctx: Ctx) -> Mod:
        return self if RECIPIENT in walk(self) else self.locked(game, ctx)

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        ctx.remember(Memory.RECIPIENT, [obj.id])
        chars.add_abilities(tuple(self.keywords(game, ctx)))

    def own_reads(self) -> int:
        return READS_CONTROL | READS_TYPES | READS_COLORS

    def own_sight(self) -> int:
        return SEES_AROUND

    def gist_verb(self) -> GistVerb:
        return GistVerb.GRANT


@dataclass(frozen=True)
class ShieldFromEach(GrantVarying):
    """Rule 702.16i: an ability for each colour, card type or mana value among some objects."""

    keyword: str
    aspect: Aspect
    among: Selector
    spares_source: bool = field(default=False, kw_only=True)  # 702.16n

    def keywords(self, game: Game, ctx: Ctx) -> list[Ability]:
        objects, found = self.among.known(game, ctx), list[Ability]()
        spares = Fixed((ctx.source,)) if self.spares_source else None
        for value in sorted({int(one) for obj in objects for one in aspects(obj, self.aspect)}):
            threat: Filter = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, Num(value))
            threat = HasColor(value) if self.aspect is Aspect.COLOR else threat
            threat = HasType(value) if self.aspect is Aspect.CARD_TYPE else threat
            found.append(shield(self.keyword, threat, spares))
        return found

    def text(self) -> str:
        name, among = self.keyword.removesuffix(" from"), together(self.among.text())
        spares = " (which does not remove ~)" if self.spares_source else ""
        return f"has {name} from each {self.aspect} among {among}{spares}"


@dataclass(frozen=True)
class ProtectionOutsideIdentity(GrantVarying):
    """Rule 903.4f: it gives nothing if the effect's controller has no commander."""

    def keywords(self, game: Game, ctx: Ctx) -> list[Ability]:
        cards = game.objects.values() if game.commanders else ()
        commanders = [o for o in cards if o.owner == ctx.controller and game.is_commander(o)]
        own = [game.identity_of(obj) for obj in commanders]
        colors = [bit for bit in COLOR_NAMES if own and not any(mask & bit for mask in own)]
        return [shield("protection", HasColor(color)) for color in colors]

    def text(self) -> str:
        return "has protection from each color that's not in your commander's color identity"


@dataclass(frozen=True)
class LandwalkOfEach(GrantVarying):
    """Landwalk of each land type among some lands or, with none, of the chosen type."""

    among: Selector | None = None
    basic: bool = field(default=False, kw_only=True)
    snow: bool = field(default=False, kw_only=True)

    def keywords(self, game: Game, ctx: Ctx) -> list[Ability]:
        names = [chosen(game, ctx, Chosen.TYPE)]
        if self.among is not None:
            names = [name for obj in self.among.known(game, ctx) for name in obj.chars.subtypes]
        found: list[Ability] = []
        for name in dict.fromkeys(names):
            if name in BASIC_LAND_TYPES or (name in LAND_TYPES and not self.basic):
                land = (
                    all_of(HasSupertype(SNOW), HasSubtype(name)) if self.snow else HasSubtype(name)
                )
                found.append(landwalk(f"{'snow ' if self.snow else ''}{name.lower()}walk", land))
        return found

    def text(self) -> str:
        if self.among is None:
            return f"has {'snow ' if self.snow else ''}landwalk of the chosen type"
        kind = "basic land type" if self.basic else "land type"
        return f"has landwalk of each {kind} among {together(self.among.text())}"


@dataclass(frozen=True)
class LoseProtection(Mod):
    """From one colour. Protection from several is an ability for each of them (702.16h)."""

    color: int

    def layer(self) -> int:
        return ABILITY_LAYER

    def removes_abilities(self) -> bool:
        return True

    def modify(self, game: Game, ctx: Ctx, obj: Obj, chars: Chars) -> None:
        kept: list[Ability] = []
        for ability in chars.abilities:
            colors = _colors_against(game, obj, ability)
            if not colors & self.color:
                kept.append(ability)
            elif colors != self.color:
                kept.append(shield("protection", HasColor(colors & ~self.color)))
        chars.set_abilities(tuple(kept))

    def gist_verb(self) -> GistVerb:
        return GistVerb.LOSE_ABILITIES

    def text(self) -> str:
        return f"loses protection from {COLOR_NAMES[self.color]}"


def _colors_against(game: Game, obj: Obj, ability: Ability) -> int:
    """The colours that it is protection from, if that is what it is."""
    if isinstance(ability, Keyword) and ability.name == "protection":
        for node in walk(settled(game, obj.context(), ability)):
            if isinstance(node, All):
                return node.what.colors if isinstance(node.what, HasColor) else 0
    return 0
