"""Phrases that name objects: a determiner with a noun, a pronoun, or the source itself."""

from __future__ import annotations

from dataclasses import replace

from apnap.engine.mechanics.continuous.abilities import Granter
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.model.node import walk
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    PLANESWALKER,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import Non, Other, State, Status
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Attached, Those, Within
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.phrases.nouns import Noun, Place, any_of, either_classed
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It, ThatPlayer, ThisWay
from apnap.oracle.trees import contains

Quantity = tuple[Amount, Amount | None]
"""The fewest and the most; None is any number."""
ANY_TARGET = Union((All(HasType(CREATURE | PLANESWALKER | BATTLE)), EVERYONE))  # 115.4

rule("quantity", "<figure>")(lambda count: (count, count))
rule("quantity", "up to <count>")(lambda count: (ZERO, count))
phrases(
    "quantity",
    {
        "any number of": (ZERO, None),
        "one or more": (ONE, None),
        "one or two": (ONE, Num(2)),
        "one , two , or three": (ONE, Num(3)),
    },
)

phrases("this", {"~|this (card|spell|permanent|token|emblem)": THIS})
rule("this", "this (<type>|<subtype>)")(lambda card_type, subtype: THIS)
rule("host", "<:enchanted|equipped|fortified> <sorts>")(
    lambda word, sort: Attached(f"{word} {sort.text()}")
)
alias("particular", "<this>", "<host>", "<pronoun>")

# Targets. Until `references` numbers them, a slot is a position in the text.


def _target(at: int, group: Selector | None, quantity: Quantity = (ONE, ONE)) -> Target | None:
    return Target(at, group, *quantity) if group is not None else None


@rule("target", "[<:another>] target <one>", placed=True)
def target(at: int, another: str | None, noun: Noun) -> Target | None:
    return _target(at, (noun.having(Other()) if another else noun).group())


@rule("target", "[each of] <quantity> [<:other>] target <noun>", placed=True)
def targets(at: int, quantity: Quantity, other: str | None, noun: Noun) -> Target | None:
    if noun.plural is not (quantity[1] != ONE):
        return None
    return _target(at, (noun.having(Other()) if other else noun).group(), quantity)


@rule("target", "a (second|third) target <one>", placed=True)
def further_target(at: int, noun: Noun) -> Target | None:
    return target(at, "another", noun)


@rule("mixed target", "any [<:other>] target", "<:another> target", placed=True)
def any_target(at: int, other: str | None) -> Target:
    """Whether "other" sets it apart from the source or an earlier target is settled later."""
    things = All(Noun((HasType(CREATURE | PLANESWALKER | BATTLE),), traits=(Other(),)).what())
    return Target(at, Union((things, EVERYONE)) if other else ANY_TARGET)


rule("mixed target", "[each of] <quantity> target(s)", placed=True)(
    lambda at, quantity: _target(at, ANY_TARGET, quantity)
)


@rule("mixed target", "target (<player kind> or <one>|<one> or <player kind>)", placed=True)
def player_or_object(
    at: int, first: Selector | None, one: Noun | None, other: Noun | None, last: Selector | None
) -> Target | None:
    noun, players = one or other, first or last
    group = noun.group() if noun is not None else None
    return Target(at, Union((group, players))) if group and players else None


# Groups, and choices from them

rule("group", "each <every>", "[all|each of] <many>")(lambda noun: noun.group())


@rule("some", "(a|an|<:another>) <one>")
def one_of_them(another: str | None, noun: Noun) -> Some | None:
    group = (noun.having(Other()) if another else noun).group()
    return Some(group) if group else None


@rule("some", "<quantity> <noun>")
def some_of_them(quantity: Quantity, noun: Noun) -> Some | None:
    group = noun.group()
    return Some(group, *quantity) if group and noun.plural is (quantity[1] != ONE) else None


rule("some", "<quantity> of <pronoun>")(lambda quantity, them: Some(them, *quantity))
rule("some", "<some> at random")(lambda s: Some(s.group, s.least, s.most, at_random=True))
alias("some", "<some> of (your|their) choice")


@rule("top", "the top (card|<count> cards) of <whose> (library|libraries)")
def top(count: Amount | None, who: Selector) -> Selector:
    return TopCards(who, count or ONE)


# Pronouns

_IN_COMBAT = (Status(State.ATTACKING), Status(State.BLOCKING))

rule("pronoun", "it", placed=True)(It)
rule("pronoun", "he|she|him|her", placed=True)(lambda at: It(at, personal=True))
rule("pronoun", "[each of] (them|they)", placed=True)(lambda at: It(at, True))


@rule("pronoun", "(that|the [<:chosen>]) <kind>", placed=True)
@rule("pronoun", "[each of] (those|the [<:chosen>]) <kind>", placed=True)
def that(at: int, chosen: str | None, noun: Noun) -> Selector | None:
    plain = not any(trait == Other() for trait in noun.traits)
    if any(trait in _IN_COMBAT for trait in noun.traits) and HasType(CREATURE) not in walk(
        noun.what()
    ):
        return None  # 506.3
    it = It(at, noun.plural, noun.what(), chosen=bool(chosen))
    return it if plain and noun.plural is not None else None


