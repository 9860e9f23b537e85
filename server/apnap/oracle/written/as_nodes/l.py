"""Entries for cards under L."""

from __future__ import annotations

from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import CREATURE, LAND, STACK
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import OPPONENTS, All
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.written.entries import written


@written("Lavinia, Azorius Renegade", "21ae1660e104")
def lavinia_azorius_renegade() -> Ability:
    lands = CountOf(All(all_of(HasType(LAND), ControlledBy(Recall(Memory.RULED)))))
    dear = all_of(Non(HasType(CREATURE)), HasStat(Stat.MANA_VALUE, Comparison.GREATER_THAN, lands))
    return Static(
        OPPONENTS, (Ruling(RuleKey.CANT_CAST, All(all_of(IsA(Sort.SPELL), dear), STACK)),)
    )
