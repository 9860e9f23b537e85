"""Blocks that come about after the declaration (509.3, 509.4)."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.events import Event
from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj


class _BecomesBlocked(Event):
    __slots__ = ()

    def commit(self, game: Game) -> bool:
        """Rule 509.3c: only if it was unblocked."""
        if self.subject in game.combat.blocked:
            return False
        game.combat.blocked.add(self.subject)
        return True


class _Blocks(Event):
    __slots__ = ()

    def commit(self, game: Game) -> bool:
        if not game.exists(self.subject):
            return False
        game.combat.add_block(self.subject, self.source)
        game.cache.invalidate()
        game.log("block", f"{game.name_of(self.subject)} blocks {game.name_of(self.source)}")
        return True


def late_block(game: Game, blocker: Obj, attacker: int, manner: Manner) -> list[Event]:
    """The events, to be committed together."""
    return [
        _BecomesBlocked(EventKind.BLOCKED, attacker, game.turn.active),
        _Blocks(EventKind.BLOCK, blocker.id, blocker.controller, attacker, 1, manner),
    ]
