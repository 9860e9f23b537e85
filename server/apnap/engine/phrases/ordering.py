"""The order in which one instruction is carried out for several objects or players (608.2f)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Selector
from apnap.engine.model.node import Play
from apnap_protocol.decisions import Option


@dataclass(frozen=True)
class InChosenOrder(Selector):
    """The members of `what`, in the order that the ability's controller gives them."""

    what: Selector

    def select(self, game: Game, ctx: Ctx) -> list[int]:
        return self.what.select(game, ctx)

    def choose(self, game: Game, ctx: Ctx) -> Play[list[int]]:
        refs = yield from self.what.choose(game, ctx)
        options = [Option(game.name_of(ref), ref) for ref in refs]
        order = yield from ask.order(
            game, ctx.controller, "Choose the order", options, "", ctx.source
        )
        return [refs[place] for place in order]

    def text(self) -> str:
        return f"{self.what.text()} in turn"
