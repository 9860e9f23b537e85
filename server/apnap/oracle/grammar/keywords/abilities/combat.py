"""Keywords that matter in attacking, blocking and dealing combat damage."""

from __future__ import annotations

from apnap.engine.mechanics.actions.exert import Exert
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark, Proclaim
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.counters import DECAYED, EXALTED
from apnap.engine.mechanics.keywords.enlist import Enlist
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Effect, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import CREATURE, END, EXILE, PERMANENT, RED
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Plus, StatOf, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.durations import ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On, Per
from apnap.engine.phrases.filters import ControlledBy, Non, Other, State, Status, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.players import DefendingPlayer, HighestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasKeyword, HasType
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import OpponentsAttacked
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.events.patterns import either
from apnap.oracle.grammar.keywords.parts import (
    GROW,
    IS_CREATURE,
    THIS_ATTACKS,
    keyword,
    plain_keyword,
    pump,
)
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.parsing.parser import rule
from apnap.oracle.resolving.pronouns import HOLE

_HITS = On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT)
plain_keyword("ingest", Triggered(_HITS, Put(TopCards(SUBJECT), EXILE, who=SUBJECT)))  # 702.115a


def _attackers_with_power(comparison: Comparison) -> All:
    power = HasStat(Stat.POWER, comparison, StatOf(Stat.POWER, THIS))
    return All(all_of(IS_CREATURE, Status(State.ATTACKING), power))


_PUPIL = Target(0, _attackers_with_power(Comparison.LESS_THAN))
plain_keyword("mentor", Triggered(THIS_ATTACKS, AddCounters(_PUPIL, PLUS_ONE)))  # 702.134a
_TRAINS = While(THIS_ATTACKS, Exists(_attackers_with_power(Comparison.GREATER_THAN)))
plain_keyword("training", Triggered(_TRAINS, sequence(GROW, Proclaim(EventKind.TRAIN))))  # 702.149a


rule("keyword", "mobilize <number>")(lambda count: mobilize(Num(count)))


def mobilize(amount: Amount) -> Keyword:
    """Rule 702.181a."""
    count = amount.number if isinstance(amount, Num) else "X"
    warrior = token_face(RED, ("Warrior",), CREATURE, 1)
    create = Create(YOU, warrior, amount, tapped=True, how=(ArrivesAttacking(),))
    later = Delay(Triggered(AtStep(END, EVERYONE), Sacrifice(YOU, Recall(Verb.CREATED))))
    return keyword("mobilize", Triggered(THIS_ATTACKS, sequence(create, later)), detail=count)


@rule("keyword", "renown <number>")
def renown(count: int) -> Keyword:
    """Rule 702.112a."""
    grow = sequence(AddCounters(THIS, PLUS_ONE, Num(count)), Mark(THIS, Designation.RENOWNED))
    unknown = Not(Is(THIS, Designated(Designation.RENOWNED)))
    return keyword("renown", Triggered(_HITS, grow, unknown), detail=count)


@rule("keyword", "annihilator <number>")
def annihilator(count: int) -> Keyword:
    """Rule 702.86a."""
    theirs = Some(All(all_of(HasType(PERMANENT), ControlledBy(ACTOR))), Num(count), Num(count))
    toll = Triggered(THIS_ATTACKS, Sacrifice(DefendingPlayer(), theirs))
    return keyword("annihilator", toll, detail=count)


@rule("keyword", "poisonous <number>")
def poisonous(count: int) -> Keyword:
    """Rule 702.70a."""
    poison = AddCounters(SUBJECT, "poison", Num(count))
    return keyword("poisonous", Triggered(_HITS, poison), detail=count)


@rule("keyword", "afflict <number>")
def afflict(amount: int) -> Keyword:
    """Rule 702.130a."""
    loss = LoseLife(DefendingPlayer(), Num(amount))
    return keyword("afflict", Triggered(On(EventKind.BLOCKED, THIS), loss), detail=amount)


