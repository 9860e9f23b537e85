"""Instructions that are repeated, or chosen between."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.options import OneWay
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import YOU
from apnap.oracle.grammar.sentences.clauses import act, by
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatPlayer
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
