"""Counters that are divided among several objects or taken from them, and suspended cards."""

from apnap.engine.casting.costs import CounterCost
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters, GatherCounters
from apnap.engine.mechanics.spells.chosen_costs import CountersOfChoice
from apnap.engine.model.abilities import NO_COST, Activated, Costs
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.terms import EXILE
from apnap.engine.phrases.amounts import X
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.qualities import HasKeyword, IsA, Sort
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import THIS, All
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.counters_and_tapping import Taking
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import ThatMuch
from apnap.oracle.trees import rewrite

_SUSPENDED = all_of(IsA(Sort.CARD), HasKeyword("suspend"), HasCounter("time"))  # 702.62b


def suspended_cards(owner: Selector | None = None) -> Selector:
    return All(all_of(_SUSPENDED, OwnedBy(owner)) if owner else _SUSPENDED, EXILE)


@rule("target", "target <one> or suspended card", placed=True)
def permanent_or_suspended(at: int, noun: Noun) -> Target | None:
    group = noun.group()
    return Target(at, Union((group, suspended_cards()))) if group else None


@act("distribute <count> <counter> counters among any number of <many>")
def distribute_freely(amount: Amount, kind: str, noun: Noun) -> Effect | None:
    """Rule 608.2d: with no targets, the division is made on resolution."""
    group = noun.group()
    return DistributeCounters(group, kind, amount) if group else None


@act("remove <taken> from among <group>")
def gather(taken: Taking, among: Selector) -> Effect:
    kind, amount, up_to = taken
    return GatherCounters(among, kind, amount, up_to=up_to)


@rule(
    "activated",
    "[<cost> ,] remove one or more <counter> counters from (<this>|among <group>) : <instructions>",
)
def for_one_or_more(
    cost: Costs | None, kind: str, this: Selector | None, among: Selector | None, effect: Effect
) -> Activated:
    """The number is announced as X would be (601.2b), so that targets can depend on it."""

    def as_x(much: ThatMuch) -> Amount:
        counts = much.verb in (None, Verb.COUNTERS_REMOVED) and much.counter in ("", kind)
        return X() if counts else much

    part = (
        CountersOfChoice(among, kind, X(), spread=True) if among else CounterCost(THIS, kind, X())
    )
    ability = Activated((cost or NO_COST).plus(paying(part)), rewrite(effect, ThatMuch, as_x))
    return ability.instructed(least_x=1)
