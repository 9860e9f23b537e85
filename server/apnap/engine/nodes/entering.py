"""Replacement effects that change how a permanent enters the battlefield (614.1c, 614.12)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.english import counted
from apnap.engine.events import MOVE, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.selectors import This
from apnap.engine.replacing import Commuting
from apnap.engine.terms import BATTLEFIELD
from apnap.engine.zones import Move

_WITH = "enters with "


@dataclass(frozen=True)
class AsEnters(Commuting):
    """`effect` happens as `what` enters, and can recall it as "recipient"."""

    what: Selector
    effect: Effect

    def kinds(self) -> tuple[str, ...]:
        return (MOVE,)

    def on_own_entry(self) -> bool:
        return isinstance(self.what, This)

    def matches(self, game: Game, ctx: Ctx, event: Event) -> bool:
        return event.to == BATTLEFIELD and self.what.includes(game, ctx, event.new)

    def replace(self, game: Game, bound: Bound, event: Event) -> Play[list[Event]]:
        assert isinstance(event, Move)
        ctx = bound.ctx.copy()
        ctx.remember("recipient", [event.new])
        ctx.remember("entering", [event.new])
        yield from self.effect.run(game, ctx)
        for name, count in ctx.numbers.items():
            if name.startswith(_WITH):
                event.add_counters(name.removeprefix(_WITH), count)
        return [event]

    def commutes(self) -> bool:
        return isinstance(self.effect, EnterWith) or self.effect == EnterTapped()

    def text(self) -> str:
        return f"As {self.what.text().replace('each ', 'any ')} enters, {self.effect.text()}"


@dataclass(frozen=True)
class EnterTapped(Effect):
    """Only within `AsEnters`."""

    tapped: bool = True

    def apply(self, game: Game, ctx: Ctx) -> None:
        game.objects[ctx.recall("entering")[0]].tapped = self.tapped

    def text(self) -> str:
        return "it enters tapped" if self.tapped else "it enters untapped"


@dataclass(frozen=True)
class EnterWith(Effect):
    """Only within `AsEnters`."""

    kind: str
    amount: Amount

    def apply(self, game: Game, ctx: Ctx) -> None:
        name = _WITH + self.kind
        ctx.set_number(name, ctx.numbers.get(name, 0) + self.amount.count(game, ctx))

    def text(self) -> str:
        return f"it enters with {counted(self.amount.text(), f'{self.kind} counter')}"
