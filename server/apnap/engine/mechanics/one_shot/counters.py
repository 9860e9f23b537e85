"""Effects that put, remove, move and multiply counters (122)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.actors import PlayerEffect
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import as_subject, counted, does, listed, possessive
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.limits import repetitions
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Play
from apnap.engine.model.roles import Roles
from apnap.engine.model.terms import FIRST_OBJECT
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.counters import (
    can_get_counters,
    can_hold_counters,
    counters_on,
    removable,
)
from apnap.engine.phrases.references import Remember, Target, plain
from apnap.engine.phrases.selectors import THIS
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.pipeline import announce, happen
from apnap.engine.rules.replacement import replace
from apnap_protocol.gist_verbs import GistVerb


@dataclass(frozen=True)
class CounterEffect(Effect):
    """It puts or removes counters, which a wider instruction can have happen along with others."""

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        raise NotImplementedError

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        yield from happen(game, (yield from self.proposed(game, ctx)))


@dataclass(frozen=True)
class AddCounters(CounterEffect):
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

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        on, events = self.on, list[Event]()
        for ref in (yield from on.choose(game, ctx)):
            if not can_hold_counters(game, ref):
                continue
            ctx.remember(Memory.RECIPIENT, [ref])
            if isinstance(on, Target) and on.divide is not None:
                count = on.share(ctx, ref)
            else:
                count = self.amount.count(game, ctx)
            if count:
                # A player who "gets" counters is given them by the effect's controller.
                giver = ctx.controller if ref < FIRST_OBJECT else ctx.actor
                events.append(PutCounters(ref, self.kind, count, giver, ctx))
        return events

    def first_counters(self, game: Game, ctx: Ctx) -> dict[str, int]:
        return {self.kind: self.amount.count(game, ctx)} if self.on == THIS else {}

    def outcome(self) -> Verb | None:
        return Verb.COUNTERS_PUT

    def roles(self) -> Roles:
        return Roles(patient=self.on, needs_permanent=True, each_in_turn=True)

    def text(self) -> str:
        counters, on = counted(self.amount.text(), f"{self.kind} counter"), self.on.text()
        if self.kind in ("energy", "poison", "experience", "rad"):
            return does(on, f"get {counters}")
        if isinstance(self.on, Target) and self.on.divide is not None:
            return f"distribute {'up to ' if self.on.may_divide_less else ''}{counters} among {on}"
        return f"put {counters} on {as_subject(on)}"


def pick_counters(
    game: Game, ctx: Ctx, ref: int, kind: str, amount: Amount | None, *, up_to: bool, least: int = 0
) -> Play[dict[str, int]]:
    """How many of each kind, where the actor has a choice. No `amount` is all of them."""
    held = removable(game, ref, kind)
    total = sum(held.values())
    left = total if amount is None else min(total, amount.count(game, ctx))
    if up_to and left:
        prompt = f"Choose how many counters to take from {game.name_of(ref)}"
        allowed = list(range(min(least, left), left + 1))
        left = yield from ask.number(game, ctx.actor, prompt, allowed, ctx.source)
    if left == total or len(held) == 1:
        return {name: min(count, left) for name, count in held.items()}
    taken: dict[str, int] = {}
    for _ in range(left):
        kinds = [name for name, count in held.items() if count > taken.get(name, 0)]
        place = yield from ask.pick_word(game, ctx.actor, "Choose a counter", kinds, ctx.source)
        taken[kinds[place]] = taken.get(kinds[place], 0) + 1
    return taken


def counters_text(kind: str, amount: Amount | None, *, up_to: bool) -> str:
    counter = f"{kind} counter".lstrip()
    if amount is None:
        return f"{'any number of' if up_to else 'all'} {counter}s"
    return ("up to " if up_to else "") + counted(amount.text(), counter)


def _has_enough(game: Game, ctx: Ctx, what: Selector, kind: str, amount: Amount | None) -> bool:
    group, needed = plain(what), amount.count(game, ctx) if amount is not None else 0
    refs = (group.group if isinstance(group, Some) else group).live(game, ctx)
    able = sum([sum(removable(game, ref, kind).values()) >= needed for ref in refs])
    return able >= max(1, group.least.count(game, ctx) if isinstance(group, Some) else 1)


@dataclass(frozen=True)
class TakeCounters(CounterEffect):
    """No `kind` is any kind, and no `amount` is all of them."""

    what: Selector
    kind: str
    amount: Amount | None = ONE
    up_to: bool = field(default=False, kw_only=True)

    def possible(self, game: Game, ctx: Ctx) -> bool:
        return _has_enough(game, ctx, self.what, self.kind, None if self.up_to else self.amount)

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        events: list[Event] = []
        for ref in (yield from self.what.choose(game, ctx)):
            taken = yield from pick_counters(
                game, ctx, ref, self.kind, self.amount, up_to=self.up_to
            )
            events += [RemoveCounters(ref, kind, count, ctx) for kind, count in taken.items()]
        return events

    def outcome(self) -> Verb | None:
        return Verb.COUNTERS_REMOVED

    def text(self) -> str:
        counters = counters_text(self.kind, self.amount, up_to=self.up_to)
        return f"remove {counters} from {self.what.text()}"


@dataclass(frozen=True)
class MoveCounters(CounterEffect):
    """Rule 122.5: unless they can be both removed and put, nothing happens."""

    what: Selector
    onto: Selector
    kind: str
    amount: Amount | None = ONE
    up_to: bool = field(default=False, kw_only=True)
    least: int = 0  # with `up_to`

    def possible(self, game: Game, ctx: Ctx) -> bool:
        enough = _has_enough(game, ctx, self.what, self.kind, None if self.up_to else ONE)
        return enough and self.onto.available(game, ctx)

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        givers = yield from self.what.permanents(game, ctx)
        events: list[Event] = []
        for taker in (yield from self.onto.permanents(game, ctx))[:1]:
            for giver in givers:
                if giver is taker or not can_get_counters(game, taker.id, self.kind):
                    continue
                taken = yield from pick_counters(
                    game, ctx, giver.id, self.kind, self.amount, up_to=self.up_to, least=self.least
                )
                for kind, count in taken.items():
                    if can_get_counters(game, taker.id, kind):
                        events.append(RemoveCounters(giver.id, kind, count, ctx))
                        events.append(PutCounters(taker.id, kind, count, ctx.actor, ctx))
        return [event for event in events if event.amount]

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.MOVE_COUNTERS

    def text(self) -> str:
        counters = counters_text(self.kind, self.amount, up_to=self.up_to)
        counters += f" (at least {self.least})" if self.least else ""
        return f"move {counters} from {self.what.text()} onto {self.onto.text()}"


@dataclass(frozen=True)
class CopyCounters(Effect):
    """Rule 122.8: as many of each kind as `what` has or had. With no `onto`, it doubles."""

    what: Selector
    onto: Selector | None

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        if self.onto is None:
            pairs = [(ref, ref) for ref in (yield from self.what.choose(game, ctx))]
        else:
            givers = self.what.known(game, ctx)
            takers = yield from self.onto.choose(game, ctx)
            pairs = [(giver.id, taker) for giver in givers for taker in takers]
        events: list[Event] = [
            PutCounters(taker, kind, count, ctx.actor, ctx)
            for giver, taker in pairs
            for kind, count in counters_on(game, giver).items()
            if can_hold_counters(game, taker)
        ]
        yield from happen(game, events)

    def roles(self) -> Roles:
        return Roles(patient=self.what)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COPY_COUNTERS

    def text(self) -> str:
        if self.onto is None:
            return f"double the number of each kind of counter on {self.what.text()}"
        return f"put {possessive(self.what.text())} counters on {self.onto.text()}"


@dataclass(frozen=True)
class CounterOfChoice(CounterEffect):
    on: Selector
    kinds: tuple[str, ...]

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        events: list[Event] = []
        for obj in (yield from self.on.permanents(game, ctx)):
            kinds, prompt = list(self.kinds), f"Choose a counter for {obj.chars.name}"
            place = yield from ask.pick_word(game, ctx.actor, prompt, kinds, ctx.source)
            events.append(PutCounters(obj.id, kinds[place], 1, ctx.actor, ctx))
        return events

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTER_OF_CHOICE

    def text(self) -> str:
        return f"put a {listed(list(self.kinds), 'or')} counter on {self.on.text()}"


@dataclass(frozen=True)
class Proliferate(PlayerEffect):
    """Rule 701.34."""

    def act(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        planned = [Event(EventKind.PROLIFERATE, seat, seat, ctx.source)]
        if EventKind.PROLIFERATE in game.index.replacements:
            planned = yield from replace(game, planned[0])
        for _ in range(repetitions(game, sum([event.amount for event in planned]))):
            yield from self._once(game, ctx, seat)

    def _once(self, game: Game, ctx: Ctx, seat: int) -> Play[None]:
        refs = [obj.id for obj in game.battlefield if obj.counters]
        refs += [other for other in game.apnap() if game.players[other].counters]
        prompt = "Choose what gets more counters"
        chosen = yield from ask.pick_refs(
            game, seat, prompt, refs, 0, len(refs), ctx.source, "proliferate"
        )
        events: list[Event] = [
            PutCounters(ref, kind, 1, seat, ctx)
            for ref in chosen
            for kind in counters_on(game, ref)
        ]
        yield from happen(game, events)
        announce(game, Event(EventKind.PROLIFERATE, seat, seat, ctx.source))

    def gist_verb(self) -> GistVerb:
        return GistVerb.PROLIFERATE

    def text(self) -> str:
        return self.says("proliferate")
