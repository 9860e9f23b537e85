"""Keywords that are other ways to cast a card."""

from typing import Any

from apnap.engine.casting.costs import UseObjects
from apnap.engine.casting.extras import Aid, CastLimit, OnResolving
from apnap.engine.casting.offers import TURNS_FACE_UP
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.manifest import Manifest, TurnFaceDown
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.designations import MarkedEarlier, MarkTurn
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.flow import Attempt, If, sequence
from apnap.engine.mechanics.keywords.bestow import Bestowed, IsBestowed
from apnap.engine.mechanics.keywords.madness import DiscardsToExile
from apnap.engine.mechanics.keywords.ninjutsu import ReturnAttacker
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExileFaceDown
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, CouldCast
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Enchant,
    Keyword,
    Static,
    Triggered,
)
from apnap.engine.model.card import FACE_DOWN
from apnap.engine.model.events import CAST, DAMAGE, DRAW, LOSE_LIFE, REMOVE_COUNTERS
from apnap.engine.model.kinds import Ability, Amount, Condition, Cost, Effect, Filter, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    DECLARE_BLOCKERS,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    NOWHERE,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, Num, Tally
from apnap.engine.phrases.characteristics import Shares
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Exists,
    Is,
    Not,
    TurnOf,
    at_least,
    noted,
)
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import (
    ControlledBy,
    HasKeyword,
    HasSubtype,
    HasType,
    IsA,
    Non,
    Status,
    all_of,
)
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.references import Recall, Target
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    ControllerOf,
    OwnerOf,
    Those,
    TopCards,
    Within,
)
from apnap.engine.phrases.this_turn import JustDiscarded
from apnap.engine.rules.face_down import TURN_FACE_UP, FaceDown, TurnFaceUp
from apnap.oracle.grammar.casting.cost_keywords import keyword
from apnap.oracle.grammar.casting.costs import YOUR_HAND, paying
from apnap.oracle.grammar.casting.rare_costs import YOUR_CREATURES
from apnap.oracle.grammar.casting.staples import ward
from apnap.oracle.grammar.clauses import act
from apnap.oracle.grammar.instructions.verbs import cards_in
from apnap.oracle.grammar.nouns import Noun, any_of
from apnap.oracle.grammar.sentences import Sentences
from apnap.oracle.parser import phrases, rule
from apnap.oracle.pronouns import HOLE
from apnap.oracle.trees import contains

AT_END = AtStep(END, EVERYONE)
HASTE = Grant((Keyword("haste"),))


def _way(name: str, cost: Costs, *parts: Ability, **terms: Any) -> Keyword:
    way = CastWay(name, terms.pop("zone", NOWHERE), cost, **terms)
    return keyword(name, cost.text(), way, *parts)


# From the graveyard


@rule("keyword", "flashback <keyword cost>")
def flashback(cost: Costs) -> Keyword:
    """Rule 702.34a."""
    return _way("flashback", cost, zone=GRAVEYARD, leaves_to=EXILE)


@rule(
    "ability",
    "flashback <keyword cost> . this spell costs <mana> less to cast this way , where X is"
    " <amount> .",
)
def cheaper_flashback(cost: Costs, mana: ManaCost, amount: Amount) -> tuple[Ability, ...] | None:
    less = OwnCost(ChangeCost(ManaCost(1), amount, condition=noted("flashback")))
    return (flashback(cost), less) if mana == ManaCost(x=1) else None


_AT_MANA_COST = keyword(
    "flashback", "(its mana cost)", CastWay("flashback", GRAVEYARD, leaves_to=EXILE)
)


@rule(
    "sentences",
    "<object> gain(s) flashback until end of turn . the flashback cost is equal to (its|that"
    " card 's) mana cost .",
)
def gains_flashback(what: Selector) -> Sentences:
    return (Apply(what, (Grant((_AT_MANA_COST,)),), THIS_TURN),)


def _from_graveyard(name: str, extra: Cost, leaves_to: int = NOWHERE) -> Keyword:
    return keyword(name, "", CastWay(name, GRAVEYARD, extra=paying(extra), leaves_to=leaves_to))


