"""Sentences and conditions about what an earlier instruction did: "this way", "who can't"."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Surrender
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OpenOffer
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter, Selector
from apnap.engine.phrases.amounts import ONE, CountOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, IsOneOf, Not
from apnap.engine.phrases.filters import AllOf, ControlledBy, all_of
from apnap.engine.phrases.players import PlayersWho
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, Those
from apnap.oracle.grammar.phrases.conditions import Stock
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import with_subject
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.grammar.sentences.repetition import that_often
from apnap.oracle.parsing.parser import rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.outcomes import SPENDING
from apnap.oracle.resolving.pronouns import It, ThatMuch, ThatPlayer, ThisWay, WhereX
from apnap.oracle.trees import contains, rewrite

# "This way"


def _gave_up(verb: Verb, what: Filter) -> Condition:
    """Off the battlefield, a card's owner stands for its controller (108.4a)."""
    return Exists(Those(ThisWay(verb), all_of(what, ControlledBy(ACTOR))))


@rule("standing", "<Verb:discarded|sacrificed|milled> (a|an) <one> this way")
def did_this_way(verb: Verb, noun: Noun) -> Condition:
    return _gave_up(verb, noun.what())


@rule("sentences", "<sentences> for each <player kind> who can't , <effect> .")
def for_each_unable(earlier: Sentences, kind: Selector, effect: Effect) -> Sentences | None:
    last = earlier[-1]
    if not isinstance(last, Surrender) or last.who != kind:
        return None
    if not isinstance(last.what, (Some, Target)) or last.what.most != ONE:
        return None
    verb = last.outcome()
    assert verb is not None
    unable = PlayersWho(kind, Not(_gave_up(verb, AllOf(()))))
    repeated = that_often(CountOf(unable), effect)
    return (*earlier, repeated) if repeated else None


rule("standing", "(didn't|don't|doesn't) <done> (a|an) <one> this way")(
    lambda verb, noun: Not(_gave_up(verb, noun.what())) if verb in SPENDING else None
)
rule("clause", "(a|an) <done this way> <predicates>")(with_subject)

rule("just done", "you <done> <stock> this way")(lambda verb, stock: (verb, stock))
rule("just done", "<stock> (is|are) <done> this way")(lambda stock, verb: (verb, stock))


@rule(
    "sentences",
    "<sentences> when <just done> , (<effect> [, where X is <amount>] .|<modal>)",
    preference=Preference.OWN_RULE,
)
def when_done_this_way(
    earlier: Sentences,
    done: tuple[Verb, Stock],
    effect: Effect | None,
    x: Amount | None,
    modal: Effect | None,
) -> Sentences | None:
    """Rule 603.12a: "a card" triggers it for each card, and "one or more cards" once."""
    verb, (noun, test) = done
    body = WhereX(effect, x) if effect and x else effect or modal
    if body is None or test is not None or contains(earlier[-1], Delay):
        return None
    those = Those(ThisWay(verb), noun.what())
    body = rewrite(body, It, lambda it: those if it.noun == IsA(Sort.CARD) else it)
    body = rewrite(body, ThatMuch, lambda n: CountOf(those) if noun.plural and not n.verb else n)
    ability = Reflexive(Triggered(WhenDone(), body))
    return (
        *earlier,
        If(Exists(those), ability) if noun.plural else Repeat(CountOf(those), ability),
    )


@rule("sentences", "<sentences> if a player is dealt damage this way , <statement> .")
def if_a_player_is_damaged(earlier: Sentences, effect: Effect) -> Sentences:
    """ "They" are whoever was dealt it, who may not be whom it was meant for (614.9)."""
    damaged = PlayersWho(EVERYONE, IsOneOf(ACTOR, ThisWay(Verb.DAMAGED)))
    return (*earlier, If(Exists(damaged), rewrite(effect, ThatPlayer, lambda _: damaged)))


@rule("sentences", "<sentences> for each <player kind> who does , <effect> .")
def for_each_taker(earlier: Sentences, kind: Selector, effect: Effect) -> Sentences | None:
    offer = earlier[-1]
    if type(offer) is not Attempt or offer.who != kind or offer.then or offer.otherwise:
        return None
    if contains(effect, Target, ThatPlayer):
        return None
    return (*earlier[:-1], OpenOffer(offer.effect, kind, then=effect))
