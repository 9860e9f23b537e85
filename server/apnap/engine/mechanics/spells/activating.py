"""Effects that forbid or hasten some activated abilities (602.5)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.costs import TAP_SELF, Spending, UseObjects
from apnap.engine.casting.legality import ActivationBan, ActivationRule
from apnap.engine.casting.total import OtherActivationCost
from apnap.engine.model.abilities import Activated, Costs, Keyword, Triggered
from apnap.engine.model.card import Kit, is_mana_ability, quoted
from apnap.engine.model.context import Ctx
from apnap.engine.model.copiable import face_up
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Ability, Condition, Effect, Filter, Intrinsic, Selector
from apnap.engine.model.node import READS_ABILITIES, Node, walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.phrases.selectors import THIS


@dataclass(frozen=True)
class AbilityKind(Node):
    """Some activated abilities: of certain `sources`, with a `tag`, or not for `mana`."""

    sources: Filter | None = None
    tag: Tag | None = None
    mana: bool = field(default=True, kw_only=True)
    targets: Selector | None = None
    only_mana: bool = field(default=False, kw_only=True)
    but: Tag | None = None  # those with this tag are left out
    keyword: str = ""  # that they are part of, on the source's face even if that is down
    tapping: bool = field(default=False, kw_only=True)  # only those with {T} in their costs

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> bool:
        if ability.special and ability.tag != self.tag:
            return False
        return (
            (not self.tag or ability.tag == self.tag)
            and (self.mana or not is_mana_ability(ability))
            and (not self.only_mana or is_mana_ability(ability))
            and (not self.tapping or TAP_SELF in ability.cost.parts)
            and (self.but is None or ability.tag is not self.but)
            and (not self.keyword or _is_part_of(self.keyword, obj, ability))
            and (self.sources is None or self.sources.test(game, ctx, obj))
        )

    def text(self) -> str:
        sources = self.sources.text().removeprefix("among ") if self.sources is not None else ""
        text = f"{'' if self.mana else 'nonmana '}{self.tag or 'activated'} abilities"
        if self.only_mana or self.keyword:
            text = f"{self.keyword or 'mana'} abilities"
        if self.but is not None:
            text += f" other than {self.but} abilities"
        if self.tapping:
            text += " with {T} in their costs"
        if sources:
            text += f" of {together(sources)}"
        return text + (f" that target {self.targets.text()}" if self.targets is not None else "")


@dataclass(frozen=True)
class CantActivate(ActivationBan):
    which: AbilityKind = AbilityKind()

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated, seat: int) -> bool:
        return self.which.covers(game, ctx, obj, ability)

    def text(self) -> str:
        return f"can't activate {self.which.text()}"


@dataclass(frozen=True)
class AtInstantSpeed(ActivationRule):
    which: AbilityKind

    def key(self) -> RuleKey:
        return RuleKey.MAY_ACTIVATE_ANY_TIME

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated, seat: int) -> bool:
        return self.which.covers(game, ctx, obj, ability)

    def text(self) -> str:
        return f"may activate {self.which.text()} any time they could cast an instant"


def _is_part_of(name: str, obj: Obj, ability: Activated) -> bool:
    keywords = [one for one in face_up(obj).chars().abilities if isinstance(one, Keyword)]
    return any(name in Kit((one,)).keywords and ability in one.parts for one in keywords)


def is_triggered_for_mana(ability: Triggered) -> bool:
    """Rule 605.1b."""
    adds = any(isinstance(node, Effect) and node.adds_mana() for node in walk(ability.effect))
    return ability.immediate and adds


@dataclass(frozen=True)
class HasManaAbility(Intrinsic):
    """An activated or a triggered one (605.1)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        kit = obj.chars.kit
        return bool(kit.mana) or any(map(is_triggered_for_mana, kit.triggered))

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return "with a mana ability"


@dataclass(frozen=True)
class HasTapAbility(Intrinsic):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        kit = obj.chars.kit
        return any(TAP_SELF in ability.cost.parts for ability in kit.mana + kit.activated)

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return "with an activated ability with {T} in its cost"


@dataclass(frozen=True)
class ActivateForFree(OtherActivationCost):
    """Its player may pay {0} rather than the keyword's cost of some abilities (118.9)."""

    which: AbilityKind
    condition: Condition | None = None

    def instead(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> Costs | None:
        if not self.which.covers(game, ctx, obj, ability):
            return None
        if self.condition is not None and not self.condition.holds(game, ctx):
            return None
        discards = ability.tag is Tag.CYCLING  # 702.29a: that is no part of the cycling cost
        return Costs(parts=(UseObjects(Spending.DISCARD, THIS),) if discards else ())

    def text(self) -> str:
        condition = f" if {self.condition.text()}" if self.condition is not None else ""
        return f"may pay {{0}} rather than the cost of {self.which.text()}{condition}"


@dataclass(frozen=True)
class Seasoned(Filter):
    """Rule 302.6: its controller has had it continuously since their most recent turn began."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return not obj.sick

    def text(self) -> str:
        return "under your control since your most recent turn began"


@dataclass(frozen=True)
class HasAbility(Intrinsic):
    """That very ability, such as "enchant creature" and no other enchant ability."""

    ability: Ability

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return self.ability in obj.chars.abilities

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return f"with {quoted(self.ability)}"
