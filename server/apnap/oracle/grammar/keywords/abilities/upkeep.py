"""Fading, vanishing, echo and cumulative upkeep."""

from __future__ import annotations

from apnap.engine.casting.costs import CounterCost, PayLife, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.game.designations import Mark, Proclaim
from apnap.engine.mechanics.instructions.coins import FlipCoins
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.spells.particular_costs import PayEcho
from apnap.engine.model.abilities import Costs, Keyword, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.terms import BATTLEFIELD, UPKEEP
from apnap.engine.phrases.amounts import times
from apnap.engine.phrases.conditions import Exists, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.selectors import THIS, YOU, Within
from apnap.oracle.grammar.keywords.parts import SACRIFICE_SELF, enters_with, has_counter, keyword
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import HOLE
from apnap.oracle.resolving.scaling import scaled

_UPKEEP = AtStep(UPKEEP, YOU)


@rule("keyword", "fading <number>")
def fading(count: int) -> Keyword:
    """Rule 702.32a."""
    fade = Attempt(TakeCounters(THIS, "fade"), optional=False, otherwise=SACRIFICE_SELF)
    return keyword("fading", enters_with(count, "fade"), Triggered(_UPKEEP, fade), detail=count)


@rule("keyword", "vanishing [<number>]")
def vanishing(count: int | None) -> Keyword:
    """Rule 702.63."""
    tick = Triggered(_UPKEEP, TakeCounters(THIS, "time"), has_counter("time"))
    last = While(On(EventKind.REMOVE_COUNTERS, THIS, counter="time"), Not(has_counter("time")))
    entry = [enters_with(count, "time")] if count else []
    return keyword("vanishing", *entry, tick, Triggered(last, SACRIFICE_SELF), detail=count or "")


@rule("keyword", "echo <keyword cost>")
def echo(cost: Costs) -> Keyword:
    """Rule 702.30a. A note says whether it has seen an upkeep under its controller."""
    new = While(_UPKEEP, Not(at_least(Noted(Note.UPKEEPS))))
    return keyword(
        "echo",
        Triggered(new, Attempt(PayEcho(cost), otherwise=SACRIFICE_SELF)),
        Triggered(new, Mark(THIS, Note.UPKEEPS, 1), immediate=True),
        Triggered(On(EventKind.CONTROL, THIS), Mark(THIS, Note.UPKEEPS, 0), immediate=True),
        detail=cost.text(),
    )


_UNPAID = sequence(Proclaim(EventKind.DECLINE_UPKEEP), SACRIFICE_SELF)
rule("deed", "doesn't pay <this> 's cumulative upkeep")(
    lambda this: On(EventKind.DECLINE_UPKEEP, this, player=HOLE)
)


@rule("keyword", "cumulative upkeep <keyword cost>")
def cumulative_upkeep(cost: Costs) -> Keyword | None:
    """Rule 702.24a."""
    age, parts = CountersOn("age", THIS), []
    for part in cost.parts:
        if not isinstance(part, (PayLife, CounterCost, UseObjects)) or part.amount is None:
            return None
        parts.append(changed(part, amount=times(part.amount, age)))
    return upkeep_of(Pay(Costs(cost.mana, tuple(parts)), age), cost.text())


def upkeep_of(price: Effect, detail: str) -> Keyword:
    """Cumulative upkeep. `price` is the whole of it, for all the age counters."""
    pay = Attempt(price, then=Proclaim(EventKind.PAY_UPKEEP), otherwise=_UNPAID)
    effect = sequence(AddCounters(THIS, "age"), pay)
    upkeep = Triggered(_UPKEEP, effect, Exists(Within(THIS, BATTLEFIELD)))
    return keyword("cumulative upkeep", upkeep, detail=detail)


@rule("keyword", "cumulative upkeep — <act>")
def cumulative_action(action: Effect) -> Keyword | None:
    """An action that no other cost calls for."""
    if not isinstance(action, (AddMana, Draw, FlipCoins)):
        return None
    price = scaled(action, CountersOn("age", THIS))
    return upkeep_of(price, action.text().removeprefix("they ")) if price else None


rule(
    "keyword", "cumulative upkeep <mana type> or <mana type>"
)(  # 702.24a: a choice for each counter
    lambda one, other: cumulative_upkeep(Costs(ManaCost(0, (one | other,))))
)
