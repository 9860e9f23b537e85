"""Tokens that are copies: the instruction, populate and myriad."""

from __future__ import annotations

from apnap.engine import events
from apnap.engine.abilities import Triggered
from apnap.engine.node import changed
from apnap.engine.nodes.arrivals import ArrivesAttacking
from apnap.engine.nodes.base import Amount, Condition, Effect, Mod, Selector
from apnap.engine.nodes.conditions import Exists
from apnap.engine.nodes.filters import ControlledBy, HasType, IsA, all_of
from apnap.engine.nodes.flow import Delay, If, sequence
from apnap.engine.nodes.moving import Put
from apnap.engine.nodes.patterns import AtStep, On
from apnap.engine.nodes.permanents import Create
from apnap.engine.nodes.references import Recall
from apnap.engine.nodes.selectors import ACTOR, EVERYONE, THIS, All, Some
from apnap.engine.nodes.token_copies import CreateCopy, Myriad
from apnap.engine.terms import CREATURE, END_COMBAT, EXILE
from apnap.engine.zones import Arrival
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.keywords import keyword
from apnap.oracle.grammar.sentences import Sentences, amend_last
from apnap.oracle.parser import phrases, rule

phrases(
    "copy status", {"tapped": (True, ()), "tapped and attacking": (True, (ArrivesAttacking(),))}
)
Status = tuple[bool, tuple[Arrival, ...]]


@act(
    "create <count> [<copy status>] token(s) (that's a copy|that are copies) of <object> "
    "[and that ('s|are) <copy status>] [<copy exceptions>]"
)
def create_copy(
    amount: Amount,
    before: Status | None,
    what: Selector,
    after: Status | None,
    exceptions: tuple[Mod, ...] | None,
) -> Effect:
    return CreateCopy(ACTOR, what, exceptions or (), amount, *before or after or (False, ()))


@rule("sentences", "<sentences> (the|that|those) token(s) enter(s) <copy status> .", penalty=-1)
def enters_so(earlier: Sentences, status: Status) -> Sentences | None:
    tapped, how = status
    return amend_last(earlier, CreateCopy, lambda made: changed(made, tapped=tapped, how=how))


@rule("sentences", "<sentences> if <condition> , create <figure> of those tokens instead .")
@rule("sentences", "<sentences> if <condition> , instead create <figure> of those tokens .")
def more_of_those(earlier: Sentences, condition: Condition, amount: Amount) -> Sentences | None:
    def either(create: Effect) -> Effect:
        return If(condition, changed(create, amount=amount), create)

    return amend_last(earlier, Create, either) or amend_last(earlier, CreateCopy, either)


_OWN_TOKEN = Some(All(all_of(HasType(CREATURE), IsA("token"), ControlledBy(ACTOR))))
act("populate")(lambda: CreateCopy(ACTOR, _OWN_TOKEN))  # 701.36a

_MADE = Recall("created")
_EXILE_THEM = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Put(_MADE, EXILE)))
_MYRIAD = Triggered(On(events.ATTACK, THIS), sequence(Myriad(), If(Exists(_MADE), _EXILE_THEM)))
phrases("keyword", {"myriad": keyword("myriad", _MYRIAD)})
