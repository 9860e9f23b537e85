"""Tokens that are copies: the instruction, populate and myriad."""

from __future__ import annotations

phrases("copy status", {"tapped": (True, ()), "tapped and attacking": (True, (ArrivesAttacking(),))})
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