_A_LAND = UseObjects("discard", cards_in(HAND, ACTOR, HasType(LAND)))
phrases(
    "keyword",
    {
        "retrace": _from_graveyard("retrace", _A_LAND),  # 702.81a
        "jump-start": _from_graveyard("jump-start", UseObjects("discard", YOUR_HAND), EXILE),
        "aftermath": keyword(  # 702.127a
            "aftermath",
            "",
            CastWay("aftermath", GRAVEYARD, leaves_to=EXILE),
            CastLimit(Is(THIS, CastFrom(GRAVEYARD))),
        ),
    },
)
rule("keyword", "escape <keyword cost>")(lambda cost: _way("escape", cost, zone=GRAVEYARD))
rule("keyword", "disturb <keyword cost>")(  # 702.146a
    lambda cost: _way("disturb", cost, zone=GRAVEYARD, back_face=True)
)


@rule("ability", "<this> escapes with <count> <counter> counter(s) on it .")
def escapes_with(this: Selector, count: Amount, kind: str) -> Ability:
    """Rule 702.138c."""
    return Static(THIS, (AsEnters(THIS, EnterWith(kind, count)),), noted("escape"))


@rule("keyword", "harmonize <keyword cost>")
def harmonize(cost: Costs) -> Keyword:
    """Rule 702.180a."""
    aid = Aid(YOUR_CREATURES, by_power=True, condition=noted("harmonize"))
    return _way("harmonize", cost, aid, zone=GRAVEYARD, leaves_to=EXILE)


rule("keyword", "mayhem <keyword cost>")(  # 702.187b
    lambda cost: _way("mayhem", cost, zone=GRAVEYARD, condition=JustDiscarded())
)


# From wherever the card may be cast


@rule("keyword", "evoke <keyword cost>")
def evoke(cost: Costs) -> Keyword:
    """Rule 702.74a."""
    ending = Sacrifice(ControllerOf(THIS), THIS)
    return _way("evoke", cost, Triggered(enters(THIS), ending, noted("evoke")))


def _at_end(name: str, effect: Effect) -> Ability:
    return OnResolving(Delay(Triggered(AT_END, effect)), noted(name))


@rule("keyword", "dash <keyword cost>")
def dash(cost: Costs) -> Keyword:
    """Rule 702.109a."""
    haste = OnResolving(Apply(THIS, (HASTE,)), noted("dash"))
    return _way("dash", cost, haste, _at_end("dash", Put(THIS, HAND)))


@rule("keyword", "blitz <keyword cost>")
def blitz(cost: Costs) -> Keyword:
    """Rule 702.152a."""
    gains = Grant((Keyword("haste"), Triggered(dies(THIS), Draw(YOU, ONE))))
    return _way(
        "blitz",
        cost,
        Static(THIS, (gains,), noted("blitz")),
        _at_end("blitz", Sacrifice(YOU, THIS)),
    )


@rule("keyword", "warp <keyword cost>")
def warp(cost: Costs) -> Keyword:
    """Rule 702.185a."""
    away = sequence(Put(THIS, EXILE), MarkTurn(THIS, "is warped"))
    later = CastWay("permitted", EXILE, condition=MarkedEarlier("is warped"))
    return _way("warp", cost, _at_end("warp", away), later, zone=HAND)


rule("keyword", "overload <keyword cost>")(lambda cost: _way("overload", cost))  # 702.96a
rule("keyword", "more than meets the eye <keyword cost>")(  # 702.162a
    lambda cost: _way("more than meets the eye", cost, back_face=True)
)


def _hit_by(*dealers: Filter) -> Condition:
    source = All(all_of(any_of(*dealers), ControlledBy(YOU)))
    return at_least(Tally(On(DAMAGE, EVERYONE, source, verb="combat")))


_CONDITIONS = {
    "surge": at_least(Tally(On(CAST, player=YOU))),  # 702.117a
    "spectacle": at_least(Tally(On(LOSE_LIFE, player=OPPONENTS))),  # 702.137a
    "prowl": _hit_by(Shares("creature type", THIS)),  # 702.76a
    "freerunning": _hit_by(HasSubtype("Assassin"), IsA("commander")),  # 702.173a
}
rule("keyword", f"<:{'|'.join(_CONDITIONS)}> <keyword cost>")(
    lambda name, cost: _way(name, cost, condition=_CONDITIONS[name])
)


