"""Putting cards back onto the battlefield: which can go, and with what."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.context import Ctx
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.node import Play
from apnap.engine.model.objects import Obj
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import PERMANENT
from apnap.engine.rules.attachments import hosts_for
from apnap.engine.rules.zones import Arrival, CantEnter, Move


@dataclass(frozen=True)
class CouldEnter(Filter):
    """The actor could put the card onto the battlefield (303.4g, 304.4, 614.17)."""

    def test(self, game: Game, ctx: Ctx, obj: Obj) -> bool:
        for bound in game.rules_on(RuleKey.CANT_ENTER, obj.owner):
            if isinstance(bound.node, CantEnter) and bound.node.covers(game, bound.ctx, obj):
                return False
        if "Aura" not in obj.chars.subtypes:
            return bool(obj.chars.types & PERMANENT) and not obj.token
        aura = obj.clone()
        aura.set_controller(ctx.actor)
        return not obj.token and bool(hosts_for(game, aura))

    def text(self) -> str:
        return "that could enter"


@dataclass(frozen=True)
class ArrivesWithCountersOf(Arrival):
    """As many of each kind as a permanent had when it left the battlefield."""

    permanent: Selector

    def arrange(self, game: Game, ctx: Ctx, move: Move) -> Play[bool]:
        yield from ()
        for obj in self.permanent.known(game, ctx):
            for kind, count in obj.counters.items():
                move.add_counters(kind, count)
        return True

    def text(self) -> str:
        return f"with the counters that were on {self.permanent.text()}"
