"""What the definitions of keywords are built from."""

from __future__ import annotations

from typing import Any

from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.model.abilities import Activated, CastWay, Costs, Keyword
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability, Amount, Condition, Effect, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import CREATURE, END, HAND, NOWHERE
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, dies, enters
from apnap.engine.phrases.filters import ControlledBy, Other, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.oracle.grammar.effects.predefined_tokens import abilities_of
from apnap.oracle.parsing.parser import phrases
from apnap.oracle.resolving.pronouns import Finished

CREATURES = All(HasType(CREATURE))


def complete(*abilities: Ability) -> tuple[Ability, ...]:
    """Marks abilities that have no pronouns, and whose targets are numbered."""
    return tuple([Finished(ability) for ability in abilities])


YOUR_CREATURES = All(all_of(HasType(CREATURE), ControlledBy(YOU)))


def activated_keyword(
    name: str, cost: Costs, more: Costs, effect: Effect, **limits: Any
) -> Keyword:
    """A keyword for one activated ability. `more` is the cost that the card does not print."""
    return keyword(
        name, Activated(cost.plus(more), effect, tag=Tag(name), **limits), detail=cost.text()
    )


AT_END = AtStep(END, EVERYONE)
HASTE = Grant((Keyword("haste"),))


def cast_way(name: str, cost: Costs, *parts: Ability, **terms: Any) -> Keyword:
    """A keyword for an alternative cost. `terms` are the `CastWay`'s."""
    way = CastWay(WayToCast(name), terms.pop("zone", NOWHERE), cost, **terms)
    return keyword(name, way, *parts, detail=cost.text())


def special_action(name: str, cost: Costs, effect: Effect, **limits: Any) -> Activated:
    """A special action (116.2) that is taken from the hand."""
    return Activated(cost, effect, HAND, tag=Tag(name), special=True, **limits)


IS_CREATURE = HasType(CREATURE)
YOURS = ControlledBy(YOU)

THIS_ENTERS, THIS_DIES, THIS_ATTACKS = enters(THIS), dies(THIS), On(EventKind.ATTACK, THIS)
SACRIFICE_SELF = Sacrifice(YOU, THIS)
GROW = AddCounters(THIS, PLUS_ONE)


def keyword(name: str, *parts: Ability, detail: object = "") -> Keyword:
    """A keyword whose abilities are complete as they stand."""
    return Keyword(name, tuple([Finished(part) for part in parts]), str(detail))


def plain_keyword(name: str, *parts: Ability) -> None:
    """Registers a keyword that takes no number or cost."""
    phrases("keyword", {name: keyword(name, *parts)})


def enters_with(count: int, kind: str) -> Ability:
    """Reads as "This permanent enters with that many counters on it"."""
    (ability,) = abilities_of(f"This permanent enters with {count} {kind} counters on it.")
    return changed(ability, printed="")


def pump(what: Selector, power: Amount, toughness: Amount | None = None) -> Effect:
    """A boost until end of turn. With no `toughness`, it is the same as the power."""
    return Apply(what, (Pump(power, toughness or power),), THIS_TURN)


OTHER_CREATURES = All(all_of(YOUR_CREATURES.what, Other()))

# By way of exile

REMOVE_TIME_COUNTER = TakeCounters(THIS, "time", ONE)


def has_counter(kind: str) -> Condition:
    """Whether the source has a counter of that kind."""
    return Is(THIS, HasCounter(kind))
