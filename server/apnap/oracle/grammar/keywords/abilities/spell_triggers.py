"""Keywords that trigger when their controller casts a spell: extort, prowess and increment."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.model.abilities import Costs, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.mana_cost import mana_cost
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.amounts import ONE, Recalled, StatOf
from apnap.engine.phrases.conditions import Both, Compare, Either, Is
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.filters import Non, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import SUBJECT
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, plain_keyword, pump

_DRAIN = sequence(LoseLife(OPPONENTS, ONE), GainLife(YOU, Recalled(Verb.LIFE_LOST)))
_EXTORT = Attempt(Pay(Costs(mana_cost("{W/B}"))), then=_DRAIN)
plain_keyword("extort", Triggered(On(EventKind.CAST, player=YOU), _EXTORT))  # 702.101a


# Casting spells

_NONCREATURE = All(all_of(IsA(Sort.SPELL), Non(IS_CREATURE)), STACK)
plain_keyword("prowess", Triggered(On(EventKind.CAST, _NONCREATURE, player=YOU), pump(THIS, ONE)))

_OUTSPENT = [
    Compare(ManaSpent(SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
    for stat in (Stat.POWER, Stat.TOUGHNESS)
]
_CAN_GROW = Both((Is(THIS, IS_CREATURE), Either(tuple(_OUTSPENT))))
plain_keyword("increment", Triggered(On(EventKind.CAST, player=YOU), GROW, _CAN_GROW))  # 702.191a
