"""Paying "any amount", and the amounts that refer to what was paid."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.open_payments import (
    Currency,
    PaidOnEntry,
    PayChosenAmount,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.abilities import Costs
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.phrases.amounts import CountOf
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists
from apnap.engine.phrases.selectors import ACTOR
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, when_done
from apnap.oracle.parsing.parser import alias, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import ThatMuch
from apnap.oracle.trees import contains

_PAID = ThatMuch(Verb.PAID)

alias("currency", "<Currency:mana|life|{E}>")
rule("any amount", "any amount of <currency>")(lambda money: PayChosenAmount(ACTOR, money))
rule("any amount", "any amount of <mana symbol>")(
    lambda unit: PayChosenAmount(ACTOR, Currency.MANA, unit)
)
act("pay <any amount>")(lambda payment: payment)
act("pay one or more {E}")(lambda: PayChosenAmount(ACTOR, Currency.ENERGY, least=1))
act("pay <mana> any number of times")(
    lambda unit: PayChosenAmount(ACTOR, Currency.MANA, unit, least=1, stepwise=True)
)


@rule("clause", "<player> may pay <any amount>", preference=Preference.SET_PHRASE)
def may_pay(who: Selector, payment: PayChosenAmount) -> Effect:
    """To decline is to pay nothing, and what follows happens all the same."""
    return changed(payment, who=who, optional=True)


@rule(
    "statement",
    "(starting with you , each player|each player starting with you) may pay <any amount>",
    preference=Preference.SET_PHRASE,
)
def join_forces(payment: PayChosenAmount) -> Effect:
    return InTurn(payment)


@rule(
    "sentences",
    "<sentences> when you pay this cost one or more times , <effect> .",
)
def when_paid(earlier: Sentences, effect: Effect) -> Sentences | None:
    paid = contains(earlier[-1], PayChosenAmount)
    return when_done(earlier, None, effect, None, None) if paid else None


phrases("term", {"the [total] amount of (mana|life|{E}) paid this way": _PAID})
phrases("per", {"{E} paid this way": _PAID})
rule("term", "the life paid as (it|<this>) entered")(lambda _: PaidOnEntry())
rule("fact", "<comparison> {E} was paid this way")(lambda test: Compare(_PAID, *test))


rule("some", "<quantity> <done this way>", preference=Preference.GENERAL_WORDING)(
    lambda quantity, done: Some(done, *quantity)
)


@rule(
    "sentences",
    "<third player> may choose <some> and pay <mana> for each creature chosen this way ."
    " if the player does , untap those creatures .",
)
def ransom(who: Selector, some: Selector, mana: ManaCost) -> tuple[Effect, ...]:
    """Rule 118.3: it is paid for all of them, or for none."""
    price, freed = Pay(Costs(mana), CountOf(Nominees())), Tap(Nominees(), untap=True)
    offer = If(Exists(Nominees()), Attempt(price, ACTOR, then=freed))
    return (As(who, sequence(Nominate(ACTOR, (some,)), offer)),)
