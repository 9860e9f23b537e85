"""Read ahead (702.155)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.phrases.amounts import Num
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ReadAhead(Effect):
    """Rule 702.155b. Only within `AsEnters`."""

    final: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        chapters, prompt = list(range(1, self.final + 1)), "Choose the chapter to start at"
        chapter = yield from ask.number(game, ctx.controller, prompt, chapters, ctx.source)
        EnterWith("lore", Num(chapter)).apply(game, ctx)

    def gist_verb(self) -> GistVerb:
        return GistVerb.READ_AHEAD

    def text(self) -> str:
        return "choose a chapter, and it enters with that many lore counters"
