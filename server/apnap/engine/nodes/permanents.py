"""Effects that make permanents or change them where they are."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.actions import CreateTokens
from apnap.engine.attachments import attach, unattach
from apnap.engine.card import Card, Face
from apnap.engine.changes import PutCounters, SetTapped
from apnap.engine.context import Ctx
from apnap.engine.english import counted
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play
from apnap.engine.nodes.amounts import ONE
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import PlayerEffect
from apnap.engine.nodes.references import Target
from apnap.engine.pipeline import happen


@dataclass(frozen=True)
class Tap(Effect):
    what: Selector
    untap: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        objects = yield from self.what.permanents(game, ctx)
        yield from happen(game, [SetTapped(o.id, not self.untap, ctx.actor, ctx) for o in objects])

    def outcome(self) -> str:
        return "untapped" if self.untap else "tapped"

    def text(self) -> str:
        return f"{'untap' if self.untap else 'tap'} {self.what.text()}"


@dataclass(frozen=True)
class AddCounters(Effect):
    """The amount can recall the recipient as "recipient". A divided target gets its share."""

    on: Selector
    kind: str
    amount: Amount = ONE

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.on.available(game, ctx)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        on, events = self.on, list[Event]()
        for ref in (yield from on.choose(game, ctx)):
            ctx.remember("recipient", [ref])
            if isinstance(on, Target) and on.divide is not None:
                count = on.share(ctx, ref)
            else:
                count = self.amount.count(game, ctx)
            if count:
                events.append(PutCounters(ref, self.kind, count, ctx.actor, ctx))
        yield from happen(game, events)

    def outcome(self) -> str:
        return "counters put"

    def has_recipients(self) -> bool:
        return True

    def text(self) -> str:
        divided = isinstance(self.on, Target) and self.on.divide is not None
        counters = counted(self.amount.text(), f"{self.kind} counter")
        return f"put {counters} {'divided among' if divided else 'on'} {self.on.text()}"


@dataclass(frozen=True)
class Create(PlayerEffect):
    token: Face
    amount: Amount = ONE
    tapped: bool = False

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        card = Card(self.token.name, (self.token,), "token")
        event = CreateTokens(seat, card, self.amount.count(game, ctx), ctx)
        event.tapped = self.tapped
        if event.amount:
            yield from happen(game, [event])

    def outcome(self) -> str:
        return "created"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        token = "tapped " * self.tapped + self.token.text()
        return self.says(f"create {self.amount.text()} {token}")


@dataclass(frozen=True)
class Attach(Effect):
    """Rule 701.3. With no `to`, it unattaches."""

    what: Selector
    to: Selector | None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        attachments = yield from self.what.permanents(game, ctx)
        hosts = (yield from self.to.choose(game, ctx)) if self.to is not None else None
        for obj in attachments:
            if hosts is None:
                unattach(game, obj)
            elif hosts:
                attach(game, obj, hosts[0])

    def text(self) -> str:
        if self.to is None:
            return f"unattach {self.what.text()}"
        return f"attach {self.what.text()} to {self.to.text()}"
