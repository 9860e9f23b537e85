"""Counts of what is alike or attached, of leads over you, and of what players have done."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Condition, Effect, Filter
from apnap.engine.model.terms import HAND
from apnap.engine.phrases.amounts import CountOf, Gap, Plus
from apnap.engine.phrases.characteristics import Aspect, MostAlike
from apnap.engine.phrases.conditions import Compare, at_least
from apnap.engine.phrases.filters import ControlledBy, Other, OwnedBy, all_of
from apnap.engine.phrases.players import HighestOf
from apnap.engine.phrases.qualities import HasSubtype
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, YOU, Actor, All, Those
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.phrases.conditions import Stock
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.phrases.this_turn import damage_total, had_enter
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.trees import rewrite

rule("term", "the greatest number of <many> that have a <aspect> in common")(
    lambda noun, aspect: noun.group() and MostAlike(aspect, noun.group())
)


@rule("control", "<comparison> <many> with the same name")
def same_name(test: tuple[Comparison, Amount], noun: Noun) -> Condition | None:
    group = noun.having(ControlledBy(ACTOR)).group()
    return Compare(MostAlike(Aspect.NAME, group), *test) if group else None


@rule("trait", "is enchanted by <comparison> Aura(s)")
def enchanted_by(test: tuple[Comparison, Amount]) -> Filter:
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(Tested())))
    return SuchThat(Compare(CountOf(auras), *test))


@rule("standing", "(have|has) at least <figure> more <having more> than you")
def leads_by(margin: Amount, amount: Amount) -> Condition:
    return at_least(amount, Plus(rewrite(amount, Actor, lambda _: YOU), margin))


@rule("standing", "control(s) at least <figure> more <many> than you")
def controls_more_by(margin: Amount, noun: Noun) -> Condition | None:
    group = noun.having(ControlledBy(ACTOR)).group()
    return leads_by(margin, CountOf(group)) if group else None


@rule("standing", "had <stock> enter the battlefield under their control <turn>")
def they_had_enter(stock: Stock, last: bool) -> Condition | None:
    """What "another" is other than would be unclear."""
    return None if Other() in stock[0].traits else had_enter(stock, ACTOR, last)


rule("standing", "(was|were|has been) dealt <comparison> damage this turn")(
    lambda test: Compare(damage_total(ACTOR), *test)
)


@rule(
    "statement",
    "each player discards their hand , then draws cards equal to the greatest number of cards a"
    " player discarded this way",
)
def all_draw_the_most() -> Effect:
    """Everyone discards before anyone draws."""
    own = CountOf(Those(ThisWay(Verb.DISCARDED), OwnedBy(ACTOR)))
    return sequence(Discard(EVERYONE, cards_in(HAND)), Draw(EVERYONE, HighestOf(EVERYONE, own)))


@rule("standing", "control(s) the most <many>")
def controls_the_most(noun: Noun) -> Condition | None:
    """Or is tied for it."""
    group = noun.having(ControlledBy(ACTOR)).group()
    return at_least(CountOf(group), HighestOf(EVERYONE, CountOf(group))) if group else None


rule("term", "the difference between <term> and <term>")(Gap)
