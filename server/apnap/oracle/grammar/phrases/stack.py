"""Descriptions of abilities on the stack, alone or beside spells (113.1c)."""

from __future__ import annotations

from apnap.engine.model.terms import ANYWHERE, STACK
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.stack import AbilityOfKind, FromSource
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.parsing.parser import alias, listing, phrases, rule

_ACTIVATED, _TRIGGERED = AbilityOfKind(triggered=False), AbilityOfKind(triggered=True)
_ABILITY = IsA(Sort.ABILITY)

for _words, _kind in {
    "": _ABILITY,
    "activated": _ACTIVATED,
    "triggered": _TRIGGERED,
    "activated (or|and/or) triggered": _ABILITY,
}.items():
    phrases("stacked ability", {f"{_words} ability": Noun((_kind,), False, STACK)})
    phrases("stacked abilities", {f"{_words} abilities": Noun((_kind,), True, STACK)})

alias("kind", "<stacked ability>")
alias("stacked", "<stacked ability>", "<stacked abilities>")
rule("stacked", "<classed>")(lambda noun: noun if noun.zone == STACK else None)
listing("stacked or", "stacked", "or")


@rule("kind", "<stacked or>")
def spell_or_ability(nouns: tuple[Noun, ...]) -> Noun | None:
    """ "Triggered ability or colorless spell"."""
    kinds = [noun.what() for noun in nouns]
    if len({noun.plural for noun in nouns}) > 1 or not {_ABILITY, _ACTIVATED, _TRIGGERED} & {
        *kinds
    }:
        return None
    if _ACTIVATED in kinds and _TRIGGERED in kinds:
        kinds = [_ABILITY if kind in (_ACTIVATED, _TRIGGERED) else kind for kind in kinds]
    return Noun((any_of(*kinds),), nouns[0].plural, STACK)


rule("group", "all <stacked abilities> [<qualifier>]")(
    lambda noun, fits: (noun.having(fits) if fits else noun).group()
)


@rule("noun", "<noun> from (a|an) <kind>")
def from_source(ability: Noun, source: Noun) -> Noun | None:
    fits = ability.zone == STACK and source.zone == ANYWHERE
    return ability.having(FromSource(source.what())) if fits else None
