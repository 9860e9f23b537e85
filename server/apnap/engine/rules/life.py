"""Gaining and losing life (119)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from apnap.engine.model.context import Ctx
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.events import Event
from apnap.engine.model.limits import within_limit
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import NOBODY

if TYPE_CHECKING:
    from apnap.engine.model.game import Game


class ChangeLife(Event):
    """A gain if `change` is positive, else a loss (119.3)."""

    __slots__ = ()

    def __init__(self, seat: int, change: int, cause: Ctx | None, source: int = NOBODY) -> None:
        kind = EventKind.GAIN_LIFE if change > 0 else EventKind.LOSE_LIFE
        origin = cause.source if cause is not None and source == NOBODY else source
        super().__init__(kind, seat, seat, origin, abs(change), None, cause)

    def is_forbidden(self, game: Game) -> bool:
        ban = RuleKey.CANT_GAIN_LIFE if self.kind is EventKind.GAIN_LIFE else RuleKey.CANT_LOSE_LIFE
        return game.ruled(ban, self.player) is not None

    def commit(self, game: Game) -> bool:
        gain, player = self.kind is EventKind.GAIN_LIFE, game.players[self.player]
        if self.manner is Manner.BY_DAMAGE and game.index.rules:
            for floor in game.rule_numbers(RuleKey.LIFE_FLOOR, self.player):
                if player.life >= floor:
                    self.amount = min(self.amount, player.life - floor)
        if self.amount <= 0:
            return False
        player.life = within_limit(game, player.life + (self.amount if gain else -self.amount))
        game.unsettled = True
        if self.cause is not None:
            self.cause.record(
                Verb.LIFE_GAINED if gain else Verb.LIFE_LOST, self.player, self.amount
            )
        if game.journal is not None:
            verb = "gains" if gain else "loses"
            game.log("life", f"${self.player} {verb} {self.amount} life ({player.life})")
        return True


def life_payment(seat: int, amount: int, cause: Ctx) -> Event:
    """Rule 119.4."""
    loss = ChangeLife(seat, -amount, cause)
    loss.manner = Manner.PAID
    return loss
