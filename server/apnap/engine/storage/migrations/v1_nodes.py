"""Nodes of version 1, in which closed sets were spelt out as text."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.instructions.modal import Period
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement
from apnap.engine.mechanics.spells.chosen_costs import Worth
from apnap.engine.model.card import Layout
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import UNTAP
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.event_patterns import Per
from apnap.engine.phrases.filters import Comparison, Sort, Stat, State
from apnap.engine.phrases.relations import Bearing, CombatRelation
from apnap.engine.phrases.selectors import Fixed
from apnap.engine.turn.steps import Skipped

Fields = dict[str, Any]
Row = tuple[str, Fields]

_TERMS: Final[dict[tuple[str, str], Callable[[str], object]]] = {
    ("Alike", "aspect"): Aspect,
    ("Card", "layout"): Layout,
    ("Carrying", "word"): Bearing,
    ("Compare", "comparison"): Comparison,
    ("CounterCount", "comparison"): Comparison,
    ("Extreme", "stat"): Stat,
    ("HasStat", "comparison"): Comparison,
    ("HasStat", "stat"): Stat,
    ("InCombatWith", "relation"): CombatRelation,
    ("IsA", "sort"): Sort,
    ("Modal", "once"): Period,
    ("On", "once_per"): Per,
    ("OwnStats", "comparison"): Comparison,
    ("OwnStats", "other"): Stat,
    ("OwnStats", "stat"): Stat,
    ("Parity", "stat"): Stat,
    ("Put", "order"): Arrangement,
    ("Ruled", "name"): RuleKey,
    ("Ruling", "name"): RuleKey,
    ("Shares", "aspect"): Aspect,
    ("SkipNext", "what"): Skipped,
    ("StatOf", "stat"): Stat,
    ("Status", "word"): State,
    ("Totalling", "stat"): Stat,
    ("UseObjects", "verb"): Spending,
    ("UseSome", "verb"): Spending,
    ("UseSome", "worth"): Worth,
    ("UseTotal", "stat"): Stat,
    ("UseTotal", "verb"): Spending,
    ("Variety", "aspect"): Aspect,
}
"""The fields that keep their names, and only have their text read."""


def _ruling(old: Fields) -> Row:
    if old["name"].startswith("can't get "):
        return "CantGetCounters", {"kind": " ".join(old["name"].split()[2:-1])}
    return "Ruling", old


def _through_turn(old: Fields) -> Row:
    return "UntilNext", {"who": Fixed((old["turn"].seat,)), "through": True}


_RESHAPED: Final[dict[str, Callable[[Fields], Row]]] = {
    "Ruling": _ruling,
    "ThroughTurn": _through_turn,
    "ThroughUntap": lambda old: ("UntilNext", {"who": None, "step": UNTAP, "through": True} | old),
    "UntilYourStep": lambda old: ("UntilNext", old),
    "UntilYourTurn": lambda old: ("UntilNext", old),
}
"""The classes that were merged, or whose fields changed."""


def upgraded_node(name: str, fields: Fields) -> Row:
    """A row as version 2 has it. The nodes among its `fields` have been built already."""
    if name in _RESHAPED:
        name, fields = _RESHAPED[name](fields)
    for field, value in fields.items():
        if (name, field) in _TERMS:
            fields[field] = _TERMS[name, field](value)
    return name, fields
