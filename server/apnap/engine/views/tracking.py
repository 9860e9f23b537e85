"""Telling which objects of a crowded game may look different, so that no others are looked at."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.model.objects import Obj
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, STACK
from apnap_protocol.decisions import Decision, Kind

TRACKED: Final = BATTLEFIELD | STACK | GRAVEYARD
_FEW: Final = 48


class Tracker:
    """It follows a run of passes and resolutions, the only thing that a crowd has many of."""

    def __init__(self) -> None:
        self._touched: list[Obj] = []
        self._setting: list[object] = []

    def changed(self, game: Game, decision: Decision | None) -> list[Obj] | None:
        """What came, went or changed in the `TRACKED` zones since the last call.

        None if anything may have.
        """
        dead = sum([len(player.graveyard) for player in game.players])
        if len(game.battlefield) + len(game.stack) + dead <= _FEW or game.phased_out:
            game.cache.touched = None
            return None
        touched, before, turn, combat = self._touched, self._setting, game.turn, game.combat
        followed = game.cache.touched is touched
        self._touched = game.cache.touched = game.stack[-1:]  # its targets may yet be chosen
        self._setting = [turn.number, turn.step, game.proposals, combat.declared, id(combat)]
        self._setting += [len(combat.attackers), len(combat.blockers), len(combat.defenders)]
        if game.proposing or (not game.stack and decision and decision.kind is not Kind.PRIORITY):
            game.cache.touched = None  # costs and declarations change things unannounced
        if not followed or before != self._setting:
            return None
        objects = {obj.id: obj for obj in touched if obj.zone & TRACKED}
        return None if any(obj.face_down for obj in objects.values()) else list(objects.values())
