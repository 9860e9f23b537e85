"""Counters that an ability may add only as far as a limit (122.1)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect
from apnap.engine.model.node import Play
from apnap.engine.rules.counters import PutCounters
from apnap.engine.rules.pipeline import happen


class _PutWithin(PutCounters):
    """The limit holds of what replacement effects have made of it."""

    __slots__ = ("room",)

    def __init__(self, ref: int, kind: str, count: int, cause: Ctx, room: int) -> None:
        super().__init__(ref, kind, count, cause.actor, cause)
        self.room = room

    def commit(self, game: Game) -> bool:
        self.amount = min(self.amount, self.room)
        return PutCounters.commit(self, game)


@dataclass(frozen=True)
class TopUp(Effect):
    """Puts up to `amount` counters on the source, but never so that it has more than `limit`."""

    kind: str
    amount: Amount
    limit: int

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        obj = game.permanent(ctx.source)
        room = 0 if obj is None else self.limit - obj.counters.get(self.kind, 0)
        most, prompt = min(room, self.amount.count(game, ctx)), "Choose how many counters to put"
        if most > 0:
            count = yield from ask.number(
                game, ctx.actor, prompt, list(range(most + 1)), ctx.source
            )
            if count:
                yield from happen(game, [_PutWithin(ctx.source, self.kind, count, ctx, room)])

    def text(self) -> str:
        counters = f"up to {self.amount.text()} {self.kind} counters"
        return f"put {counters} on ~, to a total of at most {self.limit}"
