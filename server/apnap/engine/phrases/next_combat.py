"""A duration that runs into a later turn's combat (611.2a)."""

from __future__ import annotations

from dataclasses import dataclass

from apnap.engine.model.game import Game
from apnap.engine.model.kinds import Duration, Moment
from apnap.engine.model.lasting import Lasting


@dataclass(frozen=True)
class ThroughNextCombat(Duration):
    """Until the first combat of its controller's next turn ends or, with none, that turn."""

    def ends(self, game: Game, effect: Lasting, moment: Moment) -> bool:
        over = moment is Moment.COMBAT_ENDS or moment is Moment.CLEANUP
        return over and game.turn.number > effect.turn and game.turn.active == effect.ctx.controller

    def text(self) -> str:
        return "until end of combat on your next turn"
