"""Choosing an opponent in secret, and the cost of revealing who it was."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.secrets import ChooseSecretly, RevealSecret
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases

act("secretly choose an opponent")(lambda: ChooseSecretly())
phrases("cost act", {"reveal the player you chose": paying(RevealSecret(ChooseSecretly()))})
