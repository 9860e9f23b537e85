"""What players do. A `deed` is a verb phrase, read as a `Trigger` about `HOLE`."""

from __future__ import annotations

from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Amount, Selector, Trigger
from apnap.engine.model.node import changed
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import BATTLEFIELD, EXILE, HAND, STACK
from apnap.engine.phrases.amounts import ONE, CountOf, Num
from apnap.engine.phrases.conditions import Compare, TurnOf
from apnap.engine.phrases.event_patterns import Moves, On, Per
from apnap.engine.phrases.filters import State, Status
from apnap.engine.phrases.how_cast import CastAs
from apnap.engine.phrases.narrowed_events import (
    Crime,
    Except,
    Expends,
    FromZone,
    LaterDraw,
    Nth,
    While,
)
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.engine.phrases.stats import Comparison
from apnap.oracle.grammar.events.objects import targeted
from apnap.oracle.grammar.events.patterns import about, batched, either
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import listing, phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, It

# Players


def _by(kind: EventKind) -> On:
    return On(kind, player=HOLE)


phrases(
    "deed",
    {
        "gain(s) life": _by(EventKind.GAIN_LIFE),
        "lose(s) life": _by(EventKind.LOSE_LIFE),
        "gain(s) or lose(s) life": either(_by(EventKind.GAIN_LIFE), _by(EventKind.LOSE_LIFE)),
        "draw(s) a card": _by(EventKind.DRAW),
        "attack(s)": On(EventKind.ATTACK, player=HOLE, once_per=Per.PLAYER),
        "shuffle(s) (your|their) library": _by(EventKind.SHUFFLE),
        "is attacked": On(EventKind.ATTACK, source=HOLE, once_per=Per.SOURCE),
    },
)
rule("deed", "draw(s) (your|their) <ordinal> card (each|in a) turn")(
    lambda place: Nth(_by(EventKind.DRAW), place)
)
rule("deed", "<deed> for the first time each turn")(
    lambda pattern: Nth(pattern, 1) if isinstance(pattern, (On, Moves)) else None
)


@rule("deed", "cast(s) <any object>")
@rule("deed done", "cast <any object>")
def casts(spell: Selector) -> Trigger | None:
    if isinstance(spell, All) and spell.zone != STACK:
        return None
    return On(EventKind.CAST, CastAs(spell) if isinstance(spell, It) else spell, player=HOLE)


@rule("deed", "cast(s) <any object> from (<origin>|<:exile>)")
@rule("deed done", "cast <any object> from (<origin>|<:exile>)")
def casts_from(spell: Selector, origin: int | None, exile: str | None) -> Trigger | None:
    pattern = casts(spell)
    return pattern and FromZone(pattern, origin or EXILE)


@rule("deed", "cast(s) (your|their) <ordinal> <one> (each turn|in a turn|during <whose> turn)")
def casts_nth(place: int, noun: Noun, whose: Selector | None) -> Trigger | None:
    pattern = casts(All(noun.what(), noun.zone))
    if pattern is None:
        return None
    return While(Nth(pattern, place), TurnOf(whose)) if whose else Nth(pattern, place)


_MOVES = {"sacrifice": (BATTLEFIELD, "sacrificed"), "discard": (HAND, "discarded")}


def _gives_up(verb: str, one: Selector | None, several: Selector | None) -> Trigger:
    origin, done = next(pair for word, pair in _MOVES.items() if verb.startswith(word))
    return Moves(one or several or THIS, origin, verb=Verb(done), player=HOLE, batch=bool(several))


rule("deed", "<:sacrifice|sacrifices|discard|discards> (<any object>|<any objects>)")(_gives_up)
rule("deed done", "<:sacrificed|discarded> (<any object>|<any objects>)")(_gives_up)


@rule("deed", "play(s) <any object>")
@rule("deed done", "played <any object>")
def plays(land: Selector) -> Trigger | None:
    on_board = isinstance(land, All) and land.zone == BATTLEFIELD
    return Moves(land, to=BATTLEFIELD, verb=Verb.PLAYED, player=HOLE) if on_board else None


@rule("deed", "attack(s) <victim> [with <any objects>]")
def attacks_whom(victim: Selector, attackers: Selector | None) -> Trigger:
    return On(EventKind.ATTACK, attackers, victim, HOLE, once_per=Per.SOURCE)


