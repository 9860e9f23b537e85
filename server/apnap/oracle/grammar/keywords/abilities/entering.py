"""Keywords that work as, or when, a permanent enters."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.game.designations import Proclaim
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.backup import BackUp
from apnap.engine.mechanics.keywords.entering import Amplify, Devour, Tribute
from apnap.engine.mechanics.keywords.exploit import Exploit
from apnap.engine.mechanics.keywords.soulbond import Bond, IsPaired, ThePair
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged, EnterWith
from apnap.engine.model.abilities import Keyword, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.english import with_article
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Effect, Filter, Mod, Selector
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ARTIFACT, BATTLEFIELD, CREATURE, EXILE, LIBRARY
from apnap.engine.phrases.amounts import ONE, Num, StatOf, Tally, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.event_patterns import Moves, On, enters
from apnap.engine.phrases.filters import Non, Other, all_of
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.references import SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.effects.tokens import token_face
from apnap.oracle.grammar.keywords.parts import (
    GROW,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOURS,
    enters_with,
    has_counter,
    keyword,
    plain_keyword,
)
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE

plain_keyword("exploit", Triggered(THIS_ENTERS, Exploit()))
phrases("happening", {"evolves": On(EventKind.EVOLVE, HOLE), "trains": On(EventKind.TRAIN, HOLE)})
rule("happening", "exploits <any object>")(lambda victim: On(EventKind.EXPLOIT, HOLE, victim))

_BIGGER = [
    Compare(StatOf(stat, SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
    for stat in (Stat.POWER, Stat.TOUGHNESS)
]
_EVOLVE = sequence(GROW, Proclaim(EventKind.EVOLVE))
plain_keyword(
    "evolve", Triggered(enters(All(all_of(IS_CREATURE, YOURS))), _EVOLVE, Either(tuple(_BIGGER)))
)  # 702.100a


@rule("keyword", "fabricate <number>")
def fabricate(count: int) -> Keyword:
    """Rule 702.123a."""
    servos = Create(YOU, token_face(0, ("Servo",), ARTIFACT | CREATURE, 1), Num(count))
    choice = Attempt(AddCounters(THIS, PLUS_ONE, Num(count)), otherwise=servos)
    return keyword("fabricate", Triggered(THIS_ENTERS, choice), detail=count)


@rule("keyword", "champion (a|an) <one>")
def champion(noun: Noun) -> Keyword:
    """Rule 702.72a."""
    other = Put(Some(All(noun.having(Other(), YOURS).what())), EXILE)
    back = Triggered(
        Moves(THIS, BATTLEFIELD), Put(ExiledWith(), BATTLEFIELD, tapped=False, owner_controls=True)
    )
    swap = Triggered(THIS_ENTERS, Attempt(other, otherwise=SACRIFICE_SELF))
    return keyword("champion", swap, back, detail=with_article(noun.what().text()))


@rule("keyword", "backup <number>")
def backup(count: int) -> Keyword:
    grow = AddCounters(Target(0, All(IS_CREATURE)), PLUS_ONE, Num(count))
    return keyword(
        "backup", Triggered(THIS_ENTERS, sequence(grow, BackUp(Targeted(0)))), detail=count
    )


@rule("keyword", "graft <number>")
def graft(count: int) -> Keyword:
    """Rule 702.58a."""
    give = Attempt(MoveCounters(THIS, SUBJECT, PLUS_ONE))
    offer = Triggered(enters(All(all_of(IS_CREATURE, Other()))), give, has_counter(PLUS_ONE))
    return keyword("graft", enters_with(count, PLUS_ONE), offer, detail=count)


@rule("keyword", "hideaway <number>")
def hideaway(count: int) -> Keyword:
    """Rule 702.75a."""
    hide = Put(Some(PILE), EXILE, how=(ExiledFaceDown(),))
    rest = Put(PILE, LIBRARY, position=-1, order=Arrangement.RANDOM)
    look = Look(YOU, TopCards(YOU, Num(count)))
    return keyword("hideaway", Triggered(THIS_ENTERS, sequence(look, hide, rest)), detail=count)


# Soulbond (702.95) and decayed (702.147)

_SINGLE = all_of(IS_CREATURE, YOURS, Non(IsPaired()))
_OTHER_SINGLES = All(all_of(_SINGLE, Other()))
_THIS_SINGLE = Exists(Those(Within(THIS, BATTLEFIELD), _SINGLE))
_NEWCOMER = Those(Within(SUBJECT, BATTLEFIELD), _SINGLE)
plain_keyword(
    "soulbond",
    Triggered(
        THIS_ENTERS,
        Attempt(Bond(Some(_OTHER_SINGLES))),
        Both((_THIS_SINGLE, Exists(_OTHER_SINGLES))),
    ),
    Triggered(
        enters(All(all_of(IS_CREATURE, YOURS, Other()))),
        Attempt(Bond(_NEWCOMER)),
        Both((_THIS_SINGLE, Exists(_NEWCOMER))),
    ),
)


@rule(
    "static",
    "as long as <this> is paired with another creature , (both creatures|each of those creatures) "
    "<mods>",
    preference=Preference.OWN_RULE,
)
def while_paired(_: Selector, mods: tuple[Mod, ...]) -> tuple[Static, ...]:
    return (Static(ThePair(), mods),)


@rule("keyword", "devour [<sort>] <number>")
def devour(food: Filter | None, count: int) -> Keyword:
    meal = sequence(Devour(food or IS_CREATURE), EnterWith(PLUS_ONE, times(Num(count), _DEVOURED)))
    detail = f"{food.text()} {count}" if food else count
    return keyword("devour", Static(THIS, (AsEnters(THIS, meal),)), detail=detail)


_DEVOURED = Noted(Note.DEVOURED)
phrases("per", {"creature it devoured": _DEVOURED})
phrases("counted", {"creatures it devoured": _DEVOURED})
phrases("fact", {"it devoured a creature": at_least(_DEVOURED)})
_WITH_COUNTER = EnterWith(PLUS_ONE, ONE)


def _on_entry(effect: Effect) -> Static:
    return own(AsEnters(THIS, effect))


# Entering

_HASTE = EnterChanged((Grant((Keyword("haste"),)),))
plain_keyword("riot", _on_entry(Attempt(_WITH_COUNTER, otherwise=_HASTE)))  # 702.136a

_UNLEASHED = Ruling(RuleKey.CANT_BLOCK, condition=Is(THIS, HasCounter(PLUS_ONE)))
plain_keyword("unleash", _on_entry(Attempt(_WITH_COUNTER)), own(_UNLEASHED))  # 702.98a

_SATED = Triggered(enters(THIS), Draw(YOU, ONE), at_least(X(), Num(5)))
plain_keyword("ravenous", _on_entry(EnterWith(PLUS_ONE, X())), _SATED)  # 702.156a


@rule("keyword", "bloodthirst (<number>|X)")
def bloodthirst(count: int | None) -> Keyword:
    """Rules 702.54a and 702.54b."""
    dealt = Tally(On(EventKind.DAMAGE, OPPONENTS), total=True)
    counters = AsEnters(THIS, EnterWith(PLUS_ONE, dealt if count is None else Num(count)))
    return keyword("bloodthirst", Static(THIS, (counters,), at_least(dealt)), detail=count or "X")


rule("keyword", "amplify <number>")(lambda n: keyword("amplify", _on_entry(Amplify(n)), detail=n))
rule("keyword", "tribute <number>")(lambda n: keyword("tribute", _on_entry(Tribute(n)), detail=n))
phrases("fact", {"tribute wasn't paid": Not(at_least(Noted(Note.TRIBUTE)))})
