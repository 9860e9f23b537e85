"""The cards that aren't on the battlefield, in hidden zones too."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.card import Layout
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.node import READS_STATE
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD
from apnap.engine.phrases.selectors import objects_in

ELSEWHERE_IN_GAME: Final = ANYWHERE & ~BATTLEFIELD


@dataclass(frozen=True)
class OffBattlefield(Selector):
    """A static ability that changes these must apply `everywhere`."""

    what: Filter

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return [obj.id for obj in objects_in(game, ELSEWHERE_IN_GAME) if self._fits(game, ctx, obj)]

    def includes(self, game: Game, ctx: Ctx, ref: int) -> bool:
        obj = game.objects.get(ref)
        return obj is not None and bool(obj.zone & ELSEWHERE_IN_GAME) and self._fits(game, ctx, obj)

    def _fits(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.card.layout is not Layout.EMBLEM and self.what.test(game, ctx, obj)

    def is_group(self) -> bool:
        return True

    def own_reads(self) -> int:
        return READS_STATE

    def own_sight(self) -> int:
        return 0

    def text(self) -> str:
        return f"each {self.what.text()} that isn't on the battlefield"
