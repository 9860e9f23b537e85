"""Instructions that are repeated, or chosen between."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Repeat
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.phrases.amounts import ONE, Num
from apnap.engine.phrases.characteristics import Aspect, SomeAlike, Variety
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import YOU, Those
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act, by
from apnap.oracle.grammar.sentences.instructions import Sentences
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatMuch, ThatPlayer, ThisWay
from apnap.oracle.resolving.scaling import all_scaled
from apnap.oracle.trees import contains

rule("each of", "<every>")(lambda noun: noun.group())
alias("each of", "<done this way>", "of <pronoun>", "<player kind>")


@rule("statement", "for each <each of> , <statement>", placed=True)
def for_each(at: int, group: Selector, effect: Effect) -> Effect | None:
    if contains(effect, Target) or not contains(effect, It, ThatPlayer):
        return None
    return ForEach((Memory.EACH, at), group, effect)


@rule("statement", "for each <per> , <effect>", preference=Preference.GENERAL_WORDING)
def that_often(per: Amount, effect: Effect) -> Effect | None:
    if contains(effect, Target, It, ThatPlayer):
        return None
    if isinstance(per, Variety) and contains(effect, HasChosen):
        return None  # "that type" is each in turn, and none was chosen
    return all_scaled(effect, per) or Repeat(per, effect)


phrases("how often", {"twice": Num(2)})
alias("how often", "<figure> times")
act("<act> <how often>", preference=Preference.TRAILING)(
    lambda effect, often: Repeat(often, effect)
)

listing("acts or", "act", "or")
listing("does or", "does", "or")


def one_way(ways: tuple[Effect, ...]) -> Effect | None:
    """A choice made on resolution (608.2d), which is too late for targets."""
    return None if any(contains(way, Target) for way in ways) else OneWay(ways)


rule("acts", "<acts or>", preference=Preference.OUTER_LIST)(one_way)
rule("does acts", "<does or>", preference=Preference.OUTER_LIST)(one_way)
rule("clause", "<acts or>", preference=Preference.BARE_ALTERNATIVES)(
    lambda ways: (one := one_way(ways)) and by(YOU, one)
)


# "This process" is all that comes before: see `resolving.abilities`.
act("repeat this process")(Again)
rule("clause", "repeat this process once")(lambda: Again(ONE))
rule("clause", "repeat this process <figure> more times")(Again)
phrases("clause", {"you may repeat this process any number of times": Again(optional=True)})
rule("instructions", "repeat the following process <how often> . <instructions>")(Repeat)


@rule(
    "sentences",
    "<sentences> repeat this process until no one <:puts a card onto the battlefield|pays life> .",
)
def until_no_one(earlier: Sentences, deed: str) -> Sentences:
    verb = Verb.PAID if deed == "pays life" else Verb.PUT
    return (*earlier, If(at_least(ThatMuch(verb)), Again()))


@rule("fact", "two [or more] <many> that share a <aspect> were <done> this way")
def two_alike(noun: Noun, aspect: Aspect, verb: Verb) -> Condition:
    return SomeAlike(Those(ThisWay(verb), noun.what()), aspect)
