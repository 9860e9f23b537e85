"""Replacement effects that say "if ... would ..., instead" (614.1a), for all but damage."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from apnap.engine.mechanics.actions.destroy import Regenerate, Regeneration, UmbraArmor
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.replacement.instead import (
    Adjust,
    EnterInstead,
    Instead,
    MoreTokens,
    OfTokens,
    Reroute,
)
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Amount, Condition, Duration, Effect, Selector, Trigger
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed, walk
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, EXILE, GRAVEYARD, HAND, LIBRARY
from apnap.engine.phrases.amounts import ZERO, Num, Recalled
from apnap.engine.phrases.event_patterns import Moves, On, dies, enters
from apnap.engine.phrases.filters import AnyOf, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import ByEffect, ByOpponent, LaterDraw, While
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, Target
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM, Arrival
from apnap.oracle.grammar.phrases.nouns import Noun, Place
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.statics.abilities import Mods, own
from apnap.oracle.parsing.parser import F, alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.mentions import is_players
from apnap.oracle.resolving.pronouns import It, ThatMuch, ThatPlayer, ThisWay
from apnap.oracle.trees import contains, find, rewrite

Offer = tuple[Mods, Duration | None]
"""A replacement effect, with the duration that stood in the middle of its sentence."""


def offer(*patterns: str, preference: Preference | None = None) -> Callable[[F], F]:
    """A rule that gives an `Offer`: with a duration an instruction, and without a `global mod`."""

    def register(action: F) -> F:
        def timeless(*given: Any) -> Mods | None:
            found = action(*given)
            return found[0] if found and found[1] is None else None

        def timed(*given: Any) -> Effect | None:
            found = action(*given)
            return Apply(YOU, *found) if found and found[1] is not None else None

        rule("global mod", *patterns, preference=preference)(timeless)
        rule("clause", *patterns, preference=preference)(timed)
        return action

    return register


def bound_to(pattern: Trigger, effect: Effect) -> Triggered | None:
    """Instructions whose pronouns mean the parts of the replaced event."""
    if contains(effect, Target):
        return None
    parts = [pattern.subject, pattern.source] if isinstance(pattern, On) else []
    two_things = sum([part is not None and not is_players(part) for part in parts]) == 2
    if two_things and any(it.noun is None for it in find(effect, It)):
        return None  # "it" could be the source or what it damages
    if contains(pattern, Target, It, ThatPlayer, ThisWay):  # those belong to the outer ability
        pattern = On(pattern.kinds()[0])
    return Triggered(pattern, effect)


# Zone changes

alias("doomed", "<any object>", "<target>", "(a|an) <done this way>")
phrases("doomed", {"a card or token": All(AnyOf((IsA(Sort.CARD), IsA(Sort.TOKEN))), ANYWHERE)})
rule("would move", "<doomed> would die")(dies)
rule("would move", "<doomed> would leave the battlefield")(lambda what: Moves(what, BATTLEFIELD))
phrases("source zone", {"from anywhere": ANYWHERE, "from the battlefield": BATTLEFIELD})
phrases("source zone", {"from anywhere other than the battlefield": ANYWHERE & ~BATTLEFIELD})


@rule("would move", "<doomed> would be put into <place> [<source zone>]")
def would_be_put(what: Selector, place: Place, origin: int | None) -> Trigger | None:
    if place.zone != GRAVEYARD:
        return None
    if isinstance(what, All) and place.owner != EVERYONE:
        what = All(all_of(what.what, OwnedBy(place.owner)), what.zone)
    elif what == THIS and place.owner != EVERYONE:
        return None
    return Moves(what, origin or ANYWHERE, GRAVEYARD)


_IT = "(it|him|her|that (card|creature|spell|permanent)|~|this (card|creature))"
_LIBRARY = "(its owner's|your|their) library"
phrases(
    "new route",
    {
        f"exile {_IT}": {"to": EXILE},
        f"return {_IT} to (its owner's|your) hand": {"to": HAND},
        f"put {_IT} on top of {_LIBRARY}": {"to": LIBRARY},
        f"put {_IT} on the bottom of {_LIBRARY}": {"to": LIBRARY, "position": BOTTOM},
        f"[reveal {_IT} and] shuffle {_IT} into {_LIBRARY}": {"to": LIBRARY, "shuffled": True},
    },
)
rule("new route", f"exile {_IT} with (a|an) <counter> counter on it")(
    lambda kind: {"to": EXILE, "counter": kind}
)


@offer(
    "if <would move> [<duration>] , <new route> [and <effect>] instead"
    " [of putting it anywhere else]",
    "if <would move> [<duration>] , instead <new route> [and <effect>]",
)
def reroute(
    pattern: Moves, lasts: Duration | None, route: dict[str, Any], also: Effect | None
) -> Offer | None:
    body = bound_to(pattern, also) if also else None
    if also and (body is None or contains(also, It)):
        return None  # the object has not moved yet as the rest is done
    return (Reroute(pattern, also=body, **route),), lasts


@rule("ability", "<global mod> .", preference=Preference.OWN_RULE)
def own_route(mods: Mods) -> Static | None:
    """Rule 113.6: it works wherever the card would move from."""
    pattern = mods[0].pattern if isinstance(mods[0], Reroute) else None
    if isinstance(pattern, Moves) and pattern.what == THIS and pattern.origin != BATTLEFIELD:
        return Static(THIS, mods, zone=ANYWHERE)
    return None


@rule(
    "clause",
    "if <would move> , <new route> instead [of putting it anywhere else]",
    preference=Preference.GENERAL_WORDING,
)
def reroute_one(pattern: Moves, route: dict[str, Any]) -> Effect | None:
    """It needs no duration where it is about one object, which can move only once."""
    if not isinstance(pattern.what, It):
        return None
    return Apply(pattern.what, (Reroute(changed(pattern, what=RECIPIENT), **route),))


@rule(
    "ability",
    "if a spell or ability an opponent controls causes you to discard <this> ,"
    " put it onto the battlefield [<with counters>] instead of putting it into your graveyard .",
)
def enter_if_discarded(this: Selector, how: tuple[Arrival, ...] | None) -> Static:
    pattern = ByOpponent(Moves(this, HAND, GRAVEYARD, Verb.DISCARDED))
    return Static(this, (EnterInstead(pattern, how or ()),), zone=HAND)


@rule("doomed", "(a|an) <one> dealt damage by <this>")
def damaged_by(noun: Noun, this: Selector) -> Selector | None:
    return noun.having(Did(On(EventKind.DAMAGE, Tested(), this))).group()


# Destruction

act("regenerate <object>")(Regenerate)
phrases("mod", {"can't be regenerated": (Ruling(RuleKey.CANT_BE_REGENERATED),)})
rule("global mod", "if <any object> would be destroyed , regenerate it")(
    lambda what: (Regeneration(what),)
)
phrases("keyword", {"(umbra|totem) armor": Keyword("umbra armor", (own(UmbraArmor()),))})

# Life, counters and tokens

phrases("scaled", {"twice that (much|many)": (2, ZERO), "three times that many": (3, ZERO)})
rule("scaled", "that (much|many) plus <number>")(lambda more: (1, Num(more)))
rule("scaled", "that (much|many) minus <number>")(lambda less: (1, Num(-less)))
rule("scaled life", "<scaled> life")(lambda change: change)
rule("scaled life", "that much life plus <number>")(lambda more: (1, Num(more)))
_LIFE = {"gain": EventKind.GAIN_LIFE, "lose": EventKind.LOSE_LIFE}


@offer(
    "if <any player> would <:gain|lose> life [<period>] [<duration>] ,"
    " (you|they|that player) <:gain|gains|lose|loses> <scaled life> instead"
)
def adjust_life(
    who: Selector,
    verb: str,
    period: Condition | None,
    lasts: Duration | None,
    again: str,
    change: tuple[int, Amount],
) -> Offer | None:
    pattern = On(_LIFE[verb], player=who)
    adjusted = Adjust(While(pattern, period) if period else pattern, *change)
    return ((adjusted,), lasts) if again.startswith(verb) else None


_THEM = "(it|them|him|her|that (creature|permanent|permanent or player))"
_THOSE = "(<counter>|of those|of each of those kinds of)"


@offer(
    "if one or more [<counter>] counters would be put on <victim> ,"
    f" <scaled> [{_THOSE}] counters are put on {_THEM} instead"
)
def adjust_counters(
    kind: str | None, on: Selector, change: tuple[int, Amount], again: str | None
) -> Offer | None:
    pattern = On(EventKind.PUT_COUNTERS, on, counter=kind or "")
    return ((Adjust(pattern, *change),), None) if again in (None, kind) else None


@offer(
    "if (an effect|<any player>) would put one or more [<counter>] counters on <victim>"
    f" [<duration>] , [it|they] put(s) <scaled> [{_THOSE}] counters on {_THEM} instead"
)
def adjust_counters_put(
    who: Selector | None,
    kind: str | None,
    on: Selector,
    lasts: Duration | None,
    change: tuple[int, Amount],
    again: str | None,
) -> Offer | None:
    pattern = On(EventKind.PUT_COUNTERS, on, player=who, counter=kind or "")
    adjusted = Adjust(pattern if who else ByEffect(pattern), *change)
    return ((adjusted,), lasts) if again in (None, kind) else None


def _creation(noun: Noun, who: Selector | None) -> Trigger | None:
    pattern = On(EventKind.CREATE, player=who)
    if noun.what() == IsA(Sort.TOKEN):
        return pattern
    return OfTokens(pattern, noun.what()) if IsA(Sort.TOKEN) in walk(noun.what()) else None


rule("would create", "one or more <many> would be created [under <whose> control]")(_creation)
rule("would create", "an effect would create one or more <many> [under <whose> control]")(_creation)
rule("would create", "<any player> would create one or more <many>")(lambda w, n: _creation(n, w))


@offer(
    "if <would create> , <scaled> of those tokens are created instead",
    "if <would create> , [it|they] create(s) <scaled> of those tokens instead",
)
def adjust_tokens(pattern: Trigger, change: tuple[int, Amount]) -> Offer:
    return (Adjust(pattern, *change),), None


@offer(
    "if <would create> , [<:those tokens plus>] <extra tokens> are created instead",
    "if <would create> , instead create [<:those tokens plus>] <extra tokens>",
)
def more_tokens(pattern: Trigger, plus: str | None, made: Effect) -> Offer | None:
    if not isinstance(made, Create) or made != Create(made.who, made.token, made.amount):
        return None
    amount = rewrite(made.amount, ThatMuch, lambda _: Recalled(Memory.AMOUNT))
    return (MoreTokens(pattern, made.token, amount, replacing=not plus),), None


alias("extra tokens", "<tokens>", "an additional <token>")

# Any other event

rule("would", "<any player> would draw a card")(lambda who: On(EventKind.DRAW, player=who))
rule("would", "<any player> would <:gain|lose> life")(lambda who, v: On(_LIFE[v], player=who))
rule("would", "<any player> would lose the game")(lambda who: On(EventKind.LOSE_GAME, player=who))
rule("would", "<would> while <condition>")(
    lambda pattern, condition: While(pattern, rewrite(condition, ThatPlayer, lambda _: PLAYER))
)
rule("would", "<would> except the first one (you|they) draw in each of (your|their) draw steps")(
    lambda pattern: LaterDraw(pattern) if pattern.kinds() == (EventKind.DRAW,) else None
)


@offer(
    "<:if|the next time> <would> [<duration>] , [<:you may>] <statement> instead",
    "<:if|the next time> <would> [<duration>] , [<:you may>] instead <statement>",
    preference=Preference.GENERAL_REPLACEMENT,
)
def instead(
    word: str, pattern: Trigger, lasts: Duration | None, may: str | None, effect: Effect
) -> Offer | None:
    body = bound_to(pattern, effect)
    if body is None or isinstance(effect, Attempt):
        return None
    return (Instead(pattern, body, optional=bool(may), once=word != "if"),), lasts


@offer(
    "if <would> , [<:you may>] [that player] skip(s) that draw instead",
)
def nothing_instead(pattern: Trigger, may: str | None) -> Offer:
    return (Instead(pattern, None, optional=bool(may)),), None


@rule("would move", "(a|an) <one> would enter and it wasn't cast")
def would_enter_uncast(noun: Noun) -> Trigger:
    return enters(All(noun.having(Non(CastFrom())).what()))


@offer("if you would get one or more {E} , you get <scaled> {E} instead")
def adjust_energy(change: tuple[int, Amount]) -> Offer:
    return (Adjust(On(EventKind.PUT_COUNTERS, YOU, counter="energy"), *change),), None
