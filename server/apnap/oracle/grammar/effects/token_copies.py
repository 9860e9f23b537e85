"""Creating tokens that are copies (707), and populate (701.36)."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.model.kinds import Amount, Condition, Effect, Mod, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import CREATURE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, All
from apnap.engine.rules.zones import Arrival
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.sentences.instructions import Sentences, amend_last
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference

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
    tapped, how = before or after or (False, ())
    return CreateCopy(ACTOR, what, exceptions or (), amount, tapped=tapped, how=how)


@rule(
    "sentences",
    "<sentences> (the|that|those) token(s) enter(s) <copy status> .",
    preference=Preference.AMENDMENT,
)
def enters_so(earlier: Sentences, status: Status) -> Sentences | None:
    tapped, how = status
    return amend_last(earlier, CreateCopy, lambda made: changed(made, tapped=tapped, how=how))


@rule("sentences", "<sentences> if <condition> , create <figure> of those tokens instead .")
@rule("sentences", "<sentences> if <condition> , instead create <figure> of those tokens .")
def more_of_those(earlier: Sentences, condition: Condition, amount: Amount) -> Sentences | None:
    def either(create: Effect) -> Effect:
        return If(condition, changed(create, amount=amount), create)

    return amend_last(earlier, Create, either) or amend_last(earlier, CreateCopy, either)


_OWN_TOKEN = Some(All(all_of(HasType(CREATURE), IsA(Sort.TOKEN), ControlledBy(ACTOR))))
act("populate")(lambda: CreateCopy(ACTOR, _OWN_TOKEN))  # 701.36a
