"""Keyword abilities (702) that stand for triggered abilities with one-shot effects."""

from __future__ import annotations

from apnap.engine.casting.costs import CounterCost, PayLife, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.game.designations import Designate, Designated, Proclaim, SetNote
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.flow import Attempt, sequence
from apnap.engine.mechanics.keywords.backup import BackUp
from apnap.engine.mechanics.keywords.dredge import Dredge
from apnap.engine.mechanics.keywords.entering import Devour
from apnap.engine.mechanics.keywords.exploit import Exploit
from apnap.engine.mechanics.keywords.soulbond import Bond, IsPaired, ThePair
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttacking,
    ArrivesWithCounters,
    ExiledFaceDown,
)
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters, TakeCounters
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.model import events
from apnap.engine.model.abilities import Costs, Keyword, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.english import with_article
from apnap.engine.model.kinds import Ability, Condition, Filter, Mod, Selector
from apnap.engine.model.mana_cost import mana_cost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    CREATURE,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    RED,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, Noted, Num, Recalled, StatOf, times
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import (
    ControlledBy,
    HasStat,
    HasSubtype,
    HasType,
    Non,
    Other,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    DefendingPlayer,
    Some,
    Those,
    TopCards,
    Within,
)
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.instructions.predefined import abilities_of
from apnap.oracle.grammar.instructions.tokens import token_face
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.grammar.nouns import Noun
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE, Finished

_CREATURE = HasType(CREATURE)
_YOURS = ControlledBy(YOU)
_ENTERS, _DIES, _ATTACKS = enters(THIS), dies(THIS), On(events.ATTACK, THIS)
_HITS = On(events.DAMAGE, EVERYONE, THIS, verb="combat")
_UPKEEP = AtStep(UPKEEP, YOU)
_SACRIFICE = Sacrifice(YOU, THIS)
_GROW = AddCounters(THIS, PLUS_ONE)


def keyword(name: str, *parts: Ability, detail: object = "") -> Keyword:
    """A keyword whose abilities are complete as they stand."""
    return Keyword(name, tuple([Finished(part) for part in parts]), str(detail))


def _simple(name: str, *parts: Ability) -> None:
    phrases("keyword", {name: keyword(name, *parts)})


def _enters_with(count: int, kind: str) -> Ability:
    (ability,) = abilities_of(f"This permanent enters with {count} {kind} counters on it.")
    return changed(ability, printed="")


def _has(kind: str) -> Condition:
    return Is(THIS, HasCounter(kind))


def _comes_back(kind: str) -> Triggered:
    """Rules 702.79a and 702.93a."""
    back = Put(Within(THIS, GRAVEYARD), BATTLEFIELD, False, True, (ArrivesWithCounters(kind),))
    return Triggered(_DIES, back, Not(_has(kind)))


def _comes_with(token: Face) -> Triggered:
    """Rules 702.92a, 702.163a and 702.182a."""
    return Triggered(_ENTERS, sequence(Create(YOU, token), Attach(THIS, Recall("created"))))


_simple("persist", _comes_back(MINUS_ONE))
_simple("undying", _comes_back(PLUS_ONE))
_simple("living weapon", _comes_with(token_face(BLACK, ("Phyrexian", "Germ"), CREATURE)))
_simple("for Mirrodin!", _comes_with(token_face(RED, ("Rebel",), CREATURE, 2)))
_simple("job select", _comes_with(token_face(0, ("Hero",), CREATURE, 1)))
_simple("ingest", Triggered(_HITS, Put(TopCards(SUBJECT), EXILE, who=SUBJECT)))  # 702.115a

_DRAIN = sequence(LoseLife(OPPONENTS, ONE), GainLife(YOU, Recalled("life lost")))
_EXTORT = Attempt(Pay(Costs(mana_cost("{W/B}"))), then=_DRAIN)
_simple("extort", Triggered(On(events.CAST, player=YOU), _EXTORT))  # 702.101a
_simple("exploit", Triggered(_ENTERS, Exploit()))
phrases("happening", {"evolves": On("evolve", HOLE), "trains": On("train", HOLE)})
rule("happening", "exploits <any object>")(lambda victim: On("exploit", HOLE, victim))

_BIGGER = [
    Compare(StatOf(stat, SUBJECT), "greater than", StatOf(stat, THIS))
    for stat in ("power", "toughness")
]
_EVOLVE = sequence(_GROW, Proclaim("evolve"))
_simple(
    "evolve", Triggered(enters(All(all_of(_CREATURE, _YOURS))), _EVOLVE, Either(tuple(_BIGGER)))
)  # 702.100a


def _attackers_with_power(comparison: str) -> All:
    power = HasStat("power", comparison, StatOf("power", THIS))
    return All(all_of(_CREATURE, Status("attacking"), power))


