"""Numbers and words that players choose."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.polls import ANY_NUMBER, Answered, Poll
from apnap.engine.mechanics.instructions.remembering import ChooseNumber
from apnap.engine.phrases.selectors import EVERYONE, YOU
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import phrases, rule

act("choose a number")(lambda: ChooseNumber(ANY_NUMBER))
act("choose a number between <number> and <number>")(lambda least, most: ChooseNumber(most, least))
phrases("term", {"the chosen number": ChosenNumber()})

phrases(
    "statement",
    {"for each player , choose friend or foe": Poll(EVERYONE, ("friend", "foe"), chooser=YOU)},
)
rule("third player", "each <:friend|foe>")(Answered)
