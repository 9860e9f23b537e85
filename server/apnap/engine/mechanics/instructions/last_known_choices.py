"""Choosing among objects that may have left, for what they last were (608.2h)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import together
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.terms import NOBODY
from apnap_protocol.decisions import Option
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class ChooseLastKnown(Effect):
    """Like `Choose`, for one of `among`, wherever each has gone since."""

    among: Selector

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return bool(self.among.known(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = [obj.id for obj in self.among.known(game, ctx)]
        options = [Option(game.name_of(r), r if game.exists(r) else NOBODY) for r in refs]
        picks = yield from ask.pick(game, ctx.actor, "Choose one", options, source=ctx.source)
        ctx.remember(Memory.SET_ASIDE, [refs[pick] for pick in picks])

    def only_chooses(self) -> bool:
        return True

    def gist_verb(self) -> GistVerb:
        return GistVerb.CHOOSE

    def text(self) -> str:
        return f"choose one of {together(self.among.text())}"
