"""Madness, miracle, foretell, plot and suspend: the card is exiled or shown, and then cast."""

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.madness import LetFall
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters, ExiledFaceDown
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, CouldCast
from apnap.engine.model.abilities import AS_A_SORCERY, CastWay, Costs, Keyword, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Condition, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import CREATURE, EXILE, GRAVEYARD, HAND, NOWHERE, UPKEEP
from apnap.engine.phrases.amounts import ONE, Num, Tally, X
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, TurnOf
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import AsLongAs
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import EachUnit, While
from apnap.engine.phrases.notes import MarkedEarlier
from apnap.engine.phrases.players import OwnerOf
from apnap.engine.phrases.qualities import HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall
from apnap.engine.phrases.selectors import THIS, YOU, Those, Within
from apnap.engine.phrases.stats import Comparison
from apnap.engine.rules.zones import GoesTo
from apnap.oracle.grammar.keywords.parts import (
    HASTE,
    REMOVE_TIME_COUNTER,
    cast_way,
    keyword,
    special_action,
)
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.parsing.parser import phrases, rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE

_DISCARDED_INTO_EXILE = Static(THIS, (GoesTo(EXILE, GRAVEYARD, Verb.DISCARDED),), zone=HAND)


@rule("keyword", "madness <keyword cost>")
def madness(cost: Costs) -> Keyword:
    """Rule 702.35a."""
    casting = CastNow(THIS, CastWay(WayToCast.MADNESS, NOWHERE, cost))
    choice = Attempt(casting, OwnerOf(THIS), otherwise=LetFall())
    exiled = Triggered(Moves(THIS, HAND, EXILE, Verb.DISCARDED), choice, zone=EXILE)
    return keyword("madness", _DISCARDED_INTO_EXILE, exiled, detail=cost.text())


@rule("keyword", "miracle <keyword cost>")
def miracle(cost: Costs) -> Keyword:
    """Rule 702.94a."""
    casting = Attempt(CastNow(THIS, CastWay(WayToCast.MIRACLE, NOWHERE, cost)))
    shown = Attempt(Look(YOU, THIS, reveal=True), then=Reflexive(Triggered(WhenDone(), casting)))
    first = Compare(Tally(On(EventKind.DRAW, player=YOU)), Comparison.EXACTLY, ONE)
    return keyword(
        "miracle",
        Triggered(On(EventKind.DRAW, THIS), shown, first, HAND, immediate=True),
        detail=cost.text(),
    )


@rule("keyword", "foretell <keyword cost>")
def foretell(cost: Costs) -> Keyword:
    """Rule 702.143a."""
    exile = Put(THIS, EXILE, how=(ExiledFaceDown(owner_looks=True),))
    hide = sequence(exile, Mark(THIS, Designation.FORETOLD))
    action = special_action("foretell", Costs(ManaCost(2)), hide).instructed(condition=TurnOf(YOU))
    return cast_way(
        "foretell", cost, action, zone=EXILE, condition=MarkedEarlier(Designation.FORETOLD)
    )


@rule("keyword", "plot <keyword cost>")
def plot(cost: Costs) -> Keyword:
    """Rule 702.170a."""
    away = sequence(Put(THIS, EXILE), Mark(THIS, Designation.PLOTTED))
    return keyword(
        "plot", special_action("plot", cost, away, activation=AS_A_SORCERY), detail=cost.text()
    )


_SUSPENDED = Both((Exists(Within(THIS, EXILE)), Is(THIS, HasCounter("time"))))
_HASTY = Apply(Recall(Verb.CAST), (HASTE,), AsLongAs(Is(Recall(Verb.CAST), ControlledBy(YOU))))
_COUNTDOWN = (
    Triggered(AtStep(UPKEEP, YOU), REMOVE_TIME_COUNTER, _SUSPENDED, EXILE),
    Triggered(
        While(
            On(EventKind.REMOVE_COUNTERS, THIS, counter="time"), Not(Is(THIS, HasCounter("time")))
        ),
        Attempt(
            CastNow(THIS, FREE_CAST, lands=True),
            then=If(Is(Recall(Verb.CAST), HasType(CREATURE)), _HASTY),
        ),
        Exists(Within(THIS, EXILE)),
        EXILE,
    ),
)
_WAITING = (HasKeyword("suspend"), HasCounter("time"))  # 702.62b
_GAINS_SUSPEND = Grant((keyword("suspend", *_COUNTDOWN),))

rule("fact", "<particular> (is|'s) suspended")(
    lambda what: Both((Exists(Within(what, EXILE)), Is(what, all_of(*_WAITING))))
)

phrases("kind", {"suspended card": Noun((IsA(Sort.CARD),), False, EXILE, _WAITING)})

phrases("kind", {"suspended cards": Noun((IsA(Sort.CARD),), True, EXILE, _WAITING)})

rule("predicate", "gain(s) suspend")(lambda: Apply(HOLE, (_GAINS_SUSPEND,)))


@rule(
    "statement",
    "if <pronoun> doesn't have suspend , it gains suspend",
    preference=Preference.ONE_PROCESS,
)
def gains_suspend(what: Selector) -> Effect:
    return Apply(Those(Within(what, EXILE), Non(HasKeyword("suspend"))), (_GAINS_SUSPEND,))


@rule("keyword", "suspend <number> — <mana>")
def suspend(count: int, mana: ManaCost) -> Keyword:
    """Rule 702.62a."""
    away = Put(THIS, EXILE, how=(ArrivesWithCounters("time", Num(count)),))
    action = special_action("suspend", Costs(mana), away).instructed(condition=CouldCast())
    return keyword("suspend", action, *_COUNTDOWN, detail=f"{count}—{mana.text()}")


@rule("keyword", "suspend X — <mana> . X can't be 0")
def suspend_x(mana: ManaCost) -> Keyword | None:
    """Rule 107.3d."""
    away = Put(THIS, EXILE, how=(ArrivesWithCounters("time", X()),))
    action = special_action("suspend", Costs(mana), away)
    action = action.instructed(condition=CouldCast(), least_x=1)
    return keyword("suspend", action, *_COUNTDOWN, detail=f"X—{mana.text()}") if mana.x else None


def last_counter_removed(
    kind: str, effect: Effect, condition: Condition | None = None
) -> Triggered:
    """From the source, in exile."""
    removal = On(EventKind.REMOVE_COUNTERS, THIS, counter=kind)
    return Triggered(While(removal, Not(Is(THIS, HasCounter(kind)))), effect, condition, EXILE)


_WHILE_EXILED = "counter is removed from this card while it 's exiled , <instructions>"
rule("triggered", f"when the last <counter> {_WHILE_EXILED}")(last_counter_removed)


@rule("triggered", f"whenever a <counter> {_WHILE_EXILED}")
def each_counter_removed(kind: str, effect: Effect) -> Triggered:
    removal = EachUnit(On(EventKind.REMOVE_COUNTERS, THIS, counter=kind))
    return Triggered(removal, effect, zone=EXILE)
