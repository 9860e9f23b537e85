"""Copy effects on permanents, and their exceptions (707)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.copying import BecomeCopy, EnterAsCopy, KeepAbility
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import (
    AddTypes,
    RemoveTypes,
    SetColors,
    SetName,
    SetTypes,
)
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.entering import EnterTapped
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Amount, Duration, Effect, Selector
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.choosing import Some
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import Mods, joined, own
from apnap.oracle.parsing.parser import alias, listing, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.trees import find

_COPIABLE = (Grant, LoseAbilities, SetColors, SetStats, AddTypes, RemoveTypes, SetName, SetTypes)


def _copiable(mods: Mods) -> Mods | None:
    fixed = all(isinstance(amount, Num) for mod in mods for amount in find(mod, Amount))
    plain = not any(isinstance(m, AddTypes) and m.every_creature_type for m in mods)
    return mods if fixed and plain and all(type(mod) in _COPIABLE for mod in mods) else None


rule("exception verb", "<mod>")(_copiable)
rule("exception verb", "(is|'s|are|'re) [a] <size>")(lambda size: _copiable((SetStats(*size),)))
listing("exception verbs", "exception verb", "and")
_COPY = "(it|he|she|they|the token|the tokens|the copy)"
alias("exception", f"{_COPY} <exception verb>")
rule("exception", f"{_COPY} <exception verbs>")(lambda parts: joined(*parts))
rule("exception", "(its|his|her) name is <name>")(lambda name: (SetName(name),))
listing("exception list", "exception", "[,] and")
alias("copy exceptions", "[,] except <exception>")
rule("copy exceptions", "[,] except <exception list>")(lambda parts: joined(*parts))

alias("own exceptions", "<copy exceptions>")
rule("own exceptions", "[,] except (it|he|she) has this ability")(lambda: (KeepAbility(),))
rule("own exceptions", "<copy exceptions> [,] and [it|he|she] has this ability")(
    lambda mods: (*mods, KeepAbility())
)


@rule("predicate", "become(s) (a copy|copies) of <single> [<duration>] [<own exceptions>]")
def become_copy(
    original: Selector, lasts: Duration | None, exceptions: Mods | None
) -> Effect | None:
    if original.is_group() or isinstance(original, Some):
        return None
    return Apply(HOLE, (BecomeCopy(original, exceptions or ()),), lasts)


@rule(
    "plain static",
    "you may have <this> enter [<:tapped>] as a copy of (any|a|an) <one> [<copy exceptions>]"
    " [[,] (except|and) it enters with <entry counters>]",
)
def enter_as_copy(
    this: Selector, tapped: str | None, noun: Noun, exceptions: Mods | None, counters: Effect | None
) -> tuple[Static, ...] | None:
    group, manners = noun.group(), list[Effect]()
    if tapped:
        manners.append(EnterTapped())
    if counters:
        manners.append(counters)
    manner = sequence(*manners) if manners else None
    return (own(EnterAsCopy(group, exceptions or (), manner)),) if group else None


@rule(
    "copy exceptions",
    "[,] except <exception> [,] and [it] loses all other card types",
    preference=Preference.SET_PHRASE,
)
def only_those_types(mods: Mods) -> Mods | None:
    """Setting card types replaces the others anyway (205.1a)."""
    return mods if any(isinstance(mod, SetTypes) and mod.types for mod in mods) else None