@rule("keyword", "web-slinging <keyword cost>")
def web_slinging(cost: Costs) -> Keyword:
    """Rule 702.188a."""
    tapped = All(all_of(YOUR_CREATURES.what, Status("tapped")))
    return _way("web-slinging", cost, extra=paying(UseObjects("return", tapped)))


@rule("keyword", "sneak <keyword cost>")
def sneak(cost: Costs) -> Keyword:
    """Rule 702.190a."""
    now = Both((TurnOf(YOU), During((DECLARE_BLOCKERS,))))
    return _way("sneak", cost, extra=paying(ReturnAttacker()), condition=now, flash=True)


@rule("keyword", "emerge [from <type>] <mana>")
def emerge(kind: int | None, mana: ManaCost) -> Keyword:
    """Rule 702.119."""
    victim = UseSome("sacrifice", All(HasType(kind or CREATURE)), 1, 1, worth="mana value")
    return _way("emerge", Costs(mana), extra=paying(victim))


@rule("keyword", "<sort> offering")
def offering(sort: Filter) -> Keyword:
    """Rule 702.48a."""
    victim = UseSome("sacrifice", All(sort), 1, 1, worth="mana cost")
    way = CastWay("offering", NOWHERE, extra=paying(victim), flash=True)
    return keyword("offering", f"({sort.text()})", way)


@rule("keyword", "bestow <keyword cost>")
def bestow(cost: Costs) -> Keyword:
    """Rules 702.103a and 702.103b."""
    enchant = Keyword("enchant", (Enchant(All(HasType(CREATURE))),), "creature")
    aura = (RemoveTypes(CREATURE), AddTypes(subtypes=("Aura",)), Grant((enchant,)))
    while_bestowed = Static(THIS, aura, IsBestowed(), STACK | BATTLEFIELD)
    return _way("bestow", cost, while_bestowed, guise=Bestowed(enchant))


@rule("keyword", "impending <number> — <mana>")
def impending(count: int, mana: ManaCost) -> Keyword:
    """Rule 702.176a."""
    waiting = Both((noted("impending"), Is(THIS, HasCounter("time"))))
    return _way(
        "impending",
        Costs(mana),
        Static(THIS, (AsEnters(THIS, EnterWith("time", Num(count))),), noted("impending")),
        Static(THIS, (RemoveTypes(CREATURE),), waiting),
        Triggered(AtStep(END, YOU), _TICK, waiting),
    )


# By way of exile

_TICK = TakeCounters(THIS, "time", ONE)


@rule("keyword", "madness <keyword cost>")
def madness(cost: Costs) -> Keyword:
    """Rule 702.35a."""
    casting = CastNow(THIS, CastWay("madness", NOWHERE, cost))
    choice = Attempt(casting, OwnerOf(THIS), otherwise=Put(THIS, GRAVEYARD))
    exiled = Triggered(Moves(THIS, HAND, EXILE, "discarded"), choice, zone=EXILE)
    return keyword("madness", cost.text(), Static(THIS, (DiscardsToExile(),), zone=HAND), exiled)


@rule("keyword", "miracle <keyword cost>")
def miracle(cost: Costs) -> Keyword:
    """Rule 702.94a."""
    casting = Attempt(CastNow(THIS, CastWay("miracle", NOWHERE, cost)))
    shown = Attempt(Look(YOU, THIS, True), then=Reflexive(Triggered(WhenDone(), casting)))
    first = Compare(Tally(On(DRAW, player=YOU)), "exactly", ONE)
    return keyword(
        "miracle", cost.text(), Triggered(On(DRAW, THIS), shown, first, HAND, immediate=True)
    )


def _special(name: str, cost: Costs, effect: Effect, **limits: Any) -> Activated:
    return Activated(cost, effect, HAND, tag=name, special=True, **limits)


@rule("keyword", "foretell <keyword cost>")
def foretell(cost: Costs) -> Keyword:
    """Rule 702.143a."""
    hide = sequence(ExileFaceDown(THIS), MarkTurn(THIS, "is foretold"))
    action = _special("foretell", Costs(ManaCost(2)), hide, condition=TurnOf(YOU))
    return _way("foretell", cost, action, zone=EXILE, condition=MarkedEarlier("is foretold"))


