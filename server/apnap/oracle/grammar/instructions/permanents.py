"""Tapping, attaching, and putting counters on objects and players."""

from __future__ import annotations

from apnap.engine.counters import PLUS_ONE
from apnap.engine.nodes.amounts import ZERO, Num
from apnap.engine.nodes.base import Amount, Effect, Selector
from apnap.engine.nodes.filters import Among, HasType, Non, all_of
from apnap.engine.nodes.flow import sequence
from apnap.engine.nodes.permanents import AddCounters, Attach, Tap, TapOrUntap
from apnap.engine.nodes.references import Target
from apnap.engine.nodes.selectors import ACTOR, THIS, All, Some
from apnap.engine.terms import CREATURE
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.damage import divided
from apnap.oracle.parser import listing, rule
from apnap.oracle.trees import contains

Counters = tuple[tuple[str, Amount], ...]

act("tap <object>")(Tap)
act("untap <object>")(lambda what: Tap(what, True))
act("tap or untap <object>")(TapOrUntap)
act("attach <object> to <recipient>")(lambda what, to: None if to.is_group() else Attach(what, to))
act("unattach <object>")(lambda what: Attach(what, None))


@rule("counters on", "<counters> on <object>")
def counters_on(counters: Counters, on: Selector) -> Effect | None:
    if len(counters) > 1 and contains(on, Some):
        return None
    return sequence(*[AddCounters(on, kind, amount) for kind, amount in counters])


rule("counters on", "another <counter> counter on <object>")(lambda kind, on: AddCounters(on, kind))
rule("counters on", "[a number of] <counter> counters on <object> equal to <amount>")(
    lambda kind, on, amount: AddCounters(on, kind, amount)
)
rule("counters on", "a number of <counter> counters equal to <amount> on <object>")(
    lambda kind, amount, on: AddCounters(on, kind, amount)
)
listing("counters on each", "counters on", "and")
act("put <counters on>")(lambda effect: effect)
act("put <counters on each>")(lambda effects: sequence(*effects))


@act("distribute <count> <counter> counters among <object>")
def distribute(amount: Amount, kind: str, among: Selector) -> Effect | None:
    on = divided(among, amount)
    return AddCounters(on, kind, amount) if on else None


@act("support <figure>", placed=True)
def support(at: int, most: Amount) -> Effect:
    """Rule 701.41a. A spell is no creature, so "other" changes nothing for one."""
    creatures = All(all_of(HasType(CREATURE), Non(Among(THIS))))
    return AddCounters(Target(at, creatures, ZERO, most), PLUS_ONE)


act("get <energy symbols>")(lambda count: AddCounters(ACTOR, "energy", Num(count)))
act("get <figure> {E}", "get an amount of {E} equal to <amount>")(
    lambda amount: AddCounters(ACTOR, "energy", amount)
)
act("get <count> <:poison|experience> counter(s)")(lambda n, kind: AddCounters(ACTOR, kind, n))
act("get a number of <:poison|experience> counters equal to <amount>")(
    lambda kind, amount: AddCounters(ACTOR, kind, amount)
)
