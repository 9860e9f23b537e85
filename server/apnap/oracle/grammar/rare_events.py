"""Less common things that a trigger waits for."""

from __future__ import annotations

from apnap.engine.model import events
from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    DECLARE_ATTACKERS,
    END_COMBAT,
    GRAVEYARD,
    HAND,
    MAIN1,
    MAIN2,
)
from apnap.engine.phrases.amounts import CountOf, Num
from apnap.engine.phrases.conditions import Compare, During, TurnOf
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import IsA, OwnedBy, Status, all_of
from apnap.engine.phrases.narrowed_events import Crime, Except, Expends, Nth, Reaches, While
from apnap.engine.phrases.selectors import YOU, All, Union
from apnap.oracle.grammar.events import either, targeted
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE

_CRIME = Crime(On(events.TARGET, player=HOLE, once_per="source"))
_CREATES = Moves(All(IsA("token")), to=BATTLEFIELD, verb="created", player=HOLE)
phrases("deed", {"commit(s) a crime": _CRIME})
phrases("deed done", {"committed a crime": _CRIME, "created a token": _CREATES})
rule("deed", "expend(s) <number>")(lambda total: Expends(On(events.CAST, player=HOLE), total))
rule("deed", "become(s) the target of <any object>")(targeted)
rule("deed", "<deed> for the first time during each of your turns")(
    lambda deed: While(Nth(deed, 1), TurnOf(YOU)) if isinstance(deed, (On, Moves)) else None
)


@rule("deed", "create(s) (<any object>|<any objects>)")
def creates(one: Selector | None, several: Selector | None) -> Trigger:
    return changed(_CREATES, what=one or several, batch=bool(several))


@rule("deed", "tap(s) (an untapped|a) <one>")
def taps(noun: Noun) -> Trigger:
    return On(events.TAP, All(noun.what()), player=HOLE)


@rule("deed", "activate(s) an ability [of <any object>] that isn't a mana ability")
def activates(source: Selector | None) -> Trigger:
    return Except(On(events.ACTIVATE, source, player=HOLE), "mana")


@rule("deed", "activate(s) (a|an) <:loyalty|exhaust|boast|equip> ability [of <any object>]")
def activates_tagged(tag: str, source: Selector | None) -> Trigger:
    return On(events.ACTIVATE, source, player=HOLE, verb=tag)


rule("deed", "attack(s) with <many>", penalty=1)(
    lambda noun: On(events.ATTACK, All(noun.what()), player=HOLE, once_per="player")
)
phrases(
    "happening",
    {
        "leave(s) the battlefield without dying": Moves(HOLE, BATTLEFIELD, ANYWHERE & ~GRAVEYARD),
        "is returned to (a player's|its owner's) hand": Moves(HOLE, BATTLEFIELD, HAND),
        "is returned to your hand": Moves(HOLE, BATTLEFIELD, HAND, owner=YOU),
        "(is|are) milled": Moves(HOLE, verb="milled"),
    },
)
phrases("any object", {"your commander": All(all_of(IsA("commander"), OwnedBy(YOU)))})
rule("any object", "<this> or <host>")(lambda this, host: Union((this, host)))


@rule("any objects", "<this> and/or one or more <many>")
def this_and_others(this: Selector, noun: Noun) -> Selector | None:
    group = noun.group()
    return Union((this, group)) if group else None


@rule("event", "<figure> or more <many> attack")
def several_attack(least: Amount, noun: Noun) -> Trigger | None:
    count = CountOf(All(noun.having(Status("attacking")).what()))
    attack = On(events.ATTACK, All(noun.what()), once_per="all")
    return While(attack, Compare(count, "at least", least)) if least != Num(1) else None


rule("event", "the <ordinal> <counter> counter is put on <particular>")(
    lambda total, kind, what: Reaches(On(events.PUT_COUNTERS, what, verb=kind), total)
)
rule("event", "one or more <counter> counters are removed from <any object>")(
    lambda kind, what: On(events.REMOVE_COUNTERS, what, verb=kind)
)
rule(
    "event", "one or more [<counter>] counters are put on <any object> for the first time each turn"
)(lambda kind, what: Nth(On(events.PUT_COUNTERS, what, verb=kind or ""), 1, True))
phrases(
    "part of turn",
    {
        "combat": During(tuple(range(BEGIN_COMBAT, END_COMBAT + 1))),
        "the declare attackers step": During((DECLARE_ATTACKERS,)),
    },
)
rule("occasion", "<event> during <part of turn>")(While)
rule("occasion", "<event> during your main phase")(
    lambda event: While(While(event, TurnOf(YOU)), During((MAIN1, MAIN2)))
)
_MAIN_PHASES = either(AtStep(MAIN1, YOU), AtStep(MAIN2, YOU))
phrases("moment", {"the beginning of each of your main phases": _MAIN_PHASES})
