"""Excess damage (120.4a)."""

from __future__ import annotations

from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.excess_and_healing import SpillDamage
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Trigger
from apnap.engine.phrases.event_patterns import On, Per
from apnap.engine.rules.damage import ByExcess
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import HOLE


@rule("sentences", "<sentences> excess damage is dealt to that creature 's controller instead .")
def spill(earlier: Sentences) -> Sentences | None:
    return amend_last(earlier, DealDamage, lambda old: SpillDamage(old.source, old.to, old.amount))


@rule("happening", "is dealt excess [<Manner:combat|noncombat>] damage")
def dealt_excess(manner: Manner | None) -> Trigger:
    return ByExcess(On(EventKind.DAMAGE, HOLE, manner=manner, once_per=Per.SUBJECT))
