"""Questions about a permission to play cards that may have been used (601.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import describe_mods
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Condition, Duration, Effect, Filter, Mod, Selector
from apnap.engine.model.notes import TurnNote
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.selectors import All


@dataclass(frozen=True)
class PermissionUsed(Condition):
    """A card has been played this turn by the `MayPlay` that this ability gives `once`."""

    def holds(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.PERMISSION_USED, ctx.source, ctx.stack_id, 0) in game.uses

    def text(self) -> str:
        return "it is used"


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


@dataclass(frozen=True)
class ApplyAsCast(Effect):
    """Spells that are cast later get `mods` as they are put on the stack (611.2f)."""

    spells: Filter
    mods: tuple[Mod, ...]
    duration: Duration

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.add_effect(ctx, self.mods, self.duration, group=All(self.spells, STACK))

    def text(self) -> str:
        mods = describe_mods(All(self.spells, STACK), self.mods)
        return f"{mods} {self.duration.text()}"
