"""Entries for cards under C, before Ch."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost, Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import (
    ChoosePlayer,
    ChooseWord,
    HasChosen,
    WasChosen,
    WordSort,
)
from apnap.engine.mechanics.instructions.color_choices import ChosenColorLeads
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import (
    MostStoredAlike,
    RollDice,
    RolledDoubles,
    StoreRolls,
    TimesRolled,
)
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import LoseProtection
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.spending_bans import SpendOthersAsColorless
from apnap.engine.mechanics.mana.types import ChosenMana, ForMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType, UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, AdditionalCost, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Compare, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, WhenState, enters
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.positions import BottomCards, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, Bearing, Carrying
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Within,
)
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import SingleTarget
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, BuriedAs
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.layouts.frames import to_solve
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    may_take_from_top,
    search_for,
)


@written("Caged Sun", "9165a0700e1d")
def caged_sun() -> Ability:
    made = ForMana(On(EventKind.MANA, All(HasType(LAND)), player=YOU), ChosenMana())
    return Triggered(made, AddMana(YOU, palette=ChosenMana()), immediate=True)


@written("Call Damage Control", "f831ad2509d0")
def call_damage_control() -> Ability:
    kinds = [
        all_of(IsA(Sort.CARD), HasType(kind)) for kind in (ARTIFACT, CREATURE, ENCHANTMENT, LAND)
    ]
    modes = [
        Choose(Target(slot, cards_in(GRAVEYARD, YOU, kind))) for slot, kind in enumerate(kinds)
    ]
    back = Put(Recall(Memory.SET_ASIDE, "those cards"), HAND)
    return Finished(Spell(sequence(Modal(tuple(modes), 0, 2), back)))


@written("Caller of the Hunt", "46d832ae7864")
def caller_of_the_hunt() -> Ability:
    return AdditionalCost((paying(DoAsCost(ChooseWord(WordSort.CREATURE_TYPE))),))


@written("Call to Arms", "a86e5638c9e2")
def call_to_arms() -> Ability:
    return own(AsEnters(THIS, sequence(ChooseWord(WordSort.COLOR), ChoosePlayer(OPPONENTS))))


@written("Call to Arms", "4a87c1eb294d")
def call_to_arms_2() -> Ability:
    theirs = said("object", "nontoken permanents the chosen player controls")
    return Static(said("object", "white creatures"), (Pump(ONE, ONE),), ChosenColorLeads(theirs))


@written("Call to Arms", "5eabb5be7de2")
def call_to_arms_3() -> Ability:
    theirs = said("object", "nontoken permanents the chosen player controls")
    return Triggered(WhenState(Not(ChosenColorLeads(theirs))), SACRIFICE_SELF)


@written("Call to the Void", "157fa8abfccc")
def call_to_the_void() -> Ability:
    theirs = All(all_of(HasType(CREATURE), Non(ControlledBy(ACTOR))))
    choices = Nominate(EVERYONE, (Some(held("creature")), Some(theirs)), secret=True)
    return Spell(sequence(choices, Destroy(Nominees())))


@written("Campsite Cuisine", "3be8593f6e8e")
def campsite_cuisine() -> Ability:
    eaten = Recalled(Verb.SACRIFICED)
    boost = Apply(
        Target(0, said("object", "attacking creatures"), ZERO, eaten),
        said("mods", "gets +3/+3 and gains trample and indestructible"),
        THIS_TURN,
    )
    meal = Attempt(
        Sacrifice(YOU, Some(said("object", "Foods you control"), ZERO, None)),
        then=Reflexive(Triggered(WhenDone(), boost)),
    )
    return Triggered(said("trigger", "whenever you attack"), meal)


@written("Cannibalize", "30f4b1b3d713")
def cannibalize() -> Ability:
    pair = said("object", "two target creatures controlled by the same player")
    return Spell(
        sequence(
            Choose(pair),
            Put(Some(Targeted(0)), EXILE),
            AddCounters(Within(Targeted(0), BATTLEFIELD), PLUS_ONE, Num(2)),
        )
    )


@written("Canoptek Wraith", "e83422c76e5b")
def canoptek_wraith() -> Ability:
    price = sequence(Pay(said("cost", "{3}")), Sacrifice(YOU, THIS))
    land = Choose(Some(All(all_of(HasType(LAND), YOURS))))
    alike = All(all_of(kind_of("basic land card"), Shares(Aspect.NAME, THE_CHOSEN)))
    search = Search(YOU, YOU, (Some(alike, ZERO, Num(2)),))
    then = sequence(land, search, Put(THE_FOUND, BATTLEFIELD, tapped=True), THEN_SHUFFLE)
    hit = On(EventKind.DAMAGE, EVERYONE, source=THIS, manner=Manner.COMBAT)
    return Triggered(hit, Attempt(price, then=then))


@written("Captain America, First Avenger", "a8d623432fdd")
def captain_america_first_avenger() -> Ability:
    weight = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, X())
    shield = Some(All(all_of(HasSubtype("Equipment"), AttachedTo(THIS), weight)))
    throw = said(
        "clause", "~ deals X damage divided as you choose among one, two, or three targets"
    )
    return Activated(Costs(ManaCost(3), (DoAsCost(Attach(shield, None)),)), throw)


@written("Captain America, Living Legend", "005f5385dc20")
def captain_america_living_legend() -> Ability:
    tapped = Nth(On(EventKind.TAP, held("creature", YOU)), 1, by_subject=True)
    once = Compare(Tally(On(EventKind.TAP, SUBJECT)), Comparison.EXACTLY, ONE)
    return Triggered(While(tapped, TurnOf(YOU)), Tap(SUBJECT, untap=True), once)


@written("Captivating Glance", "92c0d869542a")
def captivating_glance() -> Ability:
    host = Attached("enchanted creature")
    prize = If(
        said("condition", "you win"),
        Apply(host, (SetController(YOU),)),
        Apply(host, (SetController(AnOpponent()),)),
    )
    return Triggered(
        AtStep(END, YOU), sequence(As(AnOpponent(), Choose(ACTOR)), Clash(YOU, AnOpponent()), prize)
    )


@written("Captured by the Consulate", "a0039258508d")
def captured_by_the_consulate() -> Ability:
    return Triggered(
        said("trigger", "whenever an opponent casts a spell"),
        ChangeSoleTarget(SUBJECT, Attached()),
        Is(SUBJECT, SingleTarget()),
    )


@written("Caravan Vigil", "7cf22ffad9e0")
def caravan_vigil() -> Ability:
    keep = Put(THE_FOUND, HAND)
    place = If(
        said("condition", "a creature died this turn"),
        Attempt(Put(THE_FOUND, BATTLEFIELD), otherwise=keep),
        keep,
    )
    return Spell(sequence(search_for("basic land card"), REVEAL_FOUND, place, THEN_SHUFFLE))


@written("Carpet of Flowers", "050a1ee48cfa")
def carpet_of_flowers() -> Ability:
    islands = CountOf(All(all_of(HasSubtype("Island"), ControlledBy(Targeted(0)))))
    adding = Attempt(OnceEachTurn(AddMana(YOU, palette=Colors(), amount=islands)))
    effect = sequence(Choose(Target(0, OPPONENTS)), If(at_least(islands), adding))
    return Triggered(said("trigger", "at the beginning of each of your main phases"), effect)


@written("Case File Auditor", "54602a55432b")
def case_file_auditor() -> Ability:
    solved = On(EventKind.SOLVED, All(all_of(HasSubtype("Case"), YOURS)))
    return Triggered(
        EitherEvent((THIS_ENTERS, solved)), may_take_from_top(6, kind_of("enchantment card"))
    )


@written("Case of the Gateway Express", "99d091f0b1fc")
def case_of_the_gateway_express() -> Ability:
    attackers = Tally(On(EventKind.ATTACK, CREATURES), distinct=True)
    return to_solve(at_least(attackers, Num(3)))


@written("Casey & Raph, Hotheads", "ae3477f44dc6")
def casey_raph_hotheads() -> Ability:
    may = Apply(
        THE_EXILED, (MayPlay(Targeted(0), FREE_CAST, lands=True),), UntilNext(Targeted(0), END)
    )
    exile = Put(TopCards(ACTOR), EXILE, who=Target(0, EVERYONE))
    treasures = changed(
        said("act", "create two Treasure tokens"), who=Target(1, EVERYONE, distinct=True)
    )
    return Triggered(THIS_ENTERS, Modal((sequence(exile, may), treasures), 1, 2))


@written("Cass, Hand of Vengeance", "09a012a3befc")
def cass_hand_of_vengeance() -> Ability:
    auras = Some(
        BuriedAs(all_of(HasSubtype("Aura"), OwnedBy(YOU), AttachedTo(SUBJECT))), ZERO, None
    )
    gear = Some(All(all_of(HasSubtype("Equipment"), AttachedTo(SUBJECT))), ZERO, None)
    heir = sequence(
        Choose(said("object", "target creature")),
        Put(auras, BATTLEFIELD, how=(ArrivesAttached(Targeted(0)),)),
        Attach(gear, Targeted(0)),
    )
    laden = Is(SUBJECT, AnyOf((Carrying(Bearing.ENCHANTED), Carrying(Bearing.EQUIPPED))))
    return Triggered(
        said("trigger", "whenever ~ or another creature you control dies"), heir, laden
    )


@written("Catastrophe", "119074264ded")
def catastrophe() -> Ability:
    choice = ChooseWord(WordSort.MODE, ("lands", "creatures"))
    return Spell(
        sequence(
            choice,
            If(
                WasChosen("lands"),
                Destroy(said("object", "lands"), regeneration=False),
                Destroy(said("object", "creatures"), regeneration=False),
            ),
        )
    )


@written("Ceaseless Searblades", "50948492e134")
def ceaseless_searblades() -> Ability:
    return Triggered(
        On(EventKind.ACTIVATE, All(HasSubtype("Elemental")), player=YOU), pump(THIS, ONE, ZERO)
    )


@written("Celeborn the Wise", "285232d2c4a4")
def celeborn_the_wise() -> Ability:
    return Triggered(On(EventKind.SCRY, player=YOU), pump(THIS, Recalled(Memory.AMOUNT)))


@written("Celebr-8000", "da297229c651")
def celebr_8000() -> Ability:
    def gains(ability: str) -> Effect:
        found: Effect = said("clause", f"~ gains {ability} until end of turn")
        return found

    abilities = ("menace", "vigilance", "lifelink", "flying", "indestructible")
    ones = Repeat(TimesRolled(1, 1), said("clause", "~ gets +1/+1 until end of turn"))
    others = [If(at_least(TimesRolled(n, n)), gains(one)) for n, one in enumerate(abilities, 2)]
    doubles = If(RolledDoubles(), gains("double strike"))
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU), sequence(RollDice(YOU, 6, Num(2)), ones, *others, doubles)
    )


@written("Celes, Rune Knight", "5cee57457733")
def celes_rune_knight() -> Ability:
    risen = Is(SUBJECT, any_of(Arrived(GRAVEYARD), CastFrom(GRAVEYARD)))
    return Triggered(
        said("trigger", "whenever one or more other creatures you control enter"),
        said("instructions", "Put a +1/+1 counter on each creature you control."),
        risen,
    )


@written("Celestial Dawn", "5e77d977ffad")
def celestial_dawn() -> Ability:
    return Static(YOU, (SpendOthersAsColorless(WHITE),))


@written("Celestial Judgment", "408e659f6248")
def celestial_judgment() -> Ability:
    powers = Variety(Aspect.POWER, CREATURES)
    kept = Some(All(all_of(IS_CREATURE, Alike(Aspect.POWER, differ=True))), powers, powers)
    return Spell(Destroy(AllBut(CREATURES, (kept,))))


@written("Celestial Reunion", "604ef00e3f93")
def celestial_reunion() -> tuple[Ability, ...]:
    creatures = Union(
        (All(all_of(IS_CREATURE, ControlledBy(ACTOR))), cards_in(HAND, ACTOR, IS_CREATURE))
    )
    behold = UseMatched(Spending.REVEAL, creatures, 2, Aspect.CREATURE_TYPE)
    extra = AdditionalCost((Costs(parts=(behold, ChooseSharedType())),), optional=True)
    kin = Both((cast_with(ExtraCost.ADDITIONAL), Is(THE_FOUND, HasChosen(Chosen.TYPE))))
    place = If(kin, Put(THE_FOUND, BATTLEFIELD), Put(THE_FOUND, HAND))
    search = search_for("creature card with mana value X or less")
    return extra, Spell(sequence(search, REVEAL_FOUND, place, THEN_SHUFFLE))


@written("Cellar Door", "69e7a063e417")
def cellar_door() -> Ability:
    zombie = If(
        Is(Recall(Verb.PUT), all_of(IS_CREATURE, IsA(Sort.CARD))),
        said("instructions", "Create a 2/2 black Zombie creature token."),
    )
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(Put(BottomCards(said("player", "target player")), GRAVEYARD), zombie),
    )


@written("Centaur of Attention", "ef2f669fbe33")
def centaur_of_attention() -> Ability:
    return Triggered(enters(THIS), StoreRolls(5))


@written("Centaur of Attention", "60e6ea7d14e7")
def centaur_of_attention_2() -> Ability:
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Attempt(StoreRolls()))


@written("Centaur of Attention", "dc3e790629f3")
def centaur_of_attention_3() -> Ability:
    return own(Pump(MostStoredAlike(), MostStoredAlike()))


@written("Cephalid Snitch", "9b207afb58cb")
def cephalid_snitch() -> Ability:
    return Activated(
        said("cost", "Sacrifice ~"),
        Apply(said("object", "target creature"), (LoseProtection(BLACK),), THIS_TURN),
    )
