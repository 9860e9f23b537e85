"""What follows a noun to narrow it: "you control", "with flying", "that's tapped"."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.model.abilities import Keyword
from apnap.engine.model.kinds import Amount, Filter, Selector
from apnap.engine.model.terms import CREATURE, NOWHERE, STACK
from apnap.engine.phrases.amounts import Num, Plus, StatOf
from apnap.engine.phrases.characteristics import OwnStats, Parity
from apnap.engine.phrases.conditions import Compare
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.qualities import (
    ColorCount,
    ExactColors,
    HasActivated,
    HasKeyword,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.selectors import YOU
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.oracle.grammar.phrases.nouns import Noun, any_of, one_of
from apnap.oracle.parsing.parser import alias, listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import It

Compared = tuple[Comparison, Amount]

rule("qualifier", "<any player> control(s)")(ControlledBy)
rule("qualifier", "<any player> own(s)")(OwnedBy)
rule("qualifier", "<player> (don't|doesn't) control")(lambda who: Non(ControlledBy(who)))
rule("qualifier", "<player> (don't|doesn't) own")(lambda who: Non(OwnedBy(who)))
phrases(
    "qualifier",
    {
        "you [both] own and control": all_of(OwnedBy(YOU), ControlledBy(YOU)),
        "you control but don't own": all_of(ControlledBy(YOU), Non(OwnedBy(YOU))),
    },
)
rule("qualifier", "named <name>")(Named)
rule("qualifier", "not named <name>")(lambda name: Non(Named(name)))


@rule("qualifier", "(other than|except for|except) <particular>")
def other_than(what: Selector) -> Filter:
    return Non(Among(what))


rule("qualifier", "other than <this> and <particular>")(
    lambda this, other: all_of(other_than(this), other_than(other))
)


rule("comparison", "<figure> or (less|fewer)")(lambda amount: (Comparison.AT_MOST, amount))
rule("comparison", "<figure> or (greater|more)")(lambda amount: (Comparison.AT_LEAST, amount))
rule("comparison", "at least <figure>")(lambda amount: (Comparison.AT_LEAST, amount))
rule("comparison", "[exactly] <figure>", "equal to <amount>")(
    lambda amount: (Comparison.EXACTLY, amount)
)
rule("comparison", "(less|fewer) than <amount>")(lambda amount: (Comparison.LESS_THAN, amount))
rule("comparison", "(greater|more) than <amount>")(lambda amount: (Comparison.GREATER_THAN, amount))
rule("comparison", "less than or equal to <amount>")(lambda amount: (Comparison.AT_MOST, amount))
rule("comparison", "equal to or less than <amount>")(lambda amount: (Comparison.AT_MOST, amount))
rule("comparison", "greater than or equal to <amount>")(
    lambda amount: (Comparison.AT_LEAST, amount)
)
rule("comparison", "equal to or greater than <amount>")(
    lambda amount: (Comparison.AT_LEAST, amount)
)
rule("comparison", "at least <figure> (greater|more) than <amount>")(
    lambda margin, amount: (Comparison.AT_LEAST, Plus(amount, margin))
)
alias("stat", "<Stat:power|toughness|mana value>")


@rule("feature", "[a] <stat> [of] <comparison>")
def has_stat(stat: Stat, comparison: Compared) -> Filter:
    """In "with toughness greater than its power", both numbers are the same object's."""
    word, amount = comparison
    if isinstance(amount, StatOf) and isinstance(amount.what, It) and amount.what.possessive:
        if {stat, amount.stat} == {Stat.POWER, Stat.TOUGHNESS}:
            return OwnStats(stat, word, amount.stat)
    return HasStat(stat, word, amount)


@rule("feature", "power <:or|and> toughness <comparison>")
def both_stats(joiner: str, comparison: Compared) -> Filter:
    parts = (HasStat(Stat.POWER, *comparison), HasStat(Stat.TOUGHNESS, *comparison))
    return AnyOf(parts) if joiner == "or" else all_of(*parts)


@rule("feature", "(a|an|one or more) [<counter>] counter(s) on (it|them|him|her)")
@rule("feature", "[<counter>] counters on (it|them|him|her)")
def has_counter(kind: str | None) -> Filter:
    return HasCounter(kind or "")


rule("feature", "no [<counter>] counters on (it|them|him|her)")(lambda kind: Non(has_counter(kind)))


