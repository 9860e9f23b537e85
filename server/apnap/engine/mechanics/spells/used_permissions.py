"""Questions about a permission to play cards that may have been used (601.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Filter, Selector
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj


@dataclass(frozen=True)
class PermissionUsed(Condition):
    """A card has been played this turn by the `MayPlay` that this ability gives `once`."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.PERMISSION_USED, ctx.source, ctx.stack_id, 0) in game.uses

    def text(self) -> str:
        return "a card has been played this way"


@dataclass(frozen=True)
class SpellFrom(Filter):
    """The spell that one of some cards has become by being cast, or would become (601.3e)."""

    cards: Selector

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        for ref in self.cards.select(game, ctx):
            while ref in ctx.moved:
                ref = ctx.moved[ref]
            if obj.casting.card == ref:
                return True
            if obj.gone and game.exists(ref) and game.objects[ref].serial == obj.serial:
                return True
        return False

    def text(self) -> str:
        return f"cast from among {together(self.cards.text())}"
