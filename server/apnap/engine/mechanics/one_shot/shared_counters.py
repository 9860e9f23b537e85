"""Counters that are divided among objects, or gathered from them, on resolution (608.2d)."""

from __future__ import annotations

from dataclasses import dataclass, field

from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.one_shot.counters import (
    AddCounters,
    CounterEffect,
    TakeCounters,
    counters_text,
    pick_counters,
)
from apnap.engine.model import ask
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.context import Ctx
from apnap.engine.model.english import counted, together
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.limits import repetitions
from apnap.engine.model.node import Play
from apnap.engine.model.terms import END, STEP_NAMES
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.counters import can_get_counters, removable
from apnap.engine.phrases.event_patterns import AtStep
from apnap.engine.phrases.selectors import EVERYONE, Fixed
from apnap.engine.rules.counters import PutCounters, RemoveCounters
from apnap.engine.rules.pipeline import happen
from apnap_protocol.gist_verbs import GistVerb


def _shares(game: Game, ctx: Ctx, refs: list[int], total: int) -> Play[dict[int, int]]:
    """Each one that is chosen gets at least one."""
    prompt = f"Choose what shares {counted(str(total), 'counter')}"
    refs = yield from ask.pick_refs(game, ctx.actor, prompt, refs, 1, total, ctx.source, "sharing")
    if not refs:
        return {}
    shares = yield from ask.divide(game, ctx.actor, f"Divide {total}", refs, total, ctx.source)
    return dict(zip(refs, shares, strict=True))


@dataclass(frozen=True)
class DistributeCounters(CounterEffect):
    """The actor divides them among any number of `among`, which are not targets."""

    among: Selector
    kind: str
    amount: Amount

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        refs = [obj.id for obj in (yield from self.among.permanents(game, ctx))]
        shares = yield from _shares(game, ctx, refs, self.amount.count(game, ctx))
        return [PutCounters(ref, self.kind, n, ctx.actor, ctx) for ref, n in shares.items()]

    def outcome(self) -> Verb | None:
        return Verb.COUNTERS_PUT

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTER_OF_CHOICE

    def text(self) -> str:
        counters = counted(self.amount.text(), f"{self.kind} counter")
        return f"distribute {counters} among any of {together(self.among.text())}"


@dataclass(frozen=True)
class ScatterCounters(CounterEffect):
    """The actor moves any number of the source's counters onto any of `among` (122.5)."""

    among: Selector
    kind: str

    def _takers(self, game: Game, ctx: Ctx) -> list[int]:
        return [ref for ref in self.among.live(game, ctx) if can_get_counters(game, ref, self.kind)]

    def possible(self, game: Game, ctx: Ctx) -> bool:
        there = game.permanent(ctx.source) is not None
        return there and bool(removable(game, ctx.source, self.kind) and self._takers(game, ctx))

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        if not self.possible(game, ctx):
            return []
        taken = yield from pick_counters(game, ctx, ctx.source, self.kind, None, up_to=True)
        total = taken.get(self.kind, 0)
        events: list[Event] = [RemoveCounters(ctx.source, self.kind, total, ctx)]
        for ref, share in (yield from _shares(game, ctx, self._takers(game, ctx), total)).items():
            events.append(PutCounters(ref, self.kind, share, ctx.actor, ctx))
        return events

    def gist_verb(self) -> GistVerb:
        return GistVerb.MOVE_COUNTERS

    def text(self) -> str:
        return f"move any number of {self.kind} counters from ~ onto {together(self.among.text())}"


@dataclass(frozen=True)
class GatherCounters(CounterEffect):
    """Removes `amount` of them in all from among some objects; see `TakeCounters`."""

    among: Selector
    kind: str
    amount: Amount | None
    up_to: bool = field(default=False, kw_only=True)

    def _holdings(self, game: Game, ctx: Ctx) -> dict[int, int]:
        refs = self.among.live(game, ctx)
        held = {ref: sum(removable(game, ref, self.kind).values()) for ref in refs}
        return {ref: count for ref, count in held.items() if count}

    def possible(self, game: Game, ctx: Ctx) -> bool:
        if self.up_to or self.amount is None:
            return True
        return sum(self._holdings(game, ctx).values()) >= self.amount.count(game, ctx)

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        held, events = self._holdings(game, ctx), list[Event]()
        rest = sum(held.values())
        left = rest if self.amount is None else min(rest, self.amount.count(game, ctx))
        for ref, count in held.items():
            rest -= count
            least, most = 0 if self.up_to else max(0, left - rest), Num(min(left, count))
            taken = yield from pick_counters(
                game, ctx, ref, self.kind, most, up_to=True, least=least
            )
            left -= sum(taken.values())
            events += [RemoveCounters(ref, kind, n, ctx) for kind, n in taken.items() if n]
        return events

    def outcome(self) -> Verb | None:
        return Verb.COUNTERS_REMOVED

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTERS_OF_CHOICE

    def text(self) -> str:
        counters = counters_text(self.kind, self.amount, up_to=self.up_to)
        return f"remove {counters} from among {together(self.among.text())}"


@dataclass(frozen=True)
class LendCounters(AddCounters):
    """For each counter that is put, a delayed trigger removes one at the next `step`."""

    step: int = END

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        for event in (yield from happen(game, (yield from self.proposed(game, ctx)))):
            back = Triggered(
                AtStep(self.step, EVERYONE), TakeCounters(Fixed((event.subject,)), self.kind)
            )
            for _ in range(repetitions(game, event.amount)):
                Delay(back).apply(game, ctx)

    def text(self) -> str:
        return (
            f"{AddCounters.text(self)}, and remove as many at the next {STEP_NAMES[self.step]} step"
        )
