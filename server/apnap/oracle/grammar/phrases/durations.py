"""How long an effect lasts."""

from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.model.terms import BATTLEFIELD, EXILE
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, ThisCombat, UntilMove, UntilNext
from apnap.engine.phrases.event_patterns import Moves
from apnap.engine.phrases.filters import Among
from apnap.engine.phrases.selectors import THIS, All, Within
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


rule("duration", "until you exile another card with <this>")(
    lambda _: UntilMove(Moves(All(Among(ExiledWith()), EXILE), to=EXILE))
)
