"""Optional costs to attack (508.1g), and counting whom a player has attacked."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import ask
from apnap.engine.abilities import Triggered
from apnap.engine.changes import SetTapped
from apnap.engine.context import Ctx
from apnap.engine.events import ATTACK, Event
from apnap.engine.game import Game
from apnap.engine.lasting import Bound
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Rule
from apnap.engine.nodes.selectors import Fixed
from apnap.engine.nodes.untapping import freeze
from apnap.engine.pipeline import announce, happen

ATTACK_OPTION: Final = "attack option"


@dataclass(frozen=True)
class AttackOption(Rule):
    """`then` is the linked "when you do" ability (607.2h)."""

    then: Triggered | None = None

    def key(self) -> str:
        return ATTACK_OPTION

    def offer(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[None]:
        if (yield from self.pay(game, ctx, attackers)) and self.then is not None:
            ctx.remember("subject", [ctx.source])
            game.waiting.append(Bound(self.then, ctx))

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        raise NotImplementedError

    def says(self, cost: str) -> str:
        then = f"; when you do, {self.then.effect.text()}" if self.then is not None else ""
        return f"As ~ attacks, you may {cost}{then}"


@dataclass(frozen=True)
class Exert(AttackOption):
    """Rule 701.43d."""

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        name = game.name_of(ctx.source)
        if not (yield from ask.confirm(game, ctx.controller, f"Exert {name}?", ctx.source, "pay")):
            return False
        game.log("exert", f"${ctx.controller} exerts {name}", "701.43a")
        freeze(game, ctx, ctx.controller, Fixed((ctx.source,)))
        announce(game, Event("exert", ctx.source, ctx.controller))
        return True

    def text(self) -> str:
        return self.says("exert it")


@dataclass(frozen=True)
class Enlist(AttackOption):
    """Rule 702.154a. `then` recalls the tapped creature as "enlisted"."""

    def pay(self, game: Game, ctx: Ctx, attackers: list[int]) -> Play[bool]:
        seat = ctx.controller
        refs = [
            obj.id
            for obj in game.battlefield
            if obj.controller == seat and obj.is_creature() and obj.id not in attackers
            if not (obj.tapped or obj.is_summoning_sick())
        ]
        prompt = f"Choose a creature for {game.name_of(ctx.source)} to enlist"
        question = f"Have {game.name_of(ctx.source)} enlist a creature?"
        if not (refs and (yield from ask.confirm(game, seat, question, ctx.source, "pay"))):
            return False
        refs = yield from ask.pick_refs(game, seat, prompt, refs, 1, 1, ctx.source)
        ctx.remember("enlisted", refs)
        yield from happen(game, [SetTapped(ref, True, seat) for ref in refs])
        return True

    def text(self) -> str:
        return self.says("tap a creature of yours that could have attacked")


@dataclass(frozen=True)
class OpponentsAttacked(Amount):
    """Rule 702.121a: by creatures that were declared as attackers in this combat."""

    def value(self, game: Game, ctx: Ctx) -> int:
        attacks = [event for event in game.history if event.kind == ATTACK]
        return len({e.source for e in attacks if game.combat.defenders.get(e.subject) == e.source})

    def text(self) -> str:
        return "(1 for each opponent you attacked this combat)"