plain_keyword(DECAYED.name, *DECAYED.parts)
_BLOCKED = On(EventKind.BLOCKED, THIS)

# Attacking

plain_keyword(EXALTED.name, *EXALTED.parts)

_COMRADES = All(all_of(IS_CREATURE, Status(State.ATTACKING), Other()))
plain_keyword("battle cry", Triggered(THIS_ATTACKS, pump(_COMRADES, ONE, ZERO)))  # 702.91a
plain_keyword("melee", Triggered(THIS_ATTACKS, pump(THIS, OpponentsAttacked())))

_ON_THE_THRONE = at_least(LifeOf(SOURCE), HighestOf(EVERYONE, LifeOf(ACTOR)))
_CHALLENGE = While(On(EventKind.ATTACK, THIS, EVERYONE), _ON_THE_THRONE)
plain_keyword("dethrone", Triggered(_CHALLENGE, GROW))  # 702.105a

_PROVOKED = Target(0, All(all_of(IS_CREATURE, ControlledBy(DefendingPlayer()))))
_MUST_BLOCK = Apply(_PROVOKED, (Ruling(RuleKey.MUST_BLOCK, THIS),), ThisCombat())
_PROVOKE = Attempt(sequence(_MUST_BLOCK, Tap(Targeted(0), untap=True)))
plain_keyword("provoke", Triggered(THIS_ATTACKS, _PROVOKE))  # 702.39a

_HELPED = Triggered(WhenDone(), pump(THIS, StatOf(Stat.POWER, Recall(Memory.ENLISTED)), ZERO))
plain_keyword("enlist", own(Enlist(_HELPED)))


@rule("ability", "you may exert <this> as (it|he|she) attacks . [when you do , <instructions>]")
def exert(this: Selector, effect: Effect | None) -> Static:
    return own(Exert(Triggered(On(EventKind.EXERT, this), effect) if effect else None))


rule("deed", "exert(s) <any object>")(lambda what: On(EventKind.EXERT, what, player=HOLE))


@rule("keyword", "toxic <number>")
def toxic(count: int) -> Keyword:
    """Rule 702.164c."""
    return keyword("toxic", own(Ruling(RuleKey.TOXIC, amount=Num(count))), detail=count)


# Blocking

_FLANKED = On(
    EventKind.BLOCK, THIS, All(all_of(IS_CREATURE, Non(HasKeyword("flanking")))), swapped=True
)
plain_keyword("flanking", Triggered(_FLANKED, pump(SOURCE, Num(-1))))  # 702.25a


@rule("keyword", "bushido <number>")
def bushido(count: int) -> Keyword:
    """Rule 702.45a."""
    engages = either(On(EventKind.BLOCK, THIS, once_per=Per.SUBJECT), _BLOCKED)
    return keyword("bushido", Triggered(engages, pump(THIS, Num(count))), detail=count)


@rule("keyword", "rampage <number>")
def rampage(count: int) -> Keyword:
    """Rule 702.23a."""
    extra = Plus(
        CountOf(All(all_of(IS_CREATURE, InCombatWith(CombatRelation.BLOCKING, THIS)))), Num(-1)
    )
    bonus = pump(THIS, times(Num(count), extra))
    return keyword("rampage", Triggered(_BLOCKED, bonus), detail=count)


rule("happening", "enlists <any object>")(lambda helper: On(EventKind.ENLIST, HOLE, helper))


@rule("keyword", "frenzy <number>")
def frenzy(count: int) -> Keyword:
    """Rule 702.68a."""
    unblocked = On(EventKind.UNBLOCKED, THIS)
    return keyword("frenzy", Triggered(unblocked, pump(THIS, Num(count), ZERO)), detail=count)


@rule("keyword", "absorb <number>")
def absorb(count: int) -> Keyword:
    """Rule 702.64a."""
    rule = Prevent(On(EventKind.DAMAGE, THIS), Num(count))
    return keyword("absorb", Static(THIS, (rule,)), detail=count)


plain_keyword("trample over planeswalkers")  # 702.19c
