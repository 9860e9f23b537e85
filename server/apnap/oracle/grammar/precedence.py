"""What came before what this turn: "the first instant spell you've cast", "before it"."""

from __future__ import annotations

from apnap.engine.model.kinds import Amount, Condition, Filter, Selector
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.filters import Among, Non, Other, all_of
from apnap.engine.phrases.selectors import THIS, Union
from apnap.engine.phrases.this_turn import (
    Activations,
    CastBefore,
    DeclaredAttack,
    NotThisSpell,
    NthCast,
)
from apnap.oracle.grammar.nouns import Noun, any_of
from apnap.oracle.grammar.qualifiers import Comparison
from apnap.oracle.parser import alias, listing, rule


@rule("per", "<every> you 've cast before <pronoun> this turn")
def cast_before(noun: Noun, spell: Selector) -> Amount | None:
    traits = [trait for trait in noun.traits if trait != Other()]
    what = all_of(any_of(*noun.kinds), *traits)
    return CastBefore(what, spell) if noun.zone == STACK else None


@rule("nth spell", "the <ordinal> <one>")
def nth_spell(place: int, noun: Noun) -> Filter | None:
    traits = [NotThisSpell() if trait == Non(Among(THIS)) else trait for trait in noun.traits]
    return NthCast(place, all_of(any_of(*noun.kinds), *traits)) if noun.zone == STACK else None


listing("nth spells", "nth spell", "or")
alias("trait", "(is|'s) <nth spell> you ['ve] cast this turn")
rule("trait", "(is|'s) <nth spells> you ['ve] cast this turn")(lambda parts: any_of(*parts))


@rule("fact", "this ability has been activated <comparison> times this turn")
def activated(test: Comparison) -> Condition:
    return Compare(Activations(), *test)


@rule("fact", "<player> attacked <any player> and/or <any object>")
def attacked(who: Selector, player: Selector, permanent: Selector) -> Condition:
    return DeclaredAttack(who, Union((player, permanent)))
