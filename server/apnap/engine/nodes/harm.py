"""Effects that damage, destroy and counter, and that change life totals."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Final

from apnap.engine import actions
from apnap.engine.changes import ChangeLife
from apnap.engine.context import Ctx
from apnap.engine.damage import Damage
from apnap.engine.english import does, every, listed, measured, objective
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import Batched, PlayerEffect
from apnap.engine.nodes.moving import destination, plain
from apnap.engine.nodes.references import Recall, Target
from apnap.engine.nodes.selectors import ControllerOf, Some
from apnap.engine.pipeline import announce, happen
from apnap.engine.terms import GRAVEYARD, STACK

DEALER: Final = Recall("dealer", "it")


@dataclass(frozen=True)
class DealDamage(Batched):
    """The amount can recall each "dealer" and "recipient". A divided target gets its share."""

    source: Selector
    to: Selector
    amount: Amount
    preventable: bool = True

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        to, events = self.to, list[Event]()
        if isinstance(plain(self.source), Some):
            sources = game.lookup((yield from self.source.choose(game, ctx)))
        else:
            sources = self.source.known(game, ctx)
        own = to == DEALER or to == ControllerOf(DEALER)
        refs = [] if own else (yield from to.choose(game, ctx))
        for source in sources:
            ctx.remember("dealer", [source.id])
            for ref in to.live(game, ctx) if own else refs:
                ctx.remember("recipient", [ref])
                if isinstance(to, Target) and to.divide is not None:
                    amount = to.share(ctx, ref)
                else:
                    amount = self.amount.count(game, ctx)
                if amount:  # 120.8
                    damage = Damage(game, source.id, ref, amount, False, ctx)
                    damage.preventable = self.preventable
                    events.append(damage)
        return events

    def outcome(self) -> str:
        return "damaged"

    def also_records(self) -> tuple[str, ...]:
        return ("excess damage",)

    def has_recipients(self) -> bool:
        return True

    def text(self) -> str:
        return does(self.source.text(), f"deal {self.blow()}")

    def blow(self) -> str:
        divided = isinstance(self.to, Target) and self.to.divide is not None
        damage = measured(
            self.amount.text(), "damage" if self.preventable else "unpreventable damage"
        )
        to = "itself" if self.to == DEALER else objective(self.to.text())
        return f"{damage} {'divided as you choose among' if divided else 'to'} {to}"


@dataclass(frozen=True)
class DealTogether(Effect):
    """Several amounts of damage that one instruction deals at the same time."""

    parts: tuple[Effect, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for part in self.parts:
            assert isinstance(part, DealDamage)
            events.extend((yield from part.events(game, ctx)))
        yield from happen(game, events)

    def outcome(self) -> str:
        return "damaged"

    def text(self) -> str:
        parts = [part for part in self.parts if isinstance(part, DealDamage)]
        return does(parts[0].source.text(), f"deal {listed([part.blow() for part in parts])}")


@dataclass(frozen=True)
class Fight(Effect):
    """Rule 701.14. With no `other`, two creatures fight each other."""

    one: Selector
    other: Selector | None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        pair = yield from self.one.permanents(game, ctx)
        if self.other is not None:
            pair = pair[:1] + (yield from self.other.permanents(game, ctx))[:1]
        if len(pair) == 2 and all(obj.is_creature() for obj in pair):
            blows: list[Event] = [
                Damage(game, obj.id, foe.id, obj.chars.power, False, ctx)
                for obj, foe in (pair, pair[::-1])
                if obj.chars.power > 0
            ]
            yield from happen(game, blows)
            for ref in dict.fromkeys([obj.id for obj in pair]):
                announce(game, Event("fight", ref, game.controller_of(ref)))

    def also_records(self) -> tuple[str, ...]:
        return ("excess damage",)

    def text(self) -> str:
        if self.other is None:
            return f"{self.one.text()} fight each other"
        return f"{self.one.text()} fights {self.other.text()}"


@dataclass(frozen=True)
class Destroy(Effect):
    what: Selector
    regeneration: bool = True

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        doomed = yield from self.what.permanents(game, ctx)
        verb = "" if self.regeneration else "no regeneration"
        yield from happen(game, actions.destructions(doomed, ctx, verb))

    def outcome(self) -> str:
        return "destroyed"

    def text(self) -> str:
        return f"destroy {every(self.what.text())}" + " with no regeneration" * (
            not self.regeneration
        )


@dataclass(frozen=True)
class Counter(Effect):
    what: Selector
    to: int = GRAVEYARD
    position: int = 0

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = plain(self.what)
        refs = (what.group if isinstance(what, Some) else what).live(game, ctx)
        spells = [obj for obj in game.lookup(refs) if obj.zone == STACK]
        return any(not game.ruled("can't be countered", obj.id, ctx.source) for obj in spells)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for obj in game.lookup((yield from self.what.choose(game, ctx))):
            if obj.zone == STACK:
                yield from actions.counter(game, obj, ctx, self.to, self.position)

    def outcome(self) -> str:
        return "countered"

    def text(self) -> str:
        where = f", putting it {destination(self.to, self.position)}" * (self.to != GRAVEYARD)
        return f"counter {every(self.what.text())}{where}"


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
        return self.says(f"gain {measured(self.amount.text(), 'life')}")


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
        return self.says(f"lose {measured(self.amount.text(), 'life')}")
