"""Controlling another player (723)."""

from __future__ import annotations

from apnap.engine.mechanics.game.controlling_players import ControlNextTurn
from apnap.engine.model.node import changed
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.parsing.parser import rule

rule(
    "clause", "you (control|gain control of) <third player> during (their|that player 's) next turn"
)(ControlNextTurn)


@rule("sentences", "<sentences> after that turn , that player takes an extra turn .")
def then_extra(earlier: Sentences) -> Sentences | None:
    return amend_last(earlier, ControlNextTurn, lambda node: changed(node, then_extra=True))
