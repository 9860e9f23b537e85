"""Keywords for combat, and for how a permanent enters (702)."""

from __future__ import annotations

from apnap.engine.mechanics.actions.exert import Exert
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.flow import Attempt, sequence
from apnap.engine.mechanics.keywords.enlist import Enlist
from apnap.engine.mechanics.keywords.entering import Amplify, Tribute
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged, EnterWith
from apnap.engine.model import events
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.terms import CREATURE, STACK
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.conditions import Both, Compare, Either, Is, Not, at_least, noted
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import On, enters
from apnap.engine.phrases.filters import (
    ControlledBy,
    HasKeyword,
    HasType,
    IsA,
    Non,
    Other,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import NotedOn
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import HighestOf
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import InCombatWith
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    DefendingPlayer,
)
from apnap.engine.phrases.this_turn import OpponentsAttacked
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.continuous.statics import own
from apnap.oracle.grammar.events import ATTACKERS, either
from apnap.oracle.grammar.instructions.keywords import keyword
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE

_CREATURE = HasType(CREATURE)
_ATTACKS, _BLOCKED = On(events.ATTACK, THIS), On(events.BLOCKED, THIS)
_GROW, _BIGGER = AddCounters(THIS, PLUS_ONE), EnterWith(PLUS_ONE, ONE)


def _pump(what: Selector, power: Amount, toughness: Amount | None = None) -> Effect:
    return Apply(what, (Pump(power, toughness or power),), THIS_TURN)


def _on_entry(effect: Effect) -> Static:
    return own(AsEnters(THIS, effect))


def _simple(name: str, *parts: Static | Triggered) -> None:
    phrases("keyword", {name: keyword(name, *parts)})


# Casting spells

_NONCREATURE = All(all_of(IsA("spell"), Non(_CREATURE)), STACK)
_simple("prowess", Triggered(On(events.CAST, _NONCREATURE, player=YOU), _pump(THIS, ONE)))

_OUTSPENT = [
    Compare(NotedOn("mana spent", SUBJECT), "greater than", StatOf(stat, THIS))
    for stat in ("power", "toughness")
]
_CAN_GROW = Both((Is(THIS, _CREATURE), Either(tuple(_OUTSPENT))))
_simple("increment", Triggered(On(events.CAST, player=YOU), _GROW, _CAN_GROW))  # 702.191a

# Attacking

_YOURS_ATTACKS = On(events.ATTACK, All(all_of(_CREATURE, ControlledBy(YOU))))
_ALONE = While(_YOURS_ATTACKS, Compare(CountOf(ATTACKERS), "exactly", ONE))
_simple("exalted", Triggered(_ALONE, _pump(SUBJECT, ONE)))  # 702.83a

_COMRADES = All(all_of(_CREATURE, Status("attacking"), Other()))
_simple("battle cry", Triggered(_ATTACKS, _pump(_COMRADES, ONE, ZERO)))  # 702.91a
_simple("melee", Triggered(_ATTACKS, _pump(THIS, OpponentsAttacked())))

_ON_THE_THRONE = at_least(LifeOf(SOURCE), HighestOf(EVERYONE, LifeOf(ACTOR)))
_CHALLENGE = While(On(events.ATTACK, THIS, EVERYONE), _ON_THE_THRONE)
_simple("dethrone", Triggered(_CHALLENGE, _GROW))  # 702.105a

_PROVOKED = Target(0, All(all_of(_CREATURE, ControlledBy(DefendingPlayer()))))
_MUST_BLOCK = Apply(_PROVOKED, (Ruling("must block", THIS),), ThisCombat())
_PROVOKE = Attempt(sequence(_MUST_BLOCK, Tap(Targeted(0), untap=True)))
_simple("provoke", Triggered(_ATTACKS, _PROVOKE))  # 702.39a

_HELPED = Triggered(WhenDone(), _pump(THIS, StatOf("power", Recall("enlisted")), ZERO))
_simple("enlist", own(Enlist(_HELPED)))


@rule("ability", "you may exert <this> as (it|he|she) attacks . [when you do , <instructions>]")
def exert(this: Selector, effect: Effect | None) -> Static:
    return own(Exert(Triggered(On("exert", this), effect) if effect else None))


rule("deed", "exert(s) <any object>")(lambda what: On("exert", what, player=HOLE))


@rule("keyword", "toxic <number>")
def toxic(count: int) -> Keyword:
    """Rule 702.164c."""
    return keyword("toxic", own(Ruling("toxic", amount=Num(count))), detail=count)


# Blocking

_FLANKED = On(events.BLOCK, THIS, All(all_of(_CREATURE, Non(HasKeyword("flanking")))), swapped=True)
_simple("flanking", Triggered(_FLANKED, _pump(SOURCE, Num(-1))))  # 702.25a


@rule("keyword", "bushido <number>")
def bushido(count: int) -> Keyword:
    """Rule 702.45a."""
    engages = either(On(events.BLOCK, THIS, once_per="subject"), _BLOCKED)
    return keyword("bushido", Triggered(engages, _pump(THIS, Num(count))), detail=count)


@rule("keyword", "rampage <number>")
def rampage(count: int) -> Keyword:
    """Rule 702.23a."""
    extra = Plus(CountOf(All(all_of(_CREATURE, InCombatWith("blocking", THIS)))), Num(-1))
    bonus = _pump(THIS, times(Num(count), extra))
    return keyword("rampage", Triggered(_BLOCKED, bonus), detail=count)


# Entering

_HASTE = EnterChanged((Grant((Keyword("haste"),)),))
_simple("riot", _on_entry(Attempt(_BIGGER, otherwise=_HASTE)))  # 702.136a

_UNLEASHED = Ruling("can't block", condition=Is(THIS, HasCounter(PLUS_ONE)))
_simple("unleash", _on_entry(Attempt(_BIGGER)), own(_UNLEASHED))  # 702.98a

_SATED = Triggered(enters(THIS), Draw(YOU, ONE), at_least(X(), Num(5)))
_simple("ravenous", _on_entry(EnterWith(PLUS_ONE, X())), _SATED)  # 702.156a


@rule("keyword", "bloodthirst (<number>|X)")
def bloodthirst(count: int | None) -> Keyword:
    """Rules 702.54a and 702.54b."""
    dealt = Tally(On(events.DAMAGE, OPPONENTS), total=True)
    counters = AsEnters(THIS, EnterWith(PLUS_ONE, dealt if count is None else Num(count)))
    return keyword("bloodthirst", Static(THIS, (counters,), at_least(dealt)), detail=count or "X")


rule("keyword", "amplify <number>")(lambda n: keyword("amplify", _on_entry(Amplify(n)), detail=n))
rule("keyword", "tribute <number>")(lambda n: keyword("tribute", _on_entry(Tribute(n)), detail=n))
phrases("fact", {"tribute wasn't paid": Not(noted("tribute"))})
