"""Descriptions that measure one object against another: "with lesser power"."""

from __future__ import annotations

from apnap.engine.mechanics.actions.enchanting import CouldEnchant
from apnap.engine.model.kinds import Filter, Selector
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.amounts import StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.conditions import Exists, Not
from apnap.engine.phrases.filters import Among, AnyOf, Non, Other
from apnap.engine.phrases.qualities import Named
from apnap.engine.phrases.selectors import Those
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.phrases.nouns import Noun, qualified
from apnap.oracle.grammar.phrases.relations import shares
from apnap.oracle.parsing.parser import alias, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It
from apnap.oracle.trees import contains, rewrite


@rule("feature", "<:lesser|greater> <stat> [than <particular>]", placed=True)
def comparative(at: int, word: str, stat: Stat, other: Selector | None) -> Filter:
    """With no "than", it is measured against what was last named, or else the source."""
    comparison = Comparison.LESS_THAN if word == "lesser" else Comparison.GREATER_THAN
    return HasStat(stat, comparison, StatOf(stat, other or It(at, implied=True)))


@rule("relation", "(doesn't|don't) have the same <aspect> as <any object>")
def unlike(aspect: Aspect, other: Selector) -> Filter:
    """ "Another" is other than the object that is described."""
    if not contains(other, Other):
        return Non(shares(aspect, other))
    rest = rewrite(other, Other, lambda _: Non(Among(Tested())))
    return SuchThat(Not(Exists(Those(rest, Shares(aspect, Tested())))))


rule("relation", "could enchant <particular>")(CouldEnchant)
alias("qualifier", "that each have <any feature>")
rule("qualifier", "named <name> or <name>")(lambda *names: AnyOf(tuple(map(Named, names))))


@rule("description", "(a|an) <classed> <qualifier>", preference=Preference.TRAILING)
def described_card(noun: Noun, qualifier: Filter) -> Filter | None:
    """ "It's a creature card with mana value 3 or less"."""
    fits = noun.plural is False and noun.zone == NOWHERE
    narrowed = qualified(noun, qualifier) if fits else None
    return narrowed.what() if narrowed else None
