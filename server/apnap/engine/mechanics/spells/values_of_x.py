"""The X of a spell or an ability on the stack (107.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.abilities import Activated
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Filter, Selector
from apnap.engine.model.limits import within_limit
from apnap.engine.model.notes import Note
from apnap.engine.model.objects import Obj


@dataclass(frozen=True)
class DoubleX(Effect):
    """Nothing more is paid."""

    spell: Selector

    def apply(self, game: Game, ctx: Ctx) -> None:
        for spell in game.lookup(self.spell.live(game, ctx)):
            if spell.ctx is not None:
                doubled = spell.ctx = spell.ctx.copy()
                doubled.x = within_limit(game, 2 * doubled.x)
                spell.note(Note.X, doubled.x)
                game.cache.invalidate()

    def text(self) -> str:
        return f"double the X of {self.spell.text()}"


@dataclass(frozen=True)
class ActivatedWithX(Filter):
    """An activated ability on the stack whose activation cost contains {X}."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return isinstance(obj.ability, Activated) and obj.ability.cost.mana.x > 0

    def text(self) -> str:
        return "with {X} in its activation cost"
