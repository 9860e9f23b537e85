"""Setting and exchanging life totals (119.5, 701.12c)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.changes import ChangeLife
from apnap.engine.context import Ctx
from apnap.engine.english import as_you, bare, possessive
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import in_turn_order
from apnap.engine.pipeline import happen


def _changes(game: Game, ctx: Ctx, totals: dict[int, int]) -> list[Event]:
    changes = {seat: total - game.players[seat].life for seat, total in totals.items()}
    return [ChangeLife(seat, change, ctx) for seat, change in changes.items() if change]


@dataclass(frozen=True)
class SetLife(Effect):
    who: Selector
    total: Amount

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        outer, totals = ctx.actor, dict[int, int]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor = seat
            totals[seat] = self.total.value(game, ctx)
        ctx.actor = outer
        yield from happen(game, _changes(game, ctx, totals))

    def text(self) -> str:
        whose = possessive(self.who.text())
        total = bare(self.total.text())
        return f"{whose} life total becomes {as_you(total) if whose == 'your' else total}"


@dataclass(frozen=True)
class ExchangeLife(Effect):
    """If either half cannot happen, neither does (119.7, 119.8)."""

    between: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        seats = yield from self.between.choose(game, ctx)
        if len(seats) == 2:
            one, other = game.players[seats[0]], game.players[seats[1]]
            events = _changes(game, ctx, {one.seat: other.life, other.seat: one.life})
            if not any(game.ruled(f"can't {event.kind}", event.player) for event in events):
                yield from happen(game, events)

    def text(self) -> str:
        return f"{self.between.text()} exchange life totals"