@rule("keyword", "plot <keyword cost>")
def plot(cost: Costs) -> Keyword:
    """Rule 702.170a."""
    away = sequence(Put(THIS, EXILE), MarkTurn(THIS, "is plotted"))
    return keyword("plot", cost.text(), _special("plot", cost, away, sorcery=True))


_SUSPENDED = Both((Exists(Within(THIS, EXILE)), Is(THIS, HasCounter("time"))))
_HASTY = Apply(Recall("cast"), (HASTE,), AsLongAs(Is(Recall("cast"), ControlledBy(YOU))))
_COUNTDOWN = (
    Triggered(AtStep(UPKEEP, YOU), _TICK, _SUSPENDED, EXILE),
    Triggered(
        While(On(REMOVE_COUNTERS, THIS, verb="time"), Not(Is(THIS, HasCounter("time")))),
        Attempt(
            CastNow(THIS, FREE_CAST, lands=True),
            then=If(Is(Recall("cast"), HasType(CREATURE)), _HASTY),
        ),
        Exists(Within(THIS, EXILE)),
        EXILE,
    ),
)
_WAITING = (HasKeyword("suspend"), HasCounter("time"))  # 702.62b
_GAINS_SUSPEND = Grant((keyword("suspend", "", *_COUNTDOWN),))
rule("fact", "<particular> (is|'s) suspended")(
    lambda what: Both((Exists(Within(what, EXILE)), Is(what, all_of(*_WAITING))))
)
phrases("kind", {"suspended card": Noun((IsA("card"),), False, EXILE, _WAITING)})
phrases("kind", {"suspended cards": Noun((IsA("card"),), True, EXILE, _WAITING)})
rule("predicate", "gain(s) suspend")(lambda: Apply(HOLE, (_GAINS_SUSPEND,)))


@rule("statement", "if <pronoun> doesn't have suspend , it gains suspend", penalty=-2)
def gains_suspend(what: Selector) -> Effect:
    return Apply(Those(Within(what, EXILE), Non(HasKeyword("suspend"))), (_GAINS_SUSPEND,))


@rule("keyword", "suspend <number> — <mana>")
def suspend(count: int, mana: ManaCost) -> Keyword:
    """Rule 702.62a."""
    away = Put(THIS, EXILE, how=(ArrivesWithCounters("time", Num(count)),))
    action = _special("suspend", Costs(mana), away, condition=CouldCast())
    return keyword("suspend", f"{count}—{mana.text()}", action, *_COUNTDOWN)


# Face down (702.37, 702.168, 708)

_WARDED = FaceDown(changed(FACE_DOWN, abilities=(ward(Costs(ManaCost(2))),)))


@rule("keyword", "<:morph|megamorph|disguise> <keyword cost>")
def morph(name: str, cost: Costs) -> Keyword:
    guise = _WARDED if name == "disguise" else FaceDown()
    hidden = CastWay(name, NOWHERE, Costs(ManaCost(3)), guise=guise)
    turning = TurnFaceUp(THIS, name == "megamorph")
    action = Activated(cost, turning, NOWHERE, tag=TURNS_FACE_UP, special=True)
    if name == "megamorph":
        return keyword(name, cost.text(), hidden, action, Keyword("morph"))
    return keyword(name, cost.text(), hidden, action)


act("manifest <object>")(Manifest)
act("cloak <object>")(lambda what: Manifest(what, _WARDED))
act("manifest dread")(lambda: Manifest(TopCards(ACTOR, Num(2)), dread=True))
act("turn <object> face up")(TurnFaceUp)
act("turn <object> face down")(TurnFaceDown)
phrases("happening", {"(is|are) turned face up": On(TURN_FACE_UP, HOLE)})
phrases("happened", {"was turned face up": On(TURN_FACE_UP, HOLE)})
rule("deed", "turn(s) <any object> face up")(lambda what: On(TURN_FACE_UP, what, player=HOLE))
phrases("deed", {"manifest(s) dread": On("manifest dread", player=HOLE)})
rule("ability", "as <this> is turned face up , <instructions>")(
    lambda this, effect: (
        None
        if contains(effect, Target)
        else Triggered(On(TURN_FACE_UP, THIS), effect, immediate=True)
    )
)
