"""Instructions that are repeated, or limited in how often they are followed (608.2f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.notes import TurnNote
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class CountResolution(Effect):
    """Begins an ability that asks how often it has resolved."""

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.use((TurnNote.RESOLVED, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNT_RESOLUTION

    def text(self) -> str:
        return "count this resolution"


@dataclass(frozen=True)
class OnceEachTurn(Effect):
    """ "Do this only once each turn." Put it in an `Attempt`."""

    effect: Effect

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return (TurnNote.DONE, ctx.source) not in game.uses and self.effect.possible(game, ctx)

    def is_payment(self) -> bool:
        return self.effect.is_payment()

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        game.use((TurnNote.DONE, ctx.source))
        yield from self.effect.run(game, ctx)

    def text(self) -> str:
        return f"{self.effect.text()} (only once each turn)"
