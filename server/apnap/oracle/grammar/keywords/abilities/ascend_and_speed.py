"""Ascend (702.131), start your engines! (702.179), max speed (702.178) and ∞ (702.186)."""

from __future__ import annotations

from apnap.engine.casting.extras import OnResolving
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.game.designations import Accelerate, Ascend
from apnap.engine.model.abilities import Activated, Keyword, Static, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Condition
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.phrases.conditions import Both, Is, Not, TurnOf
from apnap.engine.phrases.event_patterns import On, Per, enters
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated, Noted
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All
from apnap.engine.rules.designations import StartsEngines
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import keyword
from apnap.oracle.grammar.phrases.conditions import has_standing
from apnap.oracle.parsing.parser import phrases, rule

# Ascend (702.131) and speed (702.178, 702.179)

_ASCEND = keyword(
    "ascend",
    Static(YOU, (Ruling(RuleKey.ASCEND),)),
    Triggered(enters(All(ControlledBy(YOU))), Ascend(YOU), immediate=True),
    OnResolving(Ascend(YOU), first=True),  # 702.131a
)
phrases("keyword", {"ascend": _ASCEND})
phrases("standing", {"(have|has) the city's blessing": has_standing(Designation.BLESSED)})

_MAX_SPEED = has_standing(Designation.SPEED, YOU, 4)
_HURT = While(On(EventKind.LOSE_LIFE, player=OPPONENTS, once_per=Per.ALL), TurnOf(YOU))
_FASTER = Triggered(_HURT, Accelerate(YOU), Not(_MAX_SPEED), per_turn=1)
_ENGINES = keyword("start your engines!", Static(YOU, (StartsEngines(_FASTER),)))
phrases("keyword", {"start your engines!": _ENGINES})
phrases("standing", {"(have|has) max speed": has_standing(Designation.SPEED, level=4)})
phrases(
    "standing", {"(don't|doesn't) have max speed": Not(has_standing(Designation.SPEED, level=4))}
)
rule("term", "<whose> speed")(lambda who: None if who.is_group() else Noted(Designation.SPEED, who))


def only_while(ability: Ability, condition: Condition) -> Ability | None:
    """The ability under a condition, or None if it is of a kind that can have none."""
    if isinstance(ability, Triggered):
        return changed(ability, trigger=While(ability.trigger, condition))
    if isinstance(ability, Activated):
        own = ability.activation.condition
        return ability.instructed(condition=Both((condition, own)) if own else condition)
    if isinstance(ability, Static):
        both = Both((condition, ability.condition)) if ability.condition else condition
        return changed(ability, condition=both)
    return Static(THIS, (Grant((ability,)),), condition) if isinstance(ability, Keyword) else None


@rule("ability", "max speed — <line>")
def max_speed(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    limited = [only_while(ability, _MAX_SPEED) for ability in abilities]
    return tuple([ability for ability in limited if ability]) if all(limited) else None


@rule("ability", "∞ — <line>")
def harnessed(abilities: tuple[Ability, ...]) -> tuple[Ability, ...] | None:
    limited = [
        only_while(ability, Is(THIS, Designated(Designation.HARNESSED))) for ability in abilities
    ]
    return tuple([ability for ability in limited if ability]) if all(limited) else None
