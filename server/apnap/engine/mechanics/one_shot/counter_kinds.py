"""Instructions about the kinds of counter that are there, or about a choice of kinds (122)."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import partial
from typing import Final

from apnap.engine.mechanics.continuous.abilities import BorrowKeywords, Grant
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import Sequence
from apnap.engine.mechanics.one_shot.counters import (
    AddCounters,
    CounterEffect,
    MoveCounters,
    TakeCounters,
)
from apnap.engine.mechanics.replacement.entering import EnterWith
from apnap.engine.model import ask
from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import KEYWORD_COUNTERS
from apnap.engine.model.english import any_one, listed, sentence, together
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.limits import repetitions
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import Node, Play, changed, map_children
from apnap.engine.model.roles import Roles
from apnap.engine.phrases.counters import HasCounter, counters_on
from apnap.engine.phrases.selectors import All
from apnap.engine.rules.counters import PutCounters
from apnap_protocol.gist_verbs import GistVerb

THAT_KIND: Final = "matching"
"""Within `ForEachKind`, the kind of counter in question."""


def _with_kind(node: Node, kind: str) -> Node:
    if isinstance(node, (AddCounters, TakeCounters, MoveCounters, EnterWith, HasCounter)):
        if node.kind == THAT_KIND:
            return changed(node, kind=kind)
    return map_children(node, partial(_with_kind, kind=kind))


def _planned(game: Game, ctx: Ctx, effect: Effect) -> Play[list[Event]]:
    """Makes an instruction's choices. Returns the counters that it would put and remove."""
    if isinstance(effect, CounterEffect):
        return (yield from effect.proposed(game, ctx))
    events: list[Event] = []
    if isinstance(effect, ForEach):
        for ref in (yield from effect.group.choose(game, ctx)):
            ctx.remember(effect.name, [ref])
            events.extend((yield from _planned(game, ctx, effect.effect)))
        return events
    parts: list[Effect] = []
    if isinstance(effect, Sequence):
        parts = list(effect.parts)
    elif isinstance(effect, Repeat):
        parts = [effect.effect] * repetitions(game, effect.amount.count(game, ctx))
    elif isinstance(effect, If):
        branch = effect.branch(game, ctx)
        parts = [] if branch is None else [branch]
    elif isinstance(effect, Attempt):
        parts = [effect.effect] if (yield from effect.accepts(game, ctx)) else []
    elif isinstance(effect, OneWay):
        parts = [way for way in dict.fromkeys(effect.ways) if way.possible(game, ctx)]
        labels = [sentence(way.text().replace("~", game.name_of(ctx.source))) for way in parts]
        if parts:
            pick = yield from ask.pick_word(game, ctx.actor, "Choose one", labels, ctx.source)
            parts = [parts[pick]]
    else:
        yield from effect.run(game, ctx)
    for part in parts:
        events.extend((yield from _planned(game, ctx, part)))
    return events


def _all_at_once(game: Game, ctx: Ctx, effects: list[Effect]) -> Play[list[Event]]:
    """Like counters for one object are one event, which a replacement effect modifies once."""
    merged: dict[tuple[EventKind, int, str], Event] = {}
    for effect in effects:
        for event in (yield from _planned(game, ctx, effect)):
            first = merged.setdefault((event.kind, event.subject, event.counter), event)
            if first is not event:
                first.amount += event.amount
    return list(merged.values())


@dataclass(frozen=True)
class CountersAtOnce(CounterEffect):
    """All the choices in `effect` are made first, and then its counters are put (608.2f)."""

    effect: Effect

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        return _all_at_once(game, ctx, [self.effect])

    def text(self) -> str:
        return f"all at once, [{self.effect.text()}]"


@dataclass(frozen=True)
class ForEachKind(CounterEffect):
    """`effect` for each kind of counter among some objects and players, all at once.

    With `chosen`, it is only for one kind, which the actor chooses.
    """

    among: Selector
    effect: Effect
    chosen: bool = field(default=False, kw_only=True)

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        refs = self.among.live(game, ctx)
        kinds = list(dict.fromkeys([kind for ref in refs for kind in counters_on(game, ref)]))
        if self.chosen and kinds:
            prompt = "Choose a counter" + (f" on {game.name_of(refs[0])}" if len(refs) < 2 else "")
            kinds = [kinds[(yield from ask.pick_word(game, ctx.actor, prompt, kinds, ctx.source))]]
        effects = [map_children(self, partial(_with_kind, kind=kind)).effect for kind in kinds]
        return (yield from _all_at_once(game, ctx, effects))

    def roles(self) -> Roles:
        return Roles(patient=self.among)

    def is_open_ended(self) -> bool:
        return True

    def text(self) -> str:
        which = "one chosen" if self.chosen else "each"
        return f"for {which} kind of counter on {together(self.among.text())}, {self.effect.text()}"


@dataclass(frozen=True)
class NewCounterAtRandom(CounterEffect):
    """One of those `kinds` that the source does not have on it."""

    kinds: tuple[str, ...]

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        yield from ()
        obj = game.permanent(ctx.source)
        kinds = [kind for kind in self.kinds if obj is not None and kind not in obj.counters]
        if not kinds:
            return []
        return [PutCounters(ctx.source, kinds[game.random(len(kinds))], 1, ctx.actor, ctx)]

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTER_OF_CHOICE

    def text(self) -> str:
        return f"put a {listed(list(self.kinds), 'or')} counter that it lacks on ~, at random"


@dataclass(frozen=True)
class CountersForKeyword(Effect):
    """A keyword counter for each variant of a keyword that `lenders` have (122.1b)."""

    on: Selector
    keyword: str
    lenders: Selector

    def run(self, game: Game, ctx: Ctx) -> Play[None]:
        found = BorrowKeywords(self.lenders, (self.keyword,)).locked(game, ctx)
        assert isinstance(found, Grant)
        for ability in found.abilities:
            kind = ability.text().lower()
            if kind not in KEYWORD_COUNTERS:  # the layers know only the plain keywords
                game.add_effect(ctx, (Grant((ability,)),), None, group=All(HasCounter(kind)))
            yield from AddCounters(self.on, kind).run(game, ctx)

    def roles(self) -> Roles:
        return Roles(patient=self.on)

    def gist_verb(self) -> GistVerb:
        return GistVerb.COUNTER_OF_CHOICE

    def text(self) -> str:
        counter = f"put a {self.keyword} counter on {self.on.text()}"
        return f"{counter} if {any_one(self.lenders.text())} has {self.keyword}"


@dataclass(frozen=True)
class PutSameCounters(CounterEffect):
    """The kinds that the triggering events put: as many of each or, if `single`, one."""

    on: Selector
    single: bool = field(default=False, kw_only=True)

    def proposed(self, game: Game, ctx: Ctx) -> Play[list[Event]]:
        events: list[Event] = []
        for obj in (yield from self.on.permanents(game, ctx)):
            for key, count in ctx.numbers.items():
                if isinstance(key, tuple) and key[0] is Memory.COUNTERS:
                    number = 1 if self.single else count
                    events.append(PutCounters(obj.id, str(key[1]), number, ctx.actor, ctx))
        return events

    def gist_verb(self) -> GistVerb:
        return GistVerb.COPY_COUNTERS

    def text(self) -> str:
        which = "one of each of those kinds" if self.single else "the same number and kind"
        return f"put {which} of counters on {self.on.text()}"
