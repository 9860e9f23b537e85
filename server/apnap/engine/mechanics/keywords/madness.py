from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect
from apnap.engine.model.node import Play
from apnap.engine.model.terms import GRAVEYARD, HIDDEN
from apnap.engine.rules.zones import move


@dataclass(frozen=True)
class LetFall(Effect):
    """The card was not cast. What refers to the discarded card finds it all the same (400.7k)."""

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for event in (yield from move(game, game.lookup([ctx.source]), GRAVEYARD, Verb.PUT, ctx)):
            if event.kind is EventKind.MOVE and not event.to & HIDDEN:
                for obj in game.stack:
                    if obj.ctx is not None and ctx.source in obj.ctx.moved.values():
                        obj.ctx = obj.ctx.copy()
                        obj.ctx.follow(ctx.source, event.new)

    def text(self) -> str:
        return "put ~ into its owner's graveyard"
