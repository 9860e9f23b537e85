"""Events that change a player or a permanent where it is: life, counters, tapping."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.context import Ctx
from apnap.engine.counters import KEYWORD_COUNTERS, adjusted, stamp_of
from apnap.engine.events import (
    DAMAGE,
    GAIN_LIFE,
    LOSE_LIFE,
    PUT_COUNTERS,
    REMOVE_COUNTERS,
    TAP,
    UNTAP,
    Event,
)
from apnap.engine.limits import check_number
from apnap.engine.terms import FIRST_OBJECT, NOBODY

if TYPE_CHECKING:
    from apnap.engine.game import Game


class ChangeLife(Event):
    """A gain if `change` is positive, else a loss (119.3)."""

    __slots__ = ()

    def __init__(self, seat: int, change: int, cause: Ctx | None, source: int = NOBODY) -> None:
        kind = GAIN_LIFE if change > 0 else LOSE_LIFE
        origin = cause.source if cause is not None and source == NOBODY else source
        super().__init__(kind, seat, seat, origin, abs(change), "", cause)

    def is_forbidden(self, game: Game) -> bool:
        return game.ruled(f"can't {self.kind}", self.player) is not None

    def commit(self, game: Game) -> bool:
        gain, player = self.kind == GAIN_LIFE, game.players[self.player]
        if self.verb == DAMAGE and game.index.rules:
            for floor in game.rule_numbers("life floor", self.player):
                if player.life >= floor:
                    self.amount = min(self.amount, player.life - floor)
        if self.amount <= 0:
            return False
        check_number(game, self.amount)
        player.life += self.amount if gain else -self.amount
        game.unsettled = True
        if self.cause is not None:
            self.cause.record("life gained" if gain else "life lost", self.player, self.amount)
        if game.journal is not None:
            verb = "gains" if gain else "loses"
            game.log("life", f"${self.player} {verb} {self.amount} life ({player.life})")
        return True


def counters_on(game: Game, ref: int) -> dict[str, int]:
    return game.players[ref].counters if ref < FIRST_OBJECT else game.objects[ref].counters


def can_get_counters(game: Game, ref: int, kind: str) -> bool:
    return not game.index.rules or not (
        game.ruled("can't get counters", ref) or game.ruled(f"can't get {kind} counters", ref)
    )


def _adjust_counters(game: Game, ref: int, kind: str, change: int) -> None:
    table = adjusted(counters_on(game, ref), kind, change)
    check_number(game, table.get(kind, 0))
    if ref < FIRST_OBJECT:
        game.players[ref].counters = table
    else:
        game.objects[ref].counters = table
        if change > 0 and kind in KEYWORD_COUNTERS:
            game.objects[ref].note(stamp_of(kind), game.new_id())  # 613.7c
    game.dirty = True
    verb = "gets" if change > 0 else "loses"
    plural = "s" * (abs(change) != 1)
    game.log("counters", f"{game.name_of(ref)} {verb} {abs(change)} {kind} counter{plural}")


class PutCounters(Event):
    __slots__ = ()

    def __init__(self, ref: int, kind: str, count: int, seat: int, cause: Ctx | None) -> None:
        source = cause.source if cause is not None else NOBODY
        super().__init__(PUT_COUNTERS, ref, seat, source, count, kind, cause)

    def is_forbidden(self, game: Game) -> bool:
        return not can_get_counters(game, self.subject, self.verb)

    def commit(self, game: Game) -> bool:
        if self.amount <= 0 or not game.exists(self.subject):
            return False
        self.origin = counters_on(game, self.subject).get(self.verb, 0)  # for Sagas (714.2b)
        self.to = game.controller_of(self.subject)
        _adjust_counters(game, self.subject, self.verb, self.amount)
        if self.cause is not None:
            self.cause.record("counters put", self.subject, self.amount)
        return True


class RemoveCounters(Event):
    __slots__ = ()

    def __init__(self, ref: int, kind: str, count: int, cause: Ctx | None) -> None:
        seat = cause.controller if cause is not None else NOBODY
        super().__init__(REMOVE_COUNTERS, ref, seat, NOBODY, count, kind, cause)

    def commit(self, game: Game) -> bool:
        if not game.exists(self.subject):
            return False
        self.amount = min(self.amount, counters_on(game, self.subject).get(self.verb, 0))
        if self.amount <= 0:
            return False
        _adjust_counters(game, self.subject, self.verb, -self.amount)
        if self.cause is not None:
            self.cause.record("counters removed", self.subject, self.amount)
        return True


class SetTapped(Event):
    """Rule 701.26. A stun counter is removed instead of untapping (122.1d)."""

    __slots__ = ()

    def __init__(self, ref: int, tapped: bool, seat: int, cause: Ctx | None = None) -> None:
        super().__init__(TAP if tapped else UNTAP, ref, seat, NOBODY, 1, "", cause)

    def results(self, game: Game) -> list[Event]:
        obj = game.objects[self.subject]
        if self.kind == UNTAP and obj.tapped and "stun" in obj.counters:
            self.amount = 0
            return [RemoveCounters(obj.id, "stun", 1, None)]
        return []

    def commit(self, game: Game) -> bool:
        obj, tapped = game.objects[self.subject], self.kind == TAP
        if obj.gone or obj.tapped == tapped or not self.amount:
            return False
        obj.tapped = tapped
        if self.cause is not None:
            self.cause.record("tapped" if tapped else "untapped", obj.id, 1)
        return True
