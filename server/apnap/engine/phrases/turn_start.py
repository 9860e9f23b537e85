"""What the ledger keeps about a permanent from the start of the turn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter
from apnap.engine.model.notes import Note, NoteKey
from apnap.engine.model.objects import Obj

BEGAN_UNTAPPED: Final[NoteKey] = (Note.BEGAN_WITH, "untapped")
"""On a permanent: the number of the latest turn that it began untapped."""


@dataclass(frozen=True)
class BeganUntapped(Filter):
    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        return obj.notes.get(BEGAN_UNTAPPED) == game.turn.number

    def text(self) -> str:
        return "that started the turn untapped"