_PUPIL = Target(0, _attackers_with_power("less than"))
_simple("mentor", Triggered(_ATTACKS, AddCounters(_PUPIL, PLUS_ONE)))  # 702.134a
_TRAINS = While(_ATTACKS, Exists(_attackers_with_power("greater than")))
_simple("training", Triggered(_TRAINS, sequence(_GROW, Proclaim("train"))))  # 702.149a


@rule("keyword", "afterlife <number>")
def afterlife(count: int) -> Keyword:
    """Rule 702.135a."""
    spirit = token_face(WHITE | BLACK, ("Spirit",), CREATURE, 1)
    create = Create(YOU, changed(spirit, abilities=(Keyword("flying"),)), Num(count))
    return keyword("afterlife", Triggered(_DIES, create), detail=count)


@rule("keyword", "fabricate <number>")
def fabricate(count: int) -> Keyword:
    """Rule 702.123a."""
    servos = Create(YOU, token_face(0, ("Servo",), ARTIFACT | CREATURE, 1), Num(count))
    choice = Attempt(AddCounters(THIS, PLUS_ONE, Num(count)), otherwise=servos)
    return keyword("fabricate", Triggered(_ENTERS, choice), detail=count)


@rule("keyword", "modular <number>")
def modular(count: int) -> Keyword:
    """Rule 702.43a."""
    heir = Target(0, All(all_of(HasType(ARTIFACT), _CREATURE)))
    leave = Triggered(_DIES, Attempt(AddCounters(heir, PLUS_ONE, CountersOn(PLUS_ONE, THIS))))
    return keyword("modular", _enters_with(count, PLUS_ONE), leave, detail=count)


@rule("keyword", "soulshift <number>")
def soulshift(most: int) -> Keyword:
    """Rule 702.46a."""
    spirit = all_of(HasSubtype("Spirit"), HasStat("mana value", "at most", Num(most)))
    back = Put(Target(0, cards_in(GRAVEYARD, YOU, spirit)), HAND)
    return keyword("soulshift", Triggered(_DIES, Attempt(back)), detail=most)


@rule("keyword", "mobilize <number>")
def mobilize(count: int) -> Keyword:
    """Rule 702.181a."""
    warrior = token_face(RED, ("Warrior",), CREATURE, 1)
    create = Create(YOU, warrior, Num(count), True, (ArrivesAttacking(),))
    later = Delay(Triggered(AtStep(END, EVERYONE), Sacrifice(YOU, Recall("created"))))
    return keyword("mobilize", Triggered(_ATTACKS, sequence(create, later)), detail=count)


@rule("keyword", "fading <number>")
def fading(count: int) -> Keyword:
    """Rule 702.32a."""
    fade = Attempt(TakeCounters(THIS, "fade"), optional=False, otherwise=_SACRIFICE)
    return keyword("fading", _enters_with(count, "fade"), Triggered(_UPKEEP, fade), detail=count)


@rule("keyword", "vanishing [<number>]")
def vanishing(count: int | None) -> Keyword:
    """Rule 702.63."""
    tick = Triggered(_UPKEEP, TakeCounters(THIS, "time"), _has("time"))
    last = While(On(events.REMOVE_COUNTERS, THIS, verb="time"), Not(_has("time")))
    entry = [_enters_with(count, "time")] if count else []
    return keyword("vanishing", *entry, tick, Triggered(last, _SACRIFICE), detail=count or "")


@rule("keyword", "dredge <number>")
def dredge(count: int) -> Keyword:
    return keyword("dredge", Static(THIS, (Dredge(count),), zone=GRAVEYARD), detail=count)


@rule("keyword", "champion (a|an) <one>")
def champion(noun: Noun) -> Keyword:
    """Rule 702.72a."""
    other = Put(Some(All(noun.having(Other(), _YOURS).what())), EXILE)
    back = Triggered(Moves(THIS, BATTLEFIELD), Put(ExiledWith(), BATTLEFIELD, False, True))
    swap = Triggered(_ENTERS, Attempt(other, otherwise=_SACRIFICE))
    return keyword("champion", swap, back, detail=with_article(noun.what().text()))


@rule("keyword", "backup <number>")
def backup(count: int) -> Keyword:
    grow = AddCounters(Target(0, All(_CREATURE)), PLUS_ONE, Num(count))
    return keyword("backup", Triggered(_ENTERS, sequence(grow, BackUp(Targeted(0)))), detail=count)


@rule("keyword", "graft <number>")
def graft(count: int) -> Keyword:
    """Rule 702.58a."""
    give = Attempt(MoveCounters(THIS, SUBJECT, PLUS_ONE))
    offer = Triggered(enters(All(all_of(_CREATURE, Other()))), give, _has(PLUS_ONE))
    return keyword("graft", _enters_with(count, PLUS_ONE), offer, detail=count)


@rule("keyword", "renown <number>")
def renown(count: int) -> Keyword:
    """Rule 702.112a."""
    grow = sequence(AddCounters(THIS, PLUS_ONE, Num(count)), Designate(THIS, "renowned"))
    unknown = Not(Is(THIS, Designated("renowned")))
    return keyword("renown", Triggered(_HITS, grow, unknown), detail=count)


