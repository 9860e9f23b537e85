"""Numbers, and the phrases that work them out."""

from __future__ import annotations

from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Selector
from apnap.engine.phrases.amounts import (
    ONE,
    CountOf,
    Greater,
    Half,
    LifeOf,
    Num,
    Plus,
    StatOf,
    X,
    times,
)
from apnap.engine.phrases.counters import CounterKinds, CountersOn
from apnap.engine.phrases.filters import ControlledBy
from apnap.engine.phrases.players import HighestOf, LowestOf
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import Difference, ThatMuch

# A figure is a numeral or X; a count stands before a noun; an amount follows "equal to".
rule("figure", "<number>")(Num)
phrases("figure", {"X": X(), "that many": ThatMuch(), "that much": ThatMuch(mass=True)})
alias("count", "<figure>")
phrases("count", {"a|an": ONE})
rule("count", "twice <figure>")(lambda amount: times(Num(2), amount))
rule("count", "<number> times <figure>")(lambda factor, amount: times(Num(factor), amount))
rule("count", "<figure> plus <number>")(lambda amount, more: Plus(amount, Num(more)))

alias("term", "<figure>", "the [total] number of <counted>")
phrases("term", {"that (number|amount)": ThatMuch()})
rule("term", "<object's> <stat>")(lambda what, stat: StatOf(stat, what))
rule("term", "the [total] <stat> of <object>")(StatOf)
rule("term", "the (greatest|highest) <stat> among <object>")(
    lambda s, what: StatOf(s, what, greatest=True)
)
rule("term", "<whose> life total")(lambda who: None if who.is_group() else LifeOf(who))
phrases(
    "term",
    {
        "the [amount of] damage dealt this way": ThatMuch(Verb.DAMAGED),
        "the [total] [amount of] life lost this way": ThatMuch(Verb.LIFE_LOST),
    },
)
alias("product", "<term>")
rule("product", "twice <term>")(lambda amount: times(Num(2), amount))
rule("product", "<number> times <term>")(lambda factor, amount: times(Num(factor), amount))
rule("product", "half <term> [,] rounded <:up|down>")(
    lambda amount, way: Half(amount, up=way == "up")
)
alias("amount", "<product>")
rule("amount", "<amount> plus <product>")(Plus)
rule("amount", "<amount> minus <product>")(lambda left, right: Plus(left, times(Num(-1), right)))

# What "the number of" counts, and the same in the singular after "for each".


def _count(noun: Noun) -> Amount | None:
    group = noun.group()
    return CountOf(group) if group else None


rule("counted", "<many>")(_count)
rule("per", "<every>")(_count)
for _category in ("counted", "per"):
    rule(_category, "<done this way>", "of <pronoun>")(CountOf)
    phrases(
        _category, {"opponent(s) [you have]": CountOf(OPPONENTS), "player(s)": CountOf(EVERYONE)}
    )


@rule("measure", "[<counter>] counters (on <object>|<player> (have|has))")
@rule("per", "[<counter>] counter (on <object>|<player> (have|has))")
def counters(kind: str | None, what: Selector | None, who: Selector | None) -> Amount | None:
    holder = what or who
    return CountersOn(kind or "", holder) if holder else None


rule("per", "<per> and [for] each <per>", preference=Preference.LIST)(Plus)
phrases("per", {"1 life lost this way": ThatMuch(Verb.LIFE_LOST)})


@rule("counted", "[<counter>] counters removed this way")
@rule("per", "[<counter>] counter removed this way")
def counters_removed(kind: str | None) -> Amount:
    return ThatMuch(Verb.COUNTERS_REMOVED, counter=kind or "")


phrases("term", {"the damage dealt|that damage|the amount of life you gained": ThatMuch()})
phrases("per", {"1 life you (gained|lost)|1 damage dealt to (you|them)": ThatMuch()})


phrases("term", {"the difference": Difference()})


rule("amount", "<term> or <term> , whichever is greater")(Greater)
rule("term", "<object's> loyalty")(lambda what: CountersOn("loyalty", what))  # 306.5c
rule("counted", "[different] kinds of counters (among|on) <object>")(CounterKinds)
rule("per", "kind of counter among <object>")(CounterKinds)


@rule("term", "the <:highest|lowest> life total among (all players|<:your opponents>)")
def extreme_life(word: str, opponents: str | None) -> Amount:
    who = OPPONENTS if opponents else EVERYONE
    return HighestOf(who, LifeOf(ACTOR)) if word == "highest" else LowestOf(who, LifeOf(ACTOR))


@rule("term", "the greatest number of <many> (a|an) <player kind> controls")
def most_controlled(noun: Noun, who: Selector) -> Amount | None:
    count = _count(noun.having(ControlledBy(ACTOR)))
    return count and HighestOf(who, count)
