"""A noun phrase as plain words that a bot can test against its view."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.kinds import Amount, Filter, Selector
from apnap.engine.model.terms import (
    COLOR_NAMES,
    PERMANENT,
    SUPERTYPE_NAMES,
    TYPE_NAMES,
    ZONE_NAMES,
    names_in,
)
from apnap.engine.phrases import filters
from apnap.engine.phrases.amounts import CountOf, Num, X
from apnap.engine.phrases.qualities import (
    ColorCount,
    HasColor,
    HasKeyword,
    HasSubtype,
    HasSupertype,
    HasType,
    IsA,
)
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import Actor, All, Everyone, Opponents, You
from apnap.engine.phrases.stats import HasStat
from apnap.engine.phrases.unions import Union

Fits = list[tuple[str, ...]]
"""Alternatives, each a list of words that must all hold. "!" negates a word."""
UNKNOWN: Final = "?"
"""A test that the words cannot express."""
TARGETS: Final = "target's"
"""Said of what belongs to the player whom the gist's slot targets."""
_OPPOSITES: Final = {"colorless": "colored", "colored": "colorless"}
_MOST_ALTERNATIVES: Final = 12


def describe(group: Selector) -> Fits:
    """What a member of the group must fit; `UNKNOWN` stands for what the words cannot say."""
    if isinstance(group, Union):
        return [words for part in group.parts for words in describe(part)]
    if isinstance(group, All):
        zones = names_in(group.zone, ZONE_NAMES)
        places: Fits = [(f"in {zone}",) if zone != "battlefield" else () for zone in zones]
        return _both(places, words_for(group.what))
    if isinstance(group, Everyone):
        return [("player",)]
    if isinstance(group, (You, Opponents)):
        return [("player", side(group))]
    return [(UNKNOWN,)]


def side(who: Selector) -> str:
    if isinstance(who, (You, Actor)):
        return "yours"
    if isinstance(who, (Target, Targeted)):
        return TARGETS
    return "!yours" if isinstance(who, Opponents) else UNKNOWN


def _both(first: Fits, second: Fits) -> Fits:
    if len(first) * len(second) > _MOST_ALTERNATIVES:
        second = [(UNKNOWN,)]
    return [one + other for one in first for other in second]


def _negated(word: str) -> str:
    if word == TARGETS or word.endswith((UNKNOWN, " X", " #")):
        return UNKNOWN
    return _OPPOSITES.get(word) or (word[1:] if word.startswith("!") else f"!{word}")


def words_for(what: Filter) -> Fits:
    found: Fits = [()]
    if isinstance(what, filters.AllOf):
        for part in what.parts:
            found = _both(found, words_for(part))
        return found
    if isinstance(what, filters.AnyOf):
        return [words for part in what.parts for words in words_for(part)]
    if isinstance(what, filters.Non):
        for words in words_for(what.part):
            found = _both(found, [(_negated(word),) for word in words])
        return found
    return [(word,) for word in _any_of(what)]


def _any_of(what: Filter) -> list[str]:
    if isinstance(what, HasType):
        return ["permanent"] if what.types == PERMANENT else names_in(what.types, TYPE_NAMES)
    if isinstance(what, ColorCount) and not what.count:
        return ["colorless"]
    if isinstance(what, HasSupertype):
        return names_in(what.supertype, SUPERTYPE_NAMES)
    if isinstance(what, HasColor):
        return names_in(what.colors, COLOR_NAMES)
    if isinstance(what, HasSubtype):
        return [what.name]
    if isinstance(what, HasKeyword):
        return [f"with {what.name}"]
    if isinstance(what, IsA):
        return [what.sort]
    if isinstance(what, filters.Status):
        return [what.word]
    if isinstance(what, filters.Other):
        return ["other"]
    if isinstance(what, (filters.ControlledBy, filters.OwnedBy)):
        return [side(what.who)]
    if isinstance(what, HasStat):
        return [f"{what.stat} {what.comparison} {_bound(what.amount)}"]
    return [UNKNOWN]


def _bound(amount: Amount) -> str:
    if isinstance(amount, Num):
        return str(amount.number)
    return "X" if isinstance(amount, X) else "#" if isinstance(amount, CountOf) else UNKNOWN
