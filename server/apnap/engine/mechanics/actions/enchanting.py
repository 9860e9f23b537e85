"""What an Aura that is not attached could enchant (303.4, 702.5)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Rule, Selector
from apnap.engine.model.node import alike
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.selectors import THIS, noun
from apnap.engine.rules.attachments import can_attach


def _was_protected(game: Game, host: Obj, aura: Obj) -> bool:
    for static in host.chars.kit.statics:
        for mod in static.mods:
            if isinstance(mod, Rule) and mod.key() is RuleKey.PROTECTION and static.affects == THIS:
                if mod.applies(game, host.context(), host.id, aura.id):
                    return True
    return False


@dataclass(frozen=True)
class CouldEnchant(Filter):
    """A host that has left the battlefield is judged as it last was there (608.2h)."""

    host: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        enchants = obj.chars.kit.enchants
        for ref in self.host.select(game, ctx) if enchants else []:
            if game.exists(ref):
                if can_attach(game, obj, ref):
                    return True
            elif ref in game.objects and not _was_protected(game, game.objects[ref], obj):
                if all(one.what.includes(game, obj.context(), ref) for one in enchants):
                    return True
        return False

    def text(self) -> str:
        return f"that could enchant {self.host.text()}"


@dataclass(frozen=True)
class HasEnchant(Filter):
    """It has that very enchant ability, and no narrower one."""

    what: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return any(alike(one.what, self.what) for one in obj.chars.kit.enchants)

    def text(self) -> str:
        return f"with enchant {noun(self.what)}"
