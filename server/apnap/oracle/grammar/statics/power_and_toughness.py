"""Changing power and toughness (613.4)."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply, OneOfMods
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats, SwitchStats
from apnap.engine.model.abilities import Static
from apnap.engine.model.kinds import Amount, Condition, Duration, Effect, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ANYWHERE
from apnap.engine.phrases.amounts import ZERO, StatOf, times
from apnap.engine.phrases.conditions import Not
from apnap.engine.phrases.references import RECIPIENT
from apnap.engine.phrases.selectors import THIS
from apnap.engine.phrases.stats import Stat
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.statics.abilities import Mods, Statics
from apnap.oracle.parsing.parser import alias, rule
from apnap.oracle.resolving.pronouns import HOLE, ThatMuch
from apnap.oracle.trees import rewrite

Pair = tuple[Amount, Amount]

alias("gets", "get(s) [an additional] <boost>")
rule("mod", "<gets>")(lambda boost: (Pump(*boost),))


@rule("mod", "<gets> for each <per>")
def pump_per(boost: Pair, per: Amount) -> Mods:
    power, toughness = [times(part, per) for part in boost]
    return (Pump(power, toughness),)


@rule("predicate", "[each] <gets> <duration> for each <per>")
def pump_for_now_per(boost: Pair, lasts: Duration, per: Amount) -> Effect:
    return Apply(HOLE, pump_per(boost, per), lasts)


rule("mod", "(has|have) base power and toughness <size>")(lambda size: (SetStats(*size),))
rule("mod", "(has|have) base power <figure>")(lambda power: (SetStats(power, None),))
rule("mod", "(has|have) base toughness <figure>")(lambda toughness: (SetStats(None, toughness),))
rule("mod", "(has|have) [base] power and [base] toughness each equal to <amount>")(
    lambda amount: (SetStats(amount, amount),)
)

# Characteristic-defining abilities (604.3)

rule("defined stats", "power and toughness are each equal to <amount>")(lambda n: (n, n))
rule("defined stats", "power is equal to <amount>")(lambda amount: (amount, None))
rule("defined stats", "toughness is equal to <amount>")(lambda amount: (None, amount))


@rule("defined stats", "power is equal to <amount> and its toughness is equal to <amount>")
def both_defined(power: Amount, toughness: Amount) -> Pair:
    return power, rewrite(toughness, ThatMuch, lambda _: power)


@rule("ability", "<this> 's <defined stats> .")
def defining(this: Selector, stats: tuple[Amount | None, Amount | None]) -> Static:
    return Static(this, (SetStats(*stats, defines=True),), zone=ANYWHERE)


@rule("static", "<proviso> , (<this> 's|its) <defined stats>")
def defined_provided(condition: Condition, this: Selector | None, stats: Pair) -> Statics:
    """Rule 604.3a: with a condition it defines nothing, and applies in layer 7b."""
    return (Static(THIS, (SetStats(*stats),), condition),)


# One-shot wordings

alias("stats of", "<object's> power and toughness", "the power and toughness of <object>")


@act("switch <stats of> <duration>")
def switch(what: Selector, lasts: Duration) -> Effect:
    return Apply(what, (SwitchStats(),), lasts)


@act("double <object's> <:power|toughness|power and toughness> <duration>")
def double(what: Selector, stats: str, lasts: Duration) -> Effect:
    """Rule 701.10b."""
    power, toughness = [
        StatOf(stat, RECIPIENT) if stat.value in stats else ZERO
        for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    return Apply(what, (Pump(power, toughness, signed=True),), lasts)


act("double the <:power|toughness|power and toughness> of <object> <duration>")(
    lambda stats, what, lasts: double(what, stats, lasts)
)

rule("new stats", "base power and toughness become(s) <size>")(lambda size: SetStats(*size))
rule("new stats", "base power and toughness [each] become equal to <amount>")(
    lambda amount: SetStats(amount, amount)
)
rule("new stats", "base power becomes [equal to] <amount>")(lambda n: SetStats(n, None))
rule("new stats", "base toughness becomes [equal to] <amount>")(lambda n: SetStats(None, n))


@rule("clause", "<object's> <new stats> [<duration>]")
def new_stats(what: Selector, mod: SetStats, lasts: Duration | None) -> Effect:
    return Apply(what, (mod,), lasts)


@act("change <object's> base <Stat:power|toughness> to <amount> [<duration>]")
def change_stat(what: Selector, stat: Stat, amount: Amount, lasts: Duration | None) -> Effect:
    mod = SetStats(amount, None) if stat is Stat.POWER else SetStats(None, amount)
    return Apply(what, (mod,), lasts)


alias("base stats of", "<object's> base power and toughness")


@act("change <base stats of> to <stats of> [<duration>]")
def change_stats(what: Selector, model: Selector, lasts: Duration | None) -> Effect:
    return Apply(what, (SetStats(StatOf(Stat.POWER, model), StatOf(Stat.TOUGHNESS, model)),), lasts)


@rule("static sentences", "<static> . it <gets> instead as long as <condition> .")
def bigger_instead(usual: Statics, boost: Pair, condition: Condition) -> Statics | None:
    """The later bonus takes the place of the earlier one."""
    if len(usual) > 1 or usual[0].condition or [type(mod) for mod in usual[0].mods] != [Pump]:
        return None
    bigger = changed(usual[0], mods=(Pump(*boost),), condition=condition)
    return changed(usual[0], condition=Not(condition)), bigger


rule("mod", "<gets> or <boost>")(
    lambda *boosts: (OneOfMods(tuple([Pump(*one) for one in boosts])),)
)