phrases(
    "done",
    {verb: Verb(verb) for verb in ("sacrificed", "discarded", "exiled", "destroyed", "revealed")}
    | {
        verb: Verb(verb)
        for verb in ("milled", "drawn", "created", "tapped", "untapped", "countered")
    }
    | {"dealt damage": Verb.DAMAGED, "returned": Verb.PUT},
)


@rule("pronoun", "(the|those) <Verb:sacrificed|discarded|exiled|revealed|milled> <kind>")
def the_done(verb: Verb, noun: Noun) -> Selector:
    done = ThisWay(verb, verb is Verb.EXILED, noun.plural is False)
    return Those(done, noun.what()) if contains(noun.what(), Non) else done


@rule("done this way", "<noun> [that (was|were)] <done> this way")
def done_this_way(noun: Noun, verb: Verb) -> Selector:
    done = ThisWay(verb) if noun.what() == IsA(Sort.CARD) else Those(ThisWay(verb), noun.what())
    return Within(done, noun.zone) if noun.zone in (GRAVEYARD, HAND, LIBRARY, EXILE) else done


alias("single", "<particular>", "<target>", "<group>", "<some>", "<top>")
alias("single", "[each|all|the] <done this way>")


@rule("single", "<particular> (from|in) <place>")
def within(what: Selector, place: Place) -> Selector | None:
    """A card is only ever in its owner's zones, so whose zone it is must go without saying."""
    if isinstance(what, It) and what.plural and what.noun and place.zone == HAND:
        return None  # "the cards in your hand" are all of them
    plain = place.owner in (YOU, EVERYONE) or (what != THIS and isinstance(place.owner, ThatPlayer))
    return Within(what, place.zone) if plain else None


rule("group", "[all] the <many>")(lambda noun: noun.group() if noun.zone == HAND else None)


listing("singles", "single", "and")
alias("object", "<single>")


@rule("object", "<singles> [each]", preference=Preference.LIST)
def together(parts: tuple[Selector, ...]) -> Selector:
    return Union(parts)


alias("one recipient", "<single>", "<player>", "<mixed target>")
listing("recipients", "one recipient", "and")
alias("recipient", "<one recipient>")
rule("recipient", "<recipients>", preference=Preference.LIST)(Union)
rule("recipient", "that (permanent|creature) or player", placed=True)(lambda at: It(at, None))
rule("recipient", "that player or planeswalker", placed=True)(
    lambda at: It(at, None, HasType(PLANESWALKER))
)

rule("object's", "its", placed=True)(lambda at: It(at, possessive=True))
rule("object's", "his|her", placed=True)(lambda at: It(at, possessive=True, personal=True))
rule("object's", "their", placed=True, preference=Preference.THEY)(
    lambda at: It(at, True, possessive=True)
)
rule("object's", "(<particular>|<target>) 's")(
    lambda one, other: None if isinstance(one, It) and one.noun is None else one or other
)

# In a trigger or a condition, "a creature" is any of them; a card's zone is left open.

alias("any object", "<particular>")


@rule("any object", "(a|an|<:another>) <one>")
def any_object(another: str | None, noun: Noun) -> Selector | None:
    return (noun.having(Other()) if another else noun).group(ANYWHERE)


@rule("any object", "<this> or (another|an|a) <one>")
def this_or_another(this: Selector, noun: Noun) -> Selector | None:
    group = noun.having(Other()).group(ANYWHERE)
    return Union((this, group)) if group else None


@rule("any object", "(a|an|<:another>) <one> or (a|an|<:another>) <one>")
def either_object(a: str | None, one: Noun, b: str | None, other: Noun) -> Selector | None:
    """ "An artifact or a creature you control" leaves open what the ending covers."""
    first, second = any_object(a, one), any_object(b, other)
    unclear = one.zone == other.zone == BATTLEFIELD and len(other.traits) > len(one.traits) == 0
    return Union((first, second)) if first and second and not unclear else None


rule("any objects", "one or more <many>")(lambda noun: noun.group(ANYWHERE))

phrases("particular", {"~granter": Granter()})


# "The exiled card" is a pronoun, so "exiled" describes only after other determiners.
rule("exiled", "exiled <noun>")(lambda noun: None if noun.zone else replace(noun, zone=EXILE))
rule("some", "an <exiled>")(lambda noun: None if noun.plural else one_of_them(None, noun))
rule("group", "all <exiled>")(lambda noun: noun.group() if noun.plural else None)


@rule("some", "(a|an) <classed> or (a|an) <classed> (from|in) <place>")
def either_card(one: Noun, other: Noun, place: Place) -> Some | None:
    noun = either_classed((one, other))
    return one_of_them(None, place.holding(noun)) if noun and noun.zone == NOWHERE else None


@rule("some", "(a|an|<:another>) <sorted> or (a|an) <sorted>")
def either_permanent(another: str | None, one: Noun, other: Noun) -> Some | None:
    first = one.having(Other()) if another else one
    return None if one.plural or other.plural else Some(All(any_of(first.what(), other.what())))
