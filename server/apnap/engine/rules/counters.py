"""Putting counters on objects and players, and removing them (122)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.counters import KEYWORD_COUNTERS, adjusted
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.kinds import Replacement
from apnap.engine.model.lasting import Bound
from apnap.engine.model.limits import within_limit
from apnap.engine.model.node import walk
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import FIRST_OBJECT, NOBODY
from apnap.engine.phrases.counters import can_get_counters, counters_on, most_counters, removable
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import This

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def _adjust_counters(game: Game, ref: int, kind: str, change: int) -> None:
    before = counters_on(game, ref).get(kind, 0)
    change = within_limit(game, before + change) - before
    table = adjusted(counters_on(game, ref), kind, change)
    if ref < FIRST_OBJECT:
        game.players[ref].counters = table
        game.cache.counters_changed(None)
    else:
        game.objects[ref].counters = table
        if change > 0 and kind in KEYWORD_COUNTERS:
            game.objects[ref].note((Note.COUNTER_STAMP, kind), game.new_id())  # 613.7c
        game.cache.counters_changed(game.objects[ref])
    verb = "gets" if change > 0 else "loses"
    plural = "s" if abs(change) != 1 else ""
    game.log("counters", f"{game.name_of(ref)} {verb} {abs(change)} {kind} counter{plural}")


def _is_for_own_counters(effect: Replacement) -> bool:
    if EventKind.PUT_COUNTERS not in effect.kinds():
        return False
    return any(isinstance(node, On) and isinstance(node.subject, This) for node in walk(effect))


class PutCounters(Event):
    __slots__ = ()

    def __init__(self, ref: int, kind: str, count: int, seat: int, cause: Ctx | None) -> None:
        source = cause.source if cause is not None else NOBODY
        super().__init__(EventKind.PUT_COUNTERS, ref, seat, source, count, None, cause)
        self.counter = kind

    def is_forbidden(self, game: Game) -> bool:
        return not can_get_counters(game, self.subject, self.counter)

    def own_replacements(self, game: Game) -> list[Bound]:
        """Rule 614.12: an entering permanent's effects on its own counters apply already."""
        obj = game.objects.get(self.subject)
        if obj is None or not obj.gone:
            return []
        ctx, found = obj.context(), list[Bound]()
        for static in obj.chars.kit.statics:
            for mod in static.mods:
                if isinstance(mod, Replacement) and _is_for_own_counters(mod):
                    if static.condition is None or static.condition.holds(game, ctx):
                        found.append(Bound(mod, ctx))
        return found

    def commit(self, game: Game) -> bool:
        if self.amount <= 0 or not game.exists(self.subject):
            return False
        self.counters_before = counters_on(game, self.subject).get(
            self.counter, 0
        )  # for Sagas (714.2b)
        if RuleKey.MOST_COUNTERS in game.index.rules:
            wanted = self.counters_before + self.amount
            self.amount -= wanted - most_counters(game, self.subject, self.counter, wanted)
            if self.amount <= 0:
                return False
        self.controller = game.controller_of(self.subject)
        _adjust_counters(game, self.subject, self.counter, self.amount)
        if self.cause is not None:
            self.cause.record(Verb.COUNTERS_PUT, self.subject, self.amount)
        return True


class RemoveCounters(Event):
    __slots__ = ()

    def __init__(self, ref: int, kind: str, count: int, cause: Ctx | None) -> None:
        seat = cause.controller if cause is not None else NOBODY
        super().__init__(EventKind.REMOVE_COUNTERS, ref, seat, NOBODY, count, None, cause)
        self.counter = kind

    def is_forbidden(self, game: Game) -> bool:
        banned = RuleKey.CANT_LOSE_COUNTERS in game.index.rules
        return banned and not removable(game, self.subject, self.counter)

    def commit(self, game: Game) -> bool:
        if not game.exists(self.subject):
            return False
        self.amount = min(self.amount, counters_on(game, self.subject).get(self.counter, 0))
        if self.amount <= 0:
            return False
        _adjust_counters(game, self.subject, self.counter, -self.amount)
        if self.cause is not None:
            self.cause.record(Verb.COUNTERS_REMOVED, self.subject, self.amount)
        return True
