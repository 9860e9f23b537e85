"""How long an effect lasts."""

from apnap.engine.model.terms import BATTLEFIELD
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, ThisCombat, UntilNext
from apnap.engine.phrases.selectors import THIS, Within
from apnap.oracle.parsing.parser import phrases, rule

phrases(
    "duration",
    {
        "until end of turn|this turn": THIS_TURN,
        "until end of combat|this combat": ThisCombat(),
        "until your next turn": UntilNext(),
        "until the end of your next turn": UntilNext(through=True),
    },
)
rule("duration", "for as long as <condition>")(AsLongAs)
rule("duration", "until <this> leaves the battlefield")(
    lambda this: AsLongAs(Exists(Within(THIS, BATTLEFIELD)))
)
