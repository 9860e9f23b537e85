"""When a trigger applies: during a turn or step, in a state (603.8), or as a step begins."""

from __future__ import annotations

from apnap.engine.model.kinds import Condition, Trigger
from apnap.engine.model.terms import (
    BEGIN_COMBAT,
    CLEANUP,
    DECLARE_ATTACKERS,
    DRAW,
    END,
    END_COMBAT,
    MAIN1,
    MAIN2,
    UPKEEP,
)
from apnap.engine.phrases.conditions import During, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, WhenState
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.selectors import EVERYONE, YOU
from apnap.oracle.grammar.events.patterns import either
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.trees import contains

# Circumstances

rule("occasion", "<event> during <whose> turn(s)")(lambda event, who: While(event, TurnOf(who)))
rule("occasion", "<event> while <condition>")(While)
alias("occasion", "<event>")
listing("occasions", "occasion", "or")


@rule("state", "<condition>")
def state(condition: Condition) -> Trigger | None:
    """Rule 603.8. What happened earlier in the turn is no state."""
    return None if contains(condition, Trigger) else WhenState(condition)


# Steps

phrases(
    "step",
    {
        "upkeep(s)": UPKEEP,
        "draw step(s)": DRAW,
        "(first|precombat) main phase(s)": MAIN1,
        "second main phase(s)": MAIN2,
        "end step(s)": END,
        "cleanup step": CLEANUP,
        "combat": BEGIN_COMBAT,
    },
)
rule("moment", "the beginning of (each|the) <step>")(lambda step: AtStep(step, EVERYONE))
rule("moment", "the beginning of <whose> <step>")(lambda who, step: AtStep(step, who))
rule("moment", "the beginning of each of your <step>")(lambda step: AtStep(step, YOU))
rule("moment", "the beginning of (each of your|your) postcombat main phase(s)")(
    lambda: AtStep(MAIN2, YOU, postcombat=True)
)
rule("moment", "the beginning of the <step> of <player>")(AtStep)
rule("moment", "the beginning of combat on <whose> turn")(lambda who: AtStep(BEGIN_COMBAT, who))
phrases("moment", {"[the] end of combat": AtStep(END_COMBAT, EVERYONE)})
phrases("moment", {"end of combat on your turn": AtStep(END_COMBAT, YOU)})
phrases(
    "part of turn",
    {
        "combat": During(tuple(range(BEGIN_COMBAT, END_COMBAT + 1))),
        "the declare attackers step": During((DECLARE_ATTACKERS,)),
    },
)
rule("occasion", "<event> during <part of turn>")(While)
rule("occasion", "<event> during your main phase")(
    lambda event: While(While(event, TurnOf(YOU)), During((MAIN1, MAIN2)))
)
_MAIN_PHASES = either(AtStep(MAIN1, YOU), AtStep(MAIN2, YOU, postcombat=True))
phrases("moment", {"the beginning of each of your main phases": _MAIN_PHASES})
