"""The keywords that counters can give (122.1b) and that stand for abilities of their own."""

from __future__ import annotations

from typing import Final

from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.counters import KEYWORD_COUNTERS
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import CREATURE, END_COMBAT
from apnap.engine.phrases.amounts import ONE, CountOf
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import ControlledBy, State, Status, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import SUBJECT
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison
from apnap.engine.rules.rule_changes import Ruling

_ROT: Final = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, THIS)))
DECAYED: Final = Keyword(
    "decayed",
    (Static(THIS, (Ruling(RuleKey.CANT_BLOCK),)), Triggered(On(EventKind.ATTACK, THIS), _ROT)),
)
"""Rule 702.147a."""

_ALONE: Final = While(
    On(EventKind.ATTACK, All(all_of(HasType(CREATURE), ControlledBy(YOU)))),
    Compare(CountOf(All(Status(State.ATTACKING))), Comparison.EXACTLY, ONE),
)
EXALTED: Final = Keyword(
    "exalted", (Triggered(_ALONE, Apply(SUBJECT, (Pump(ONE, ONE),), THIS_TURN)),)
)
"""Rule 702.83a."""


def declare_keyword_counters() -> None:
    """The layers apply these counters, but cannot import what the keywords are made of."""
    KEYWORD_COUNTERS.update({keyword.name: keyword for keyword in (DECAYED, EXALTED)})
