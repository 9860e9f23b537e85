"""When an ability triggers and what it depends on, as words that a bot can test."""

from __future__ import annotations

from typing import Final

from msgspec.structs import replace

from apnap.engine.model.kinds import Amount, Condition, Selector, Trigger
from apnap.engine.model.node import alike
from apnap.engine.model.terms import BATTLEFIELD, GRAVEYARD, STEP_NAMES
from apnap.engine.phrases.amounts import CountOf, Num, StatOf
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On
from apnap.engine.phrases.how_cast import CastWith
from apnap.engine.phrases.narrowed_events import Narrowed
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import THIS, All, Everyone
from apnap.engine.phrases.stats import Comparison, HasStat
from apnap.engine.views.descriptions import UNKNOWN, describe, side, words_for
from apnap_protocol.views import Cue, Proviso

UNTOLD: Final = Proviso("other")


def cues(trigger: Trigger) -> list[Cue]:
    if isinstance(trigger, EitherEvent):
        return [cue for part in trigger.parts for cue in cues(part)]
    if isinstance(trigger, Narrowed):
        return [replace(cue, maybe=True) for cue in cues(trigger.pattern)]
    if isinstance(trigger, AtStep):
        return [Cue(STEP_NAMES[trigger.step], by=_by(trigger.who))]
    if isinstance(trigger, Moves):
        event = "enters" if trigger.to == BATTLEFIELD else "move"
        if trigger.origin == BATTLEFIELD:
            event = "dies" if trigger.to == GRAVEYARD else "leaves"
        return [_cue(event, trigger.what, trigger.player)]
    if isinstance(trigger, On):
        subject = trigger.source if alike(trigger.source, THIS) else trigger.subject
        return [_cue(trigger.kind.value, subject, trigger.player)]
    return [Cue(kind.value, maybe=True) for kind in trigger.kinds()]


def _cue(event: str, subject: Selector | None, player: Selector | None) -> Cue:
    own = alike(subject, THIS)
    fits = () if subject is None or own else tuple(describe(subject))
    return Cue(event, own, fits, _by(player))


def _by(player: Selector | None) -> str:
    return "" if player is None or isinstance(player, Everyone) else side(player)


def provisos(condition: Condition, *, holds: bool = True) -> tuple[Proviso, ...]:
    """What must all be so for the condition to hold, or else to fail."""
    if isinstance(condition, Not):
        return provisos(condition.part, holds=not holds)
    if isinstance(condition, Both) and holds:
        return tuple([one for part in condition.parts for one in provisos(part)])
    found = _proviso(condition)
    return (found if holds else replace(found, unless=not found.unless),)


def _proviso(condition: Condition) -> Proviso:
    if isinstance(condition, Exists):
        return _counting("count", condition.what, Comparison.AT_LEAST, 1)
    if isinstance(condition, Is):
        if isinstance(condition.fits, CastWith):
            return Proviso("cast", detail=condition.fits.fact.value)
        if isinstance(condition.what, (Target, Targeted)):
            return Proviso("target", tuple(words_for(condition.fits)))
    if isinstance(condition, Compare):
        return _comparing(condition.left, condition.comparison, condition.right)
    return UNTOLD


def _comparing(left: Amount, comparison: Comparison, right: Amount) -> Proviso:
    if isinstance(left, StatOf) and isinstance(left.what, (Target, Targeted)):
        return Proviso("target", tuple(words_for(HasStat(left.stat, comparison, right))))
    if isinstance(left, CountOf) and isinstance(right, Num):
        return _counting("count", left.what, comparison, right.number)
    if isinstance(left, Variety) and left.aspect is Aspect.CARD_TYPE and isinstance(right, Num):
        return _counting("types", left.among, comparison, right.number)
    return UNTOLD


def _counting(on: str, group: Selector, comparison: Comparison, number: int) -> Proviso:
    fits = tuple(describe(group))
    unsure = not isinstance(group, All) or any(UNKNOWN in words for words in fits)
    if unsure or (comparison is Comparison.EXACTLY and number):
        return UNTOLD
    strict = comparison not in (Comparison.AT_LEAST, Comparison.LESS_THAN)
    fewer = comparison not in (Comparison.AT_LEAST, Comparison.GREATER_THAN)
    return Proviso(on, fits, number + int(strict), unless=fewer)
