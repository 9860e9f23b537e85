"""Effects that make permanents or change them where they are."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine import ask
from apnap.engine.actions import CreateTokens
from apnap.engine.attachments import attach, unattach
from apnap.engine.card import Card, Face
from apnap.engine.changes import PutCounters, SetTapped, can_get_counters
from apnap.engine.context import Ctx
from apnap.engine.english import as_subject, counted, does, every, listed, with_article
from apnap.engine.events import Event
from apnap.engine.game import Game
from apnap.engine.node import Play, changed
from apnap.engine.nodes.amounts import ONE
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.flow import Batched, in_turn_order
from apnap.engine.nodes.references import Remember, Target
from apnap.engine.nodes.selectors import Some, Union
from apnap.engine.pipeline import happen
from apnap.engine.terms import BATTLEFIELD, COMMAND, EXILE, FIRST_OBJECT
from apnap.engine.zones import Arrival


@dataclass(frozen=True)
class Tap(Effect):
    what: Selector
    untap: bool = False

    def possible(self, game: Game, ctx: Ctx) -> bool:
        what = self.what.what if isinstance(self.what, Remember) else self.what
        if isinstance(what, (Some, Union)) or what.is_group():
            return what.available(game, ctx)
        return any(obj.tapped == self.untap for obj in game.lookup(what.live(game, ctx)))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        objects = yield from self.what.permanents(game, ctx)
        yield from happen(game, [SetTapped(o.id, not self.untap, ctx.actor, ctx) for o in objects])

    def outcome(self) -> str:
        return "untapped" if self.untap else "tapped"

    def text(self) -> str:
        return f"{'untap' if self.untap else 'tap'} {every(self.what.text())}"


def can_hold_counters(game: Game, ref: int) -> bool:
    """An ability that follows a permanent to the graveyard does not put counters on it there."""
    return ref < FIRST_OBJECT or bool(game.objects[ref].zone & (BATTLEFIELD | EXILE | COMMAND))


@dataclass(frozen=True)
class AddCounters(Effect):
    """The amount can recall the recipient as "recipient". A divided target gets its share."""

    on: Selector
    kind: str
    amount: Amount = ONE

    def possible(self, game: Game, ctx: Ctx) -> bool:
        on = self.on.what if isinstance(self.on, Remember) else self.on
        if isinstance(on, (Some, Union)) or on.is_group():
            return on.is_group() or on.available(game, ctx)
        refs = [ref for ref in on.live(game, ctx) if can_hold_counters(game, ref)]
        return any(can_get_counters(game, ref, self.kind) for ref in refs)

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        on, events = self.on, list[Event]()
        for ref in (yield from on.choose(game, ctx)):
            if not can_hold_counters(game, ref):
                continue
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
        counters, on = counted(self.amount.text(), f"{self.kind} counter"), self.on.text()
        if self.kind in ("energy", "poison", "experience"):
            return does(on, f"get {counters}")
        if isinstance(self.on, Target) and self.on.divide is not None:
            return f"distribute {counters} among {on}"
        return f"put {counters} on {as_subject(on)}"


@dataclass(frozen=True)
class Create(Batched):
    """Rule 701.7. `size` is a power and toughness that are worked out as it is created (111.3)."""

    who: Selector
    token: Face
    amount: Amount = ONE
    tapped: bool = False
    how: tuple[Arrival, ...] = ()
    size: tuple[Amount, ...] = ()
    back: Face | None = None

    def events(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        outer, events = ctx.actor, list[Event]()
        for seat in in_turn_order(game, (yield from self.who.choose(game, ctx))):
            ctx.actor, face = seat, self.token
            if self.size:
                power, toughness = [amount.count(game, ctx) for amount in self.size]
                face = changed(face, power=power, toughness=toughness)
            card = Card(face.name, (face,), "token")
            if self.back is not None:
                card = Card(face.name, (face, self.back), "transform")
            event = CreateTokens(seat, card, self.amount.count(game, ctx), ctx)
            event.tapped, event.how = self.tapped, self.how
            if event.amount:
                events.append(event)
        ctx.actor = outer
        return events

    def outcome(self) -> str:
        return "created"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        return does(self.who.text(), f"create {self.tokens()}")

    def tokens(self) -> str:
        token = "tapped " * self.tapped + self.token.text()
        if self.size:
            token = token.replace("0/0", "/".join([amount.text() for amount in self.size]), 1)
        head, _, rest = token.partition(" token")
        amount, _, measure = counted(self.amount.text(), "token").partition(" equal to ")
        count, _, word = amount.rpartition(" ")
        words = [with_article(head) if count == "a" else f"{count} {head}", word + rest]
        words += [arrival.text() for arrival in self.how]
        return " ".join(words) + f" equal to {measure}" * bool(measure)


@dataclass(frozen=True)
class CreateTogether(Effect):
    """Several kinds of token that one instruction creates at the same time."""

    parts: tuple[Effect, ...]

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for part in self.parts:
            assert isinstance(part, Create)
            events.extend((yield from part.events(game, ctx)))
        yield from happen(game, events)

    def outcome(self) -> str:
        return "created"

    def introduces(self) -> bool:
        return True

    def text(self) -> str:
        parts = [part for part in self.parts if isinstance(part, Create)]
        return does(parts[0].who.text(), f"create {listed([part.tokens() for part in parts])}")


@dataclass(frozen=True)
class Attach(Effect):
    """Rule 701.3. With no `to`, it unattaches."""

    what: Selector
    to: Selector | None

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return self.what.available(game, ctx) and (self.to is None or self.to.available(game, ctx))

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        attachments = yield from self.what.permanents(game, ctx)
        hosts = (yield from self.to.choose(game, ctx)) if self.to is not None else None
        if hosts and len(hosts) > 1 and attachments:  # "a token" may have been doubled
            prompt = f"Choose what to attach {attachments[0].chars.name} to"
            hosts = yield from ask.pick_refs(game, ctx.actor, prompt, hosts, source=ctx.source)
        for obj in attachments:
            if hosts is None:
                unattach(game, obj)
            elif hosts:
                attach(game, obj, hosts[0])

    def text(self) -> str:
        if self.to is None:
            return f"unattach {self.what.text()}"
        return f"attach {self.what.text()} to {self.to.text()}"


@dataclass(frozen=True)
class TapOrUntap(Effect):
    what: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        events: list[Event] = []
        for obj in (yield from self.what.permanents(game, ctx)):
            verb = "Untap" if obj.tapped else "Tap"
            if (yield from ask.confirm(game, ctx.actor, f"{verb} {obj.chars.name}?", ctx.source)):
                events.append(SetTapped(obj.id, not obj.tapped, ctx.actor, ctx))
        yield from happen(game, events)

    def text(self) -> str:
        return f"tap or untap {self.what.text()}"
