"""Controlling another player (723)."""

from __future__ import annotations

from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.oracle.parsing.parser import rule

rule(
    "clause", "you (control|gain control of) <third player> during (their|that player 's) next turn"
)(ControlNextTurn)
