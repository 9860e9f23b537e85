"""Tapping and untapping (701.26)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY
from apnap.engine.rules.counters import RemoveCounters

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


def can_untap(game: Game, ref: int) -> bool:
    return game.ruled(RuleKey.CANT_UNTAP, ref) is None


class SetTapped(Event):
    """Rule 701.26. A stun counter is removed instead of untapping (122.1d)."""

    __slots__ = ()

    def __init__(self, ref: int, *, tapped: bool, seat: int, cause: Ctx | None = None) -> None:
        kind = EventKind.TAP if tapped else EventKind.UNTAP
        super().__init__(kind, ref, seat, NOBODY if cause is None else cause.source, 1, None, cause)

    def is_forbidden(self, game: Game) -> bool:
        return self.kind is EventKind.UNTAP and not can_untap(game, self.subject)

    def results(self, game: Game) -> list[Event]:
        obj = game.objects[self.subject]
        if self.kind is EventKind.UNTAP and obj.tapped and "stun" in obj.counters:
            self.amount = 0
            return [RemoveCounters(obj.id, "stun", 1, None)]
        return []

    def commit(self, game: Game) -> bool:
        obj, tapped = game.objects[self.subject], self.kind is EventKind.TAP
        if obj.gone or obj.tapped == tapped or not self.amount:
            return False
        obj.tapped = tapped
        game.cache.looks_changed(obj)
        if self.cause is not None:
            self.cause.record(Verb.TAPPED if tapped else Verb.UNTAPPED, obj.id, 1)
        return True
