"""Entries for cards under X."""

from __future__ import annotations

from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import PLANESWALKER
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import THIS, All
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.entries import written


@written("Xantcha, Sleeper Agent", "f20c62ddf4da")
def xantcha_sleeper_agent() -> Ability:
    home = Union((OwnerOf(THIS), All(all_of(HasType(PLANESWALKER), ControlledBy(OwnerOf(THIS))))))
    return own(Ruling(RuleKey.MUST_ATTACK), Ruling(RuleKey.CANT_ATTACK, home))
