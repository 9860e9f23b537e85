"""Tapping, attaching, and putting counters on objects and players."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.tap import Tap, TapOrUntap
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import (
    AddCounters,
    CopyCounters,
    CounterOfChoice,
    MoveCounters,
    Proliferate,
    TakeCounters,
)
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.amounts import ZERO, Num
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.filters import Among, Non, all_of
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import SUBJECT, Recall, Target
from apnap.engine.phrases.selectors import ACTOR, THIS, All
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.effects.damage import divided
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import listing, rule
from apnap.oracle.resolving.pronouns import It
from apnap.oracle.trees import contains, may_be_several

Counters = tuple[tuple[Comparison, Amount], ...]

act("tap <object>")(Tap)
act("untap <object>")(lambda what: Tap(what, untap=True))
act("tap or untap <object>")(TapOrUntap)
act("attach <object> to <recipient>")(lambda what, to: None if to.is_group() else Attach(what, to))


@act("unattach <object>")
def unattach(what: Selector) -> Effect:
    bare = isinstance(what, It) and what.noun is None
    return Attach(changed(what, prefers=HasSubtype("Equipment")) if bare else what, None)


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
act("get <count> <:poison|experience|rad> counter(s)")(lambda n, kind: AddCounters(ACTOR, kind, n))
act("get a number of <:poison|experience|rad> counters equal to <amount>")(
    lambda kind, amount: AddCounters(ACTOR, kind, amount)
)


# Removing, moving and multiplying counters

Taking = tuple[str, Amount | None, bool]
"""The kind, if one is named; how many, None for all; and whether fewer will do."""

rule("taken", "<count> [<counter>] counter(s)")(lambda count, kind: (kind or "", count, False))
rule("taken", "up to <count> [<counter>] counter(s)")(lambda n, kind: (kind or "", n, True))
rule("taken", "all [<counter>] counters")(lambda kind: (kind or "", None, False))
rule("taken", "any number of [<counter>] counters")(lambda kind: (kind or "", None, True))
rule("taken", "a number of <counter> counters equal to <amount>")(lambda kind, n: (kind, n, False))


@act("remove <taken> from <recipient>")
def remove(taken: Taking, what: Selector) -> Effect:
    kind, amount, up_to = taken
    if isinstance(what, Some) and isinstance(what.group, All):
        what = changed(what, group=All(all_of(what.group.what, HasCounter(kind)), what.group.zone))
    return TakeCounters(what, kind, amount, up_to=up_to)


@act("move <taken> from <object> onto <object>")
def move(taken: Taking, what: Selector, onto: Selector) -> Effect | None:
    kind, amount, up_to = taken
    return None if may_be_several(onto) else MoveCounters(what, onto, kind, amount, up_to=up_to)


act("put <object's> counters on <object>")(CopyCounters)
act("put those counters on <object>")(lambda onto: CopyCounters(SUBJECT, onto))
act("double the number of each kind of counter on <object>")(lambda what: CopyCounters(what, None))
act("double the number of <counter> counters on <object>")(
    lambda kind, on: AddCounters(on, kind, CountersOn(kind, Recall(Memory.RECIPIENT)))
)
rule("a counter", "[a|an] <counter> [counter]")(lambda kind: kind)
listing("counter choices", "a counter", "or")
act("put your choice of <counter choices> on <object>")(
    lambda kinds, on: CounterOfChoice(on, kinds)
)
act("proliferate")(lambda: Proliferate(ACTOR))