@rule("keyword", "annihilator <number>")
def annihilator(count: int) -> Keyword:
    """Rule 702.86a."""
    theirs = Some(All(all_of(HasType(PERMANENT), ControlledBy(ACTOR))), Num(count), Num(count))
    toll = Triggered(_ATTACKS, Sacrifice(DefendingPlayer(), theirs))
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
    return keyword("afflict", Triggered(On(events.BLOCKED, THIS), loss), detail=amount)


@rule("keyword", "hideaway <number>")
def hideaway(count: int) -> Keyword:
    """Rule 702.75a."""
    hide = Put(Some(PILE), EXILE, how=(ExiledFaceDown(),))
    rest = Put(PILE, LIBRARY, position=-1, order="random")
    look = Look(YOU, TopCards(YOU, Num(count)))
    return keyword("hideaway", Triggered(_ENTERS, sequence(look, hide, rest)), detail=count)


@rule("keyword", "recover <keyword cost>")
def recover(cost: Costs) -> Keyword:
    """Rule 702.59a."""
    card = Within(THIS, GRAVEYARD)
    choice = Attempt(Pay(cost), then=Put(card, HAND), otherwise=Put(card, EXILE))
    death = Moves(All(_CREATURE), BATTLEFIELD, GRAVEYARD, owner=YOU)
    return keyword("recover", Triggered(death, choice, zone=GRAVEYARD), detail=cost.text())


@rule("keyword", "echo <keyword cost>")
def echo(cost: Costs) -> Keyword:
    """Rule 702.30a. A note says whether it has seen an upkeep under its controller."""
    new = While(_UPKEEP, Not(at_least(Noted("upkeeps"))))
    return keyword(
        "echo",
        Triggered(new, Attempt(Pay(cost), otherwise=_SACRIFICE)),
        Triggered(new, SetNote("upkeeps", 1), immediate=True),
        Triggered(On(events.CONTROL, THIS), SetNote("upkeeps", 0), immediate=True),
        detail=cost.text(),
    )


@rule("keyword", "cumulative upkeep <keyword cost>")
def cumulative_upkeep(cost: Costs) -> Keyword | None:
    """Rule 702.24a."""
    age, parts = CountersOn("age", THIS), []
    for part in cost.parts:
        if not isinstance(part, (PayLife, CounterCost, UseObjects)) or part.amount is None:
            return None
        parts.append(changed(part, amount=times(part.amount, age)))
    pay = Attempt(Pay(Costs(cost.mana, tuple(parts)), age), otherwise=_SACRIFICE)
    effect = sequence(AddCounters(THIS, "age"), pay)
    upkeep = Triggered(_UPKEEP, effect, Exists(Within(THIS, BATTLEFIELD)))
    return keyword("cumulative upkeep", upkeep, detail=cost.text())


# Soulbond (702.95) and decayed (702.147)

_SINGLE = all_of(_CREATURE, _YOURS, Non(IsPaired()))
_OTHER_SINGLES = All(all_of(_SINGLE, Other()))
_THIS_SINGLE = Exists(Those(Within(THIS, BATTLEFIELD), _SINGLE))
_NEWCOMER = Those(Within(SUBJECT, BATTLEFIELD), _SINGLE)
_simple(
    "soulbond",
    Triggered(
        _ENTERS, Attempt(Bond(Some(_OTHER_SINGLES))), Both((_THIS_SINGLE, Exists(_OTHER_SINGLES)))
    ),
    Triggered(
        enters(All(all_of(_CREATURE, _YOURS, Other()))),
        Attempt(Bond(_NEWCOMER)),
        Both((_THIS_SINGLE, Exists(_NEWCOMER))),
    ),
)


@rule(
    "static",
    "as long as <this> is paired with another creature , (both creatures|each of those creatures) "
    "<mods>",
    penalty=-1,
)
def while_paired(_: Selector, mods: tuple[Mod, ...]) -> tuple[Static, ...]:
    return (Static(ThePair(), mods),)


_ROT = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), _SACRIFICE))
_simple("decayed", Static(THIS, (Ruling("can't block"),)), Triggered(_ATTACKS, _ROT))


@rule("keyword", "devour [<sort>] <number>")
def devour(food: Filter | None, count: int) -> Keyword:
    meal = sequence(Devour(food or _CREATURE), EnterWith(PLUS_ONE, times(Num(count), _DEVOURED)))
    detail = f"{food.text()} {count}" if food else count
    return keyword("devour", Static(THIS, (AsEnters(THIS, meal),)), detail=detail)


_DEVOURED = Noted("devoured")
phrases("per", {"creature it devoured": _DEVOURED})
phrases("counted", {"creatures it devoured": _DEVOURED})
phrases("fact", {"it devoured a creature": at_least(_DEVOURED)})
