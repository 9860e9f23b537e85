"""The cards that an instruction has looked at or set aside: "those cards", "the rest"."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.memory import Memory


@dataclass(frozen=True)
class Pile(Selector):
    """What is left of the cards last looked at, revealed, found, milled or exiled from the top.

    It is "them" in "from among them", and "the rest". A card that has moved since is not in it.
    """

    rest: bool = field(default=False, kw_only=True)

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        aside = ctx.recall(Memory.SET_ASIDE) if self.rest else []
        return [ref for ref in ctx.recall(Memory.PILE) if game.exists(ref) and ref not in aside]

    def is_group(self) -> bool:
        return True

    def text(self) -> str:
        return "the rest" if self.rest else "those cards"


PILE: Final = Pile()
REST: Final = Pile(rest=True)
