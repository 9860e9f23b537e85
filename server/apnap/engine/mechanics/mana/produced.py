"""What an ability that triggers on mana can ask about it (106.12a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.casting.mana.production import Produce
from apnap.engine.mechanics.mana.types import Produced
from apnap.engine.model.context import Ctx
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import NOBODY
from apnap.engine.phrases.narrowed_events import Narrowed


@dataclass(frozen=True)
class OfProducedColor(Filter):
    """It shares a colour with the mana in the event that triggered the ability."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return bool(obj.chars.colors & Produced().mask(game, ctx))

    def text(self) -> str:
        return "that shares a color with the mana produced"


@dataclass(frozen=True)
class ByManaAbility(Narrowed):
    """The mana comes from no spell or ability on the stack (605.3b, 605.4a)."""

    def also(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return isinstance(event, Produce) and event.ctx.stack_id == NOBODY

    def text(self) -> str:
        return f"{self.pattern.text()} by a mana ability"
