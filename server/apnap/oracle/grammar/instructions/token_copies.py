"""Tokens that are copies: the instruction, populate and myriad."""

from __future__ import annotations

from apnap.engine.casting.costs import UseObjects
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.flow import If, sequence
from apnap.engine.mechanics.keywords.attacking_copies import Myriad, SendAtOpponents
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model import events
from apnap.engine.model.abilities import Activated, AdditionalCost, Costs, Keyword, Triggered
from apnap.engine.model.kinds import Amount, Condition, Effect, Mod, Selector
from apnap.engine.model.node import changed
from apnap.engine.model.terms import BLACK, CREATURE, END, END_COMBAT, EXILE, GRAVEYARD, WHITE
from apnap.engine.phrases.amounts import ONE, CountOf, Noted, Num
from apnap.engine.phrases.conditions import Exists, noted
from apnap.engine.phrases.event_patterns import AtStep, On, enters
from apnap.engine.phrases.filters import ControlledBy, HasType, IsA, all_of
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Some
from apnap.engine.rules.zones import Arrival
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


@rule("keyword", "offspring <keyword cost>")
def offspring(cost: Costs) -> Keyword:
    """Rule 702.175a."""
    young = Triggered(
        enters(THIS), CreateCopy(YOU, THIS, (SetStats(ONE, ONE),)), noted("offspring")
    )
    return keyword(
        "offspring", AdditionalCost((cost,), "offspring", True), young, detail=cost.text()
    )


@rule("keyword", "squad <keyword cost>")
def squad(cost: Costs) -> Keyword:
    """Rule 702.157a."""
    copies = Triggered(enters(THIS), CreateCopy(YOU, THIS, (), Noted("squad")), noted("squad"))
    return keyword(
        "squad", AdditionalCost((cost,), "squad", True, True), copies, detail=cost.text()
    )


def _from_graveyard(name: str, cost: Costs, effect: Effect) -> Keyword:
    total = cost.plus(Costs(parts=(UseObjects("exile", THIS),)))
    return keyword(name, Activated(total, effect, GRAVEYARD, True, tag=name), detail=cost.text())


@rule("keyword", "encore <keyword cost>")
def encore(cost: Costs) -> Keyword:
    """Rule 702.141a."""
    effect = sequence(
        CreateCopy(YOU, THIS, (), CountOf(OPPONENTS)),
        SendAtOpponents(_MADE),
        Apply(_MADE, (Grant((Keyword("haste"),)),)),
        Delay(Triggered(AtStep(END, EVERYONE), Sacrifice(YOU, _MADE))),
    )
    return _from_graveyard("encore", cost, effect)


@rule("keyword", "<:embalm|eternalize> <keyword cost>")
def embalm(name: str, cost: Costs) -> Keyword:
    """Rules 702.128a and 702.129a."""
    looks = (
        (SetColors(WHITE),) if name == "embalm" else (SetColors(BLACK), SetStats(Num(4), Num(4)))
    )
    zombie = CreateCopy(YOU, THIS, (*looks, AddTypes(subtypes=("Zombie",))), costless=True)
    return _from_graveyard(name, cost, zombie)
