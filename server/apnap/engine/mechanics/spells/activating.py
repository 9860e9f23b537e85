"""Effects that forbid or hasten some activated abilities (602.5)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.casting.legality import ActivationBan, ActivationRule
from apnap.engine.model.abilities import Activated
from apnap.engine.model.card import is_mana_ability
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.node import Node
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag


@dataclass(frozen=True)
class AbilityKind(Node):
    """Some activated abilities: of certain `sources`, with a `tag`, or not for `mana`."""

    sources: Filter | None = None
    tag: Tag | None = None
    mana: bool = field(default=True, kw_only=True)
    targets: Selector | None = None

    def covers(self, game: Game, ctx: Ctx, obj: Obj, ability: Activated) -> bool:
        if ability.special and ability.tag != self.tag:
            return False
        return (
            (not self.tag or ability.tag == self.tag)
            and (self.mana or not is_mana_ability(ability))
            and (self.sources is None or self.sources.test(game, ctx, obj))
        )

    def text(self) -> str:
        sources = self.sources.text().removeprefix("among ") if self.sources is not None else ""
        text = f"{'' if self.mana else 'nonmana '}{self.tag or 'activated'} abilities"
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
