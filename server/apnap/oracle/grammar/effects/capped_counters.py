"""Counters that an ability adds only as far as a limit."""

from __future__ import annotations

from apnap.engine.mechanics.one_shot.capped_counters import TopUp
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.oracle.parsing.parser import rule


@rule(
    "sentence",
    "put up to <figure> <counter> counters on <this> . this ability can't cause the total number"
    " of <counter> counters on <this> to be greater than <number> .",
)
def top_up(
    amount: Amount, kind: str, this: Selector, again: str, same: Selector, limit: int
) -> Effect | None:
    return TopUp(kind, amount, limit) if kind == again else None
