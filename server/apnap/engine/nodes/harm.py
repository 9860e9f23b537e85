"""Effects that damage, destroy and counter, and that change life totals."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import actions
from apnap.engine.changes import ChangeLife
from apnap.engine.context import Ctx
from apnap.engine.damage import Damage
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import PlayerEffect
from apnap.engine.nodes.references import Target
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import GRAVEYARD, STACK, ZONE_NAMES


@dataclass(frozen=True)
class DealDamage(Effect):
    """The amount can recall the recipient as "recipient". A divided target gets its share."""

    source: Selector
    to: Selector
    amount: Amount

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        to, events = self.to, []
        refs = yield from to.choose(game, ctx)
        for source in self.source.known(game, ctx):
            for ref in refs:
                ctx.remember("recipient", [ref])
                if isinstance(to, Target) and to.divide is not None:
                    amount = to.share(ctx, ref)
                else:
                    amount = self.amount.count(game, ctx)
                if amount:  # 120.8
                    events.append(Damage(game, source.id, ref, amount, False, ctx))
        return list(events)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from happen(game, (yield from self.events(game, ctx)))

    def outcome(self) -> str:
        return "damaged"

    def has_recipients(self) -> bool:
        return True

    def text(self) -> str:
        divided = isinstance(self.to, Target) and self.to.divide is not None
        among = "divided among" if divided else "to"
        return f"{self.source.text()} deals {self.amount.text()} damage {among} {self.to.text()}"


@dataclass(frozen=True)
class Fight(Effect):
    """Rule 701.14."""

    one: Selector
    other: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = (yield from self.one.permanents(game, ctx))[:1]
        pair += (yield from self.other.permanents(game, ctx))[:1]
        if len(pair) == 2 and all(obj.is_creature() for obj in pair):
            blows: list[Event] = [
                Damage(game, obj.id, foe.id, obj.chars.power, False, ctx)
                for obj, foe in (pair, pair[::-1])
                if obj.chars.power > 0
            ]
            yield from happen(game, blows)
            for ref in dict.fromkeys([obj.id for obj in pair]):
                announce(game, Event("fight", ref, game.controller_of(ref)))

    def text(self) -> str:
        return f"{self.one.text()} fights {self.other.text()}"


@dataclass(frozen=True)
class Destroy(Effect):
    what: Selector
    regeneration: bool = True

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        doomed = yield from self.what.permanents(game, ctx)
        verb = "" if self.regeneration else "no regeneration"
        yield from happen(game, actions.destructions(doomed, ctx, verb))

    def outcome(self) -> str:
        return "destroyed"

    def text(self) -> str:
        return f"destroy {self.what.text()}" + ("" if self.regeneration else " (no regeneration)")


@dataclass(frozen=True)
class Counter(Effect):
    what: Selector
    to: int = GRAVEYARD

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == STACK:
                yield from actions.counter(game, obj, ctx, self.to)

    def outcome(self) -> str:
        return "countered"

    def text(self) -> str:
        where = f" (it goes to {ZONE_NAMES[self.to]})" if self.to != GRAVEYARD else ""
        return f"counter {self.what.text()}{where}"


@dataclass(frozen=True)
class GainLife(PlayerEffect):
    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        amount = self.amount.count(game, ctx)
        if amount:
            yield from happen(game, [ChangeLife(seat, amount, ctx)])

    def outcome(self) -> str:
        return "life gained"

    def text(self) -> str:
        return self.says(f"gain {self.amount.text()} life")


@dataclass(frozen=True)
class LoseLife(PlayerEffect):
    amount: Amount

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        amount = self.amount.count(game, ctx)
        if amount:
            yield from happen(game, [ChangeLife(seat, -amount, ctx)])

    def outcome(self) -> str:
        return "life lost"

    def text(self) -> str:
        return self.says(f"lose {self.amount.text()} life")
