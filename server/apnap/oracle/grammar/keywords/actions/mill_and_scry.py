"""Milling, scrying and exploring as events: what triggers on them, and what replaces them."""

from __future__ import annotations

from apnap.engine.mechanics.replacement.instead import Adjust
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import LIBRARY
from apnap.engine.phrases.amounts import Num, Recalled
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.selectors import YOU
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.turn_events import ForEachPlayer
from apnap.oracle.grammar.sentences.verbs import given
from apnap.oracle.grammar.statics.replacements import Offer, offer
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import HOLE


@rule("deed", "mill(s) (<any object>|<any objects>)")
def mills(one: Selector | None, several: Selector | None) -> Trigger:
    milled = Moves(given(one, several), LIBRARY, verb=Verb.MILLED, player=HOLE, batch=bool(several))
    return ForEachPlayer(milled) if several else milled


phrases(
    "qualifier",
    {
        "that (was|were) milled this turn": Did(Moves(Tested(), LIBRARY, verb=Verb.MILLED)),
        "you 've surveilled this turn": Did(
            Moves(Tested(), LIBRARY, verb=Verb.SURVEILLED, player=YOU)
        ),
    },
)
phrases("term", {"the number of cards looked at while scrying this way": Recalled(Memory.AMOUNT)})
rule("would", "<any object> would explore")(lambda what: On(EventKind.EXPLORE, what))


@offer(
    "if <any player> would mill one or more cards , (you|they) mill <scaled> cards instead",
    "if <any player> would mill one or more cards , (you|they) mill <scaled cards> instead",
)
def adjust_mill(who: Selector, change: tuple[int, Amount]) -> Offer:
    return (Adjust(On(EventKind.MILL, player=who), *change),), None


@offer("if you would scry a number of cards , scry <scaled cards> instead")
def adjust_scry(change: tuple[int, Amount]) -> Offer:
    return (Adjust(On(EventKind.SCRY, player=YOU), *change),), None


rule("scaled cards", "that many cards plus <number>")(lambda more: (1, Num(more)))
