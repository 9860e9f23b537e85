"""Effects that change who is in combat (506.4)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.node import Play
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class LeaveCombat(Effect):
    """Rule 506.4."""

    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in (yield from self.what.permanents(game, ctx)):
            game.combat.remove(obj.id)
            game.cache.invalidate()

    def gist_verb(self) -> GistVerb:
        return GistVerb.LEAVE_COMBAT

    def text(self) -> str:
        return f"remove {self.what.text()} from combat"
