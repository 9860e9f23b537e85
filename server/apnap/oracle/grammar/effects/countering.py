"""Countering spells and abilities (701.6)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Effect, Filter
from apnap.engine.model.terms import BATTLEFIELD, EXILE, HAND, LIBRARY
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.selectors import Those, Within
from apnap.engine.phrases.stack import SourceOf
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.resolving.pronouns import It, ThisWay
from apnap.oracle.trees import rewrite

act("counter <object>")(Counter)
phrases(
    "countered to",
    {
        "exile it": (EXILE, 0),
        "put it (into its owner's|into that player's) hand": (HAND, 0),
        "put it on top of its owner's library": (LIBRARY, 0),
        "put it on the bottom of its owner's library": (LIBRARY, -1),
    },
)


@rule(
    "sentences",
    "<sentences> if (that|the) spell is countered this way , <countered to> instead of "
    "[putting it] into (its owner's|that player's) graveyard .",
)
def countered_elsewhere(earlier: Sentences, place: tuple[int, int]) -> Sentences | None:
    return amend_last(earlier, Counter, lambda counter: Counter(counter.what, *place))


rule("countered source", "(a|an) <one> 's ability")(Noun.what)


@rule("sentences", "<sentences> if <countered source> is countered this way , <statement> .")
def about_its_source(earlier: Sentences, fits: Filter, effect: Effect) -> Sentences | None:
    """ "That permanent" is the ability's source, if that is still on the battlefield."""
    source = Those(Within(SourceOf(ThisWay(Verb.COUNTERED)), BATTLEFIELD), fits)
    about_it = rewrite(effect, It, lambda it: source if it.noun else it)
    return (*earlier, If(Exists(source), about_it)) if about_it != effect else None
