"""Phasing (702.26)."""

from __future__ import annotations

from apnap.engine.mechanics.keywords.phasing import PhaseOut, PhaseOutUntilLeaves
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.event_patterns import On
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import HOLE

phrases("keyword", {"phasing": Keyword("phasing")})
phrases("predicate", {"phase(s) out": PhaseOut(HOLE)})
rule("predicate", "phase(s) out until <this> leaves the battlefield")(
    lambda _: PhaseOutUntilLeaves(HOLE)
)
rule("happening", "phases in")(lambda: On(EventKind.PHASE_IN, HOLE))


rule("happening", "phase(s) out")(lambda: On(EventKind.PHASE_OUT, HOLE))
phrases("mod", {"can't phase out": (Ruling(RuleKey.CANT_PHASE_OUT),)})
