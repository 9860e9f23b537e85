"""Numbers that are noted for a permanent until the turn ends (607.2e)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.english import bare
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.notes import TurnNote
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class NoteForTurn(Effect):
    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        more = self.amount.count(game, ctx) - GreatestNoted().value(game, ctx)
        if more > 0:
            game.use((TurnNote.GREATEST_NOTED, ctx.source), more)
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.MARK

    def text(self) -> str:
        return f"note {bare(self.amount.text())}"


@dataclass(frozen=True)
class GreatestNoted(Amount):
    def value(self, game: Game, ctx: Ctx) -> int:
        return game.uses.get((TurnNote.GREATEST_NOTED, ctx.source), 0)

    def text(self) -> str:
        return "(the greatest number noted for ~ this turn)"
