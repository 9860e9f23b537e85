"""Effects that keep permanents tapped through an untap step (502.3)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.context import Ctx
from apnap.engine.game import Game
from apnap.engine.lasting import Lasting
from apnap.engine.node import Play
from apnap.engine.nodes.base import Duration, Effect, Selector
from apnap.engine.nodes.conditions import TurnOf
from apnap.engine.nodes.references import Remember
from apnap.engine.nodes.rulings import Ruling
from apnap.engine.nodes.selectors import Fixed


@dataclass(frozen=True)
class ThroughUntap(Duration):
    """Through the next untap step of `who`, or else of whoever then controls the object."""

    who: Selector | None = None

    def ends(self, game: Game, effect: Lasting, moment: str) -> bool:
        if moment != "untap":
            return False
        if self.who is None:
            return game.controller_of(effect.locked[0]) == game.turn.active
        return self.who.includes(game, effect.ctx, game.turn.active)

    def text(self) -> str:
        whose = self.who.text() if self.who is not None else "its controller"
        return f"during the next untap step of {whose}"


@dataclass(frozen=True)
class Freeze(Effect):
    """`what` doesn't untap during the next untap step of `whose`, or else of its controller."""

    what: Selector
    whose: Selector | None = None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        refs = yield from self.what.choose(game, ctx)
        if self.whose is None:
            for ref in refs:
                game.add_effect(ctx, (Ruling("doesn't untap"),), ThroughUntap(), (ref,))
            return
        what = self.what.what if isinstance(self.what, Remember) else self.what
        for seat in self.whose.seats(game, ctx):
            freeze(game, ctx, seat, what if what.is_group() else Fixed(tuple(refs)))

    def text(self) -> str:
        return f"{self.what.text()} doesn't untap {ThroughUntap(self.whose).text()}"


def freeze(game: Game, ctx: Ctx, seat: int, what: Selector) -> None:
    """It is a change to the rules, so a group is not locked in (611.2c)."""
    who = Fixed((seat,))
    rule = Ruling("doesn't untap", condition=TurnOf(who))
    game.add_effect(ctx, (rule,), ThroughUntap(who), group=what)
