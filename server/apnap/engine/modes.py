"""What casting needs to know of a modal spell or ability (700.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from apnap.engine.context import Ctx
from apnap.engine.nodes.base import Effect

if TYPE_CHECKING:
    from apnap.engine.game import Game

MODE_SHIFT: Final = 100
"""Added to target slots for each repeat of a mode (700.2d)."""


class Modes(Effect):
    def choices(self) -> tuple[Effect, ...]:
        raise NotImplementedError

    def bounds(self, game: Game, ctx: Ctx) -> tuple[int, int]:
        raise NotImplementedError

    def repeats(self) -> bool:
        return False

    def is_open(self, game: Game, ctx: Ctx, mode: int) -> bool:
        """Whether the mode may be chosen, targets aside."""
        return True

    def note_chosen(self, game: Game, ctx: Ctx) -> None:
        """Called once `ctx.modes` is set."""
