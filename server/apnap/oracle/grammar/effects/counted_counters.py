"""Removing the counters that a condition has just counted: "remove those counters"."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.model.kinds import Condition, Effect
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import RemoveThoseCounters
from apnap.oracle.trees import contains, find, rewrite

act("remove (those counters|them|all of them)")(RemoveThoseCounters)


@rule("statement", "if <condition> , <statement>")
def if_counted(condition: Condition, effect: Effect) -> Effect | None:
    counted = [(one.what, one.kind) for one in find(condition, CountersOn)]
    if isinstance(condition, Is) and isinstance(condition.fits, HasCounter):
        counted = [(condition.what, condition.fits.kind)]
    if len(counted) != 1 or not contains(effect, RemoveThoseCounters):
        return None
    removal = TakeCounters(*counted[0], None)
    return If(condition, rewrite(effect, RemoveThoseCounters, lambda _: removal))
