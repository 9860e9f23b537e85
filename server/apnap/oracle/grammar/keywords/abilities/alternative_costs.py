"""Keywords that are alternative costs (118.9): evoke, dash, emerge, bestow and others."""

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.extras import OnResolving
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.bestow import Bestowed, IsBestowed
from apnap.engine.mechanics.keywords.ninjutsu import ReturnAttacker
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.chosen_costs import UseSome, Worth
from apnap.engine.model.abilities import CastWay, Costs, Enchant, Keyword, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Ability, Condition, Effect, Filter
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    DECLARE_BLOCKERS,
    END,
    EXILE,
    HAND,
    NOWHERE,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, Num, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.conditions import Both, During, Is, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.event_patterns import AtStep, On, dies, enters
from apnap.engine.phrases.filters import ControlledBy, State, Status, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.notes import MarkedEarlier
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    HASTE,
    REMOVE_TIME_COUNTER,
    YOUR_CREATURES,
    cast_way,
    keyword,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.parsing.parser import rule

# From wherever the card may be cast


@rule("keyword", "evoke <keyword cost>")
def evoke(cost: Costs) -> Keyword:
    """Rule 702.74a."""
    ending = Sacrifice(ControllerOf(THIS), THIS)
    return cast_way("evoke", cost, Triggered(enters(THIS), ending, cast_with(WayToCast.EVOKE)))


def _at_end(name: str, effect: Effect) -> Ability:
    return OnResolving(Delay(Triggered(AT_END, effect)), cast_with(WayToCast(name)))


@rule("keyword", "dash <keyword cost>")
def dash(cost: Costs) -> Keyword:
    """Rule 702.109a."""
    haste = OnResolving(Apply(THIS, (HASTE,)), cast_with(WayToCast.DASH))
    return cast_way("dash", cost, haste, _at_end("dash", Put(THIS, HAND)))


@rule("keyword", "blitz <keyword cost>")
def blitz(cost: Costs) -> Keyword:
    """Rule 702.152a."""
    gains = Grant((Keyword("haste"), Triggered(dies(THIS), Draw(YOU, ONE))))
    return cast_way(
        "blitz",
        cost,
        Static(THIS, (gains,), cast_with(WayToCast.BLITZ)),
        _at_end("blitz", Sacrifice(YOU, THIS)),
    )


@rule("keyword", "warp <keyword cost>")
def warp(cost: Costs) -> Keyword:
    """Rule 702.185a."""
    away = sequence(Put(THIS, EXILE), Mark(THIS, Designation.WARPED))
    later = CastWay(WayToCast.PERMITTED, EXILE, condition=MarkedEarlier(Designation.WARPED))
    return cast_way("warp", cost, _at_end("warp", away), later, zone=HAND)


rule("keyword", "overload <keyword cost>")(lambda cost: cast_way("overload", cost))  # 702.96a
rule("keyword", "more than meets the eye <keyword cost>")(  # 702.162a
    lambda cost: cast_way("more than meets the eye", cost, back_face=True)
)


def _hit_by(*dealers: Filter) -> Condition:
    source = All(all_of(any_of(*dealers), ControlledBy(YOU)))
    return at_least(Tally(On(EventKind.DAMAGE, EVERYONE, source, manner=Manner.COMBAT)))


_CONDITIONS = {
    "surge": at_least(Tally(On(EventKind.CAST, player=YOU))),  # 702.117a
    "spectacle": at_least(Tally(On(EventKind.LOSE_LIFE, player=OPPONENTS))),  # 702.137a
    "prowl": _hit_by(Shares(Aspect.CREATURE_TYPE, THIS)),  # 702.76a
    "freerunning": _hit_by(HasSubtype("Assassin"), IsA(Sort.COMMANDER)),  # 702.173a
}
rule("keyword", f"<:{'|'.join(_CONDITIONS)}> <keyword cost>")(
    lambda name, cost: cast_way(name, cost, condition=_CONDITIONS[name])
)


@rule("keyword", "web-slinging <keyword cost>")
def web_slinging(cost: Costs) -> Keyword:
    """Rule 702.188a."""
    tapped = All(all_of(YOUR_CREATURES.what, Status(State.TAPPED)))
    return cast_way("web-slinging", cost, extra=paying(UseObjects(Spending.RETURN, tapped)))


@rule("keyword", "sneak <keyword cost>")
def sneak(cost: Costs) -> Keyword:
    """Rule 702.190a."""
    now = Both((TurnOf(YOU), During((DECLARE_BLOCKERS,))))
    return cast_way("sneak", cost, extra=paying(ReturnAttacker()), condition=now, flash=True)


@rule("keyword", "emerge [from <type>] <mana>")
def emerge(kind: int | None, mana: ManaCost) -> Keyword:
    """Rule 702.119."""
    victim = UseSome(
        Spending.SACRIFICE, All(HasType(kind or CREATURE)), 1, 1, worth=Worth.MANA_VALUE
    )
    return cast_way("emerge", Costs(mana), extra=paying(victim))


@rule("keyword", "<sort> offering")
def offering(sort: Filter) -> Keyword:
    """Rule 702.48a."""
    victim = UseSome(Spending.SACRIFICE, All(sort), 1, 1, worth=Worth.MANA_COST)
    way = CastWay(WayToCast.OFFERING, NOWHERE, extra=paying(victim), flash=True)
    return keyword("offering", way, detail=f"({sort.text()})")


@rule("keyword", "bestow <keyword cost>")
def bestow(cost: Costs) -> Keyword:
    """Rules 702.103a and 702.103b."""
    enchant = Keyword("enchant", (Enchant(All(HasType(CREATURE))),), "creature")
    aura = (RemoveTypes(CREATURE), AddTypes(subtypes=("Aura",)), Grant((enchant,)))
    while_bestowed = Static(THIS, aura, IsBestowed(), STACK | BATTLEFIELD)
    return cast_way("bestow", cost, while_bestowed, guise=Bestowed(enchant))


@rule("keyword", "impending <number> — <mana>")
def impending(count: int, mana: ManaCost) -> Keyword:
    """Rule 702.176a."""
    waiting = Both((cast_with(WayToCast.IMPENDING), Is(THIS, HasCounter("time"))))
    return cast_way(
        "impending",
        Costs(mana),
        Static(
            THIS, (AsEnters(THIS, EnterWith("time", Num(count))),), cast_with(WayToCast.IMPENDING)
        ),
        Static(THIS, (RemoveTypes(CREATURE),), waiting),
        Triggered(AtStep(END, YOU), REMOVE_TIME_COUNTER, waiting),
    )