@rule("keyword name", "<keyword>")
def keyword_name(keyword: object) -> str | None:
    return keyword.name if isinstance(keyword, Keyword) and not keyword.detail else None


alias("keyword name", "<:toxic|cycling|flashback|kicker|morph|madness|modular|ward|unearth>")
rule("feature", "<keyword name>")(HasKeyword)
listing("features", "feature", "(or|and/or)")
alias("any feature", "<feature>")
rule("any feature", "<features>")(lambda features: any_of(*features))
alias("qualifier", "(with|that has|that have) <any feature>")
rule("qualifier", "(without|that (doesn't|don't) have) <any feature>")(Non)

# What something is said to be: "white", "an artifact creature", "a Goblin or an Orc".
alias("description", "<adjective>")
rule("description", "(a|an) <kind>")(lambda noun: noun.what() if noun.plural is False else None)
rule("description", "(a|an) <kind> or (a|an) <kind>")(lambda a, b: any_of(a.what(), b.what()))
rule("plural description", "<kind>")(lambda noun: noun.what() if noun.plural else None)
rule("qualifier", "that ('s|is|are) <description>", "that are <plural description>")(
    lambda what: None if what == Other() else what
)
rule("qualifier", "that (isn't|'s not|aren't) <description>", "that aren't <plural description>")(
    Non
)


phrases("description", {"one or more colors": Non(ColorCount(0))})
rule("feature", "[an] <:odd|even> mana value(s)")(
    lambda word: Parity(Stat.MANA_VALUE, odd=word == "odd")
)
rule("qualifier", "except for <plural description>", preference=Preference.TRAILING)(Non)


@rule("kind", "<quality> or <sort> <Sort:spell|card>", preference=Preference.LIST)
def quality_or_sort(quality: Filter, sort: Filter, word: Sort) -> Noun | None:
    """ "Noncreature or Dragon spell"."""
    zone = STACK if word is Sort.SPELL else NOWHERE
    return Noun((quality, sort), False, zone, (IsA(word),)) if isinstance(quality, Non) else None


rule("feature", "<stat> <number> or <number>")(
    lambda stat, *values: AnyOf(tuple([HasStat(stat, Comparison.EXACTLY, Num(n)) for n in values]))
)


rule("qualifier", "other than (a|an) <kind>")(
    lambda noun: Non(noun.what()) if noun.plural is False else None
)
rule("qualifier", "other than <plural description>")(Non)
phrases("feature", {"a basic land type": one_of(*BASIC_LAND_TYPES)})
phrases("feature", {"an activated ability that isn't a mana ability": HasActivated()})
phrases("description", {"face down": Status(State.FACE_DOWN)})


@rule("feature", "total power and toughness <comparison>")
def total_size(comparison: Compared) -> Filter:
    total = Plus(StatOf(Stat.POWER, Tested()), StatOf(Stat.TOUGHNESS, Tested()))
    return SuchThat(Compare(total, *comparison))


@rule("member", "<size> <head>")
def sized(size: tuple[Amount, Amount], head: Noun) -> Noun | None:
    """ "A 1/1 creature"."""
    if head.kinds != (HasType(CREATURE),) or not all(isinstance(n, Num) for n in size):
        return None
    stats = zip((Stat.POWER, Stat.TOUGHNESS), size, strict=True)
    return head.having(*[HasStat(stat, Comparison.EXACTLY, n) for stat, n in stats])


phrases("feature", {"a cycling ability": HasKeyword("cycling")})
rule("description", "exactly <number> colors")(ExactColors)


# Base power and toughness (208.4b)
@rule("qualifier", "with base power and toughness <size>")
def base_size(size: tuple[Amount, Amount]) -> Filter:
    power, toughness = size
    return all_of(
        HasStat(Stat.BASE_POWER, Comparison.EXACTLY, power),
        HasStat(Stat.BASE_TOUGHNESS, Comparison.EXACTLY, toughness),
    )


rule("qualifier", "with base power <comparison>")(lambda test: HasStat(Stat.BASE_POWER, *test))
rule("qualifier", "[each] with base power or toughness <comparison>")(
    lambda test: AnyOf((HasStat(Stat.BASE_POWER, *test), HasStat(Stat.BASE_TOUGHNESS, *test)))
)
phrases(
    "feature",
    {
        "power greater than its base power": OwnStats(
            Stat.POWER, Comparison.GREATER_THAN, Stat.BASE_POWER
        )
    },
)