rule("deed", "attack(s) with <any objects>")(
    lambda attackers: On(EventKind.ATTACK, attackers, player=HOLE, once_per=Per.PLAYER)
)


@rule("deed", "attack(s) with <comparison> <many>")
def attacks_with(comparison: tuple[Comparison, Amount], noun: Noun) -> Trigger | None:
    if (
        comparison[0] is not Comparison.AT_LEAST
        or not isinstance(comparison[1], Num)
        or comparison[1] == ONE
    ):
        return None
    count = CountOf(All(noun.having(Status(State.ATTACKING)).what()))
    attack = On(EventKind.ATTACK, All(noun.what()), player=HOLE, once_per=Per.PLAYER)
    return While(attack, Compare(count, *comparison))


@rule("deed", "put(s) one or more [<counter>] counters on <any object>")
@rule("deed done", "put (a|one or more) [<counter>] counter(s) on <any object>")
def puts_counters(kind: str | None, what: Selector) -> Trigger:
    """Several kinds that are put on one object at once trigger it once (603.2c)."""
    once = None if kind else Per.SUBJECT
    return On(EventKind.PUT_COUNTERS, what, player=HOLE, counter=kind or "", once_per=once)


@rule("deed", "lose(s) control of <particular>")
def loses_control(what: Selector) -> Trigger:
    """A permanent that leaves the battlefield is no longer controlled either."""
    return either(On(EventKind.CONTROL, what, player=HOLE), Moves(what, BATTLEFIELD, player=HOLE))


listing("deeds", "deed", "or")
rule("event", "<any player> <deed>")(about)
rule("event", "one or more <player kind> <deed>")(
    lambda who, deed: (pattern := about(who, deed)) and batched(pattern)
)
rule("event", "<any player> <deeds>", preference=Preference.LIST)(
    lambda who, deeds: about(who, either(*deeds))
)

_CRIME = Crime(On(EventKind.TARGET, player=HOLE, once_per=Per.SOURCE))
_CREATES = Moves(All(IsA(Sort.TOKEN)), to=BATTLEFIELD, verb=Verb.CREATED, player=HOLE)
phrases("deed", {"commit(s) a crime": _CRIME})
phrases("deed done", {"committed a crime": _CRIME, "created a token": _CREATES})
rule("deed", "expend(s) <number>")(lambda total: Expends(On(EventKind.CAST, player=HOLE), total))
rule("deed", "become(s) the target of <any object>")(targeted)
rule("deed", "<deed> for the first time during each of your turns")(
    lambda deed: While(Nth(deed, 1), TurnOf(YOU)) if isinstance(deed, (On, Moves)) else None
)


@rule("deed", "create(s) (<any object>|<any objects>)")
def creates(one: Selector | None, several: Selector | None) -> Trigger:
    return changed(_CREATES, what=one or several, batch=bool(several))


@rule("deed", "tap(s) (an untapped|a) <one>")
def taps(noun: Noun) -> Trigger:
    return On(EventKind.TAP, All(noun.what()), player=HOLE)


@rule("deed", "activate(s) an ability [of <any object>] that isn't a mana ability")
def activates(source: Selector | None) -> Trigger:
    return Except(On(EventKind.ACTIVATE, source, player=HOLE), Manner.FOR_MANA)


@rule("deed", "activate(s) (a|an) <:loyalty|exhaust|boast|equip> ability [of <any object>]")
def activates_tagged(tag: str, source: Selector | None) -> Trigger:
    return On(EventKind.ACTIVATE, source, player=HOLE, tag=Tag(tag))


rule("deed", "attack(s) with <many>", preference=Preference.GENERAL_WORDING)(
    lambda noun: On(EventKind.ATTACK, All(noun.what()), player=HOLE, once_per=Per.PLAYER)
)


@rule(
    "deed", "draw(s) a card except the first one (you|they) draw in each of (your|their) draw steps"
)
def draws_later() -> Trigger:
    return LaterDraw(_by(EventKind.DRAW))


phrases("deed", {"win(s) a clash": On(EventKind.CLASH, player=HOLE, amount=1)})


phrases("deed", {"get(s) one or more {E}": On(EventKind.PUT_COUNTERS, HOLE, counter="energy")})
rule("event", "a spell or ability <any player> control(s) counters a spell")(
    lambda who: On(EventKind.COUNTER, All(IsA(Sort.SPELL), STACK), player=who)
)
