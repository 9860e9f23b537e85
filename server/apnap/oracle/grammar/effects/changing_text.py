"""Text-changing effects (612)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.instructions.choices import WordSort
from apnap.engine.model.kinds import Duration, Effect, Selector
from apnap.oracle.parsing.parser import phrases, rule

phrases(
    "replaced word",
    {
        "one color word with another": ChangeText((WordSort.COLOR,)),
        "one basic land type with another": ChangeText((WordSort.BASIC_LAND_TYPE,)),
        "one color word with another or one basic land type with another": ChangeText(
            (WordSort.COLOR, WordSort.BASIC_LAND_TYPE)
        ),
    },
)


@rule(
    "clause",
    "change the text of <target> by replacing all instances of <replaced word> [<duration>]",
)
def change_text(what: Selector, change: ChangeText, lasts: Duration | None) -> Effect:
    return Apply(what, (change,), lasts)
