"""The little that a bot needs to tell whether a priority is worth a whole view."""

from __future__ import annotations

from apnap.engine.model.game import Game
from apnap.engine.model.terms import STEP_NAMES


def glance_at(game: Game, seat: int) -> tuple[str, bool, str]:
    """The fields of the SDK's `Glance`, which are all public."""
    turn, kind = game.turn, ""
    if game.stack:
        top = game.stack[-1]
        threat = top.ability is None or (top.ctx is not None and bool(top.ctx.all_targets()))
        kind = "mine" if top.controller == seat else "threat" if threat else "other"
    return STEP_NAMES[turn.step] if turn.number else "mulligan", turn.active == seat, kind
