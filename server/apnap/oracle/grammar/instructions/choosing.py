"""Choices among several objects: limits on sets, piles, and keeping some."""

from __future__ import annotations

from dataclasses import replace

from apnap.engine.node import changed
from apnap.engine.nodes.amounts import ONE, ZERO
from apnap.engine.nodes.base import Amount, Effect, Filter, Selector
from apnap.engine.nodes.choosing import (
    Alike,
    AllBut,
    AnOpponent,
    OnePile,
    Separate,
    TopOrBottom,
    Totalling,
)
from apnap.engine.nodes.filters import ControlledBy, HasType, IsA, all_of
from apnap.engine.nodes.flow import As, Choose
from apnap.engine.nodes.harm import Destroy
from apnap.engine.nodes.moving import Discard, Put, Sacrifice
from apnap.engine.nodes.references import Target
from apnap.engine.nodes.selectors import ACTOR, OPPONENTS, All, Some, Union
from apnap.engine.terms import EXILE, GRAVEYARD, NOWHERE, PERMANENT, bits_in
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.nouns import Noun, Place
from apnap.oracle.grammar.objects import Quantity
from apnap.oracle.parser import listing, phrases, rule

# Limits on a set of targets or choices

phrases(
    "limit",
    {
        "controlled by the same player": Alike("controller"),
        "controlled by the same opponent": all_of(Alike("controller"), ControlledBy(OPPONENTS)),
        "controlled by different players|with different controllers": Alike("controller", True),
        "(with|that each have) different names": Alike("name", True),
        "with different mana values": Alike("mana value", True),
        "with different powers": Alike("power", True),
    },
)
rule("limit", "that share a <:creature type|land type|card type|color>")(Alike)
rule("limit", "with total <stat> <comparison>")(
    lambda stat, test: Totalling(stat, test[1]) if test[0] == "at most" else None
)
rule("noun", "<noun> <limit>")(lambda noun, limit: noun.having(limit) if noun.plural else None)


@rule("noun", "<noun> (from|in) a single graveyard")
def single_graveyard(noun: Noun) -> Noun | None:
    return replace(noun.having(Alike("owner")), zone=GRAVEYARD) if noun.zone == NOWHERE else None


# Cards whose zone is named after something else


@rule("some", "<sought> at random (from|in) <place>")
def at_random(some: Some, place: Place) -> Some | None:
    group = _placed(some.group, place)
    return changed(some, group=group, at_random=True)


def _placed(group: Selector, place: Place) -> All:
    assert isinstance(group, All)
    return All(place.holding(Noun((group.what,))).what(), place.zone)


@rule("card target", "[<quantity>] target <noun>", placed=True)
def card_target(at: int, quantity: Quantity | None, noun: Noun) -> Target | None:
    least, most = quantity or (ONE, ONE)
    if noun.zone != NOWHERE or noun.plural is not (most != ONE):
        return None
    return Target(at, All(noun.what()), least, most)


listing("card targets", "card target", "and")
rule("card targets", "<card target> and/or <card target>")(
    lambda *targets: tuple([changed(target, least=ZERO) for target in targets])
)


@rule("moved", "<card targets> from <place>")
def several_from(targets: tuple[Target, ...], place: Place) -> Selector:
    return Union(tuple([changed(target, group=_placed(target.group, place)) for target in targets]))


@rule("moved", "[a number of] cards from <place> equal to <amount>")
def so_many_from(place: Place, amount: Amount) -> Selector:
    return Some(_placed(All(IsA("card")), place), amount, amount)


rule("some", "<some> of (your|their) choice <qualifier>")(
    lambda some, fits: _narrowed(some, fits) if isinstance(some.group, All) else None
)


def _narrowed(some: Some, fits: Filter) -> Some:
    assert isinstance(some.group, All)
    return changed(some, group=All(all_of(some.group.what, fits), some.group.zone))


# An opponent chooses

rule("clause", "an opponent chooses <object>")(
    lambda what: As(AnOpponent(), Choose(what)) if isinstance(what, (Some, OnePile)) else None
)

# Keeping some

listing("kinds kept", "kind kept", "and")
rule("kind kept", "(a|an) <kind>")(lambda noun: noun.what() if noun.plural is False else None)


@rule("kept", "<some>")
def kept(some: Some) -> AllBut | None:
    return AllBut(some.group, (some,)) if isinstance(some.group, All) else None


@rule("kept", "<kinds kept> from among the <many>")
def one_of_each(kinds: tuple[Filter, ...], noun: Noun) -> AllBut | None:
    group = noun.group()
    return group and AllBut(group, tuple([_narrowed(Some(group), kind) for kind in kinds]))


rule("kept", "from among the <many> <kinds kept>")(lambda noun, kinds: one_of_each(kinds, noun))
rule("kept", "a <one> of each permanent type")(
    lambda noun: one_of_each(tuple([HasType(bit) for bit in bits_in(PERMANENT)]), noun)
)


@act(
    "choose <kept> (, then|and) <:sacrifice|sacrifices|discard|discards|exile|exiles|destroy> "
    "the rest",
    penalty=-3,
)
def keep(rest: AllBut, verb: str) -> Effect:
    if verb.startswith("exile"):
        return Put(rest, EXILE, who=ACTOR)
    if verb == "destroy":
        return Destroy(rest)
    return Sacrifice(ACTOR, rest) if verb.startswith("sacrifice") else Discard(ACTOR, rest)


rule("sentences", "<third player> chooses <kept> . destroy the rest .")(
    lambda who, rest: None if who.is_group() else (As(who, Destroy(rest)),)
)

# Piles (700.3)

act("separate <object> into two piles")(lambda what: Separate(ACTOR, what))
rule("clause", "an opponent separates <object> into two piles")(
    lambda what: Separate(AnOpponent(), what)
)
phrases("moved", {"(one|that|the chosen) pile": OnePile()})
phrases("object", {"one of (those|the) piles": OnePile()})


@rule("object", "all <many> in the pile of (their|your) choice")
def whole_pile(noun: Noun) -> Selector | None:
    return OnePile() if not noun.traits else None


# Either end of a library


@act("put <object> on (your|their) choice of the top or bottom of <owner's> library")
def top_or_bottom(what: Selector, _: bool) -> Effect:
    return TopOrBottom(ACTOR, what)


@act("put <object> into <owner's> library <depth> or on the bottom")
def deep_or_bottom(what: Selector, _: bool, depth: int) -> Effect:
    return TopOrBottom(ACTOR, what, depth)
