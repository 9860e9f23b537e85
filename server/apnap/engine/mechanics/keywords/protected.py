"""Asking what an object has protection from (702.16)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.instructions.choices import settled
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter
from apnap.engine.model.node import READS_ABILITIES, walk
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import COLOR_NAMES
from apnap.engine.phrases.qualities import HasColor
from apnap.engine.phrases.selectors import All


@dataclass(frozen=True)
class ProtectedFromColor(Filter):
    color: int

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        for ability in obj.chars.abilities if obj.has("protection") else ():
            if isinstance(ability, Keyword) and ability.name == "protection":
                groups = [node.what for node in walk(ability) if isinstance(node, All)]
                qualities = [settled(game, obj.context(), what) for what in groups]
                if any(isinstance(q, HasColor) and q.colors & self.color for q in qualities):
                    return True
        return False

    def own_reads(self) -> int:
        return READS_ABILITIES

    def text(self) -> str:
        return f"with protection from {COLOR_NAMES[self.color]}"
