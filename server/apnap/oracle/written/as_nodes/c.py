"""Entries for cards under C, before Cas."""

from __future__ import annotations

from apnap.engine.casting.costs import DoAsCost
from apnap.engine.casting.paying import Pay
from apnap.engine.combat.random_blocks import BlocksByPiles
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChooseWord, WordSort
from apnap.engine.mechanics.instructions.color_choices import ChosenColorLeads
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.produced import OfProducedColor
from apnap.engine.mechanics.mana.types import ChosenMana, ForMana
from apnap.engine.mechanics.one_shot.combat import SetAttacking
from apnap.engine.mechanics.one_shot.counter_kinds import CountersAtOnce
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.exiling import ExileUntil
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Redirect, Shield
from apnap.engine.mechanics.spells.particular_costs import MoreLoyalty
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, AdditionalCost, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    COMMAND,
    CREATURE,
    DECLARE_ATTACKERS,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    PLANESWALKER,
    SORCERY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Recalled, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, During, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, WhenState
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.players import AnOpponent, OtherPlayers
from apnap.engine.phrases.qualities import HasAdventure, HasColor, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SOURCE, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stack import SingleTarget
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, loyalty_ability, said
from apnap.oracle.written.combat_parts import (
    RULED,
    SINGLED_OUT,
    creatures_that,
    damage_to,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.copying_parts import STILL_EXILED
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    search_for,
)


@written("Caged Sun", "9165a0700e1d")
def caged_sun() -> Ability:
    made = ForMana(On(EventKind.MANA, All(HasType(LAND)), player=YOU), ChosenMana())
    return Triggered(made, AddMana(YOU, palette=ChosenMana()), immediate=True)


@written("Cait, Cage Brawler", "9c0da16a0f01")
def cait_cage_brawler() -> Ability:
    cards = Recall(Verb.DISCARDED)
    won = Is(cards, all_of(OwnedBy(YOU), Extreme(Stat.MANA_VALUE, cards, greatest=True)))
    loot = said("instructions", "You and defending player each draw a card, then discard a card.")
    return Triggered(THIS_ATTACKS, sequence(loot, If(won, AddCounters(THIS, PLUS_ONE, Num(2)))))


@written("Calix, Destiny's Hand", "5774cd452750")
def calix_destinys_hand() -> Ability:
    victim = Choose(said("object", "target creature or enchantment you don't control"))
    warden = Choose(said("object", "target enchantment you control"))
    exile = ExileUntil(Targeted(0), ends=Moves(Targeted(1), BATTLEFIELD))
    effect = sequence(victim, warden, If(Exists(Targeted(1)), exile))
    return loyalty_ability("−3", effect)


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


@written("Call for Aid", "0cc5951b1ac8")
def call_for_aid() -> Ability:
    taken = singling_out(held("creature", Target(0, OPPONENTS)))
    haste = Apply(SINGLED_OUT, said("mods", "gain haste"), THIS_TURN)
    truce = Apply(YOUR_CREATURES, (Ruling(RuleKey.CANT_ATTACK, Targeted(0)),), THIS_TURN)
    kept = Apply(
        SINGLED_OUT, (Ruling(RuleKey.CANT_BE_SACRIFICED, condition=Is(RULED, YOURS)),), THIS_TURN
    )
    control = Apply(taken, (SetController(YOU),), THIS_TURN)
    return Spell(sequence(control, Tap(SINGLED_OUT, untap=True), haste, truce, kept))


@written("Call of the Death-Dweller", "44d3335e0579")
def call_of_the_death_dweller() -> Ability:
    back = said(
        "clause",
        "return up to two target creature cards with total mana value 3 or less from your"
        " graveyard to the battlefield",
    )
    either = Some(Within(Targeted(0, "them"), BATTLEFIELD))
    return Spell(sequence(back, AddCounters(either, "deathtouch"), AddCounters(either, "menace")))


@written("Call the Spirit Dragons", "d9dc36423adb")
def call_the_spirit_dragons() -> Ability:
    gifts = [
        AddCounters(Some(All(all_of(HasSubtype("Dragon"), YOURS, HasColor(color)))), PLUS_ONE)
        for color in COLOR_NAMES
    ]
    five = at_least(
        CountOf(All(Among(Recall(Verb.COUNTERS_PUT, "those that got counters")))), Num(5)
    )
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(CountersAtOnce(sequence(*gifts)), If(five, WinGame(YOU)))
    )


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


@written("Camouflage", "9b98781cc9c4")
def camouflage() -> Ability:
    return Spell(Apply(EVERYONE, (BlocksByPiles(),), THIS_TURN))


@written("C.A.M.P.", "7ae99c66425f")
def c_a_m_p() -> Ability:
    junk = If(Is(Targeted(0), OfProducedColor()), said("clause", "create a Junk token"))
    grow = AddCounters(said("target", "target creature you control"), PLUS_ONE)
    return Triggered(
        On(EventKind.MANA, Attached("fortified land"), manner=Manner.TAPPED), sequence(grow, junk)
    )


@written("Campfire", "2488de18e985")
def campfire() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND | GRAVEYARD)
    effect = sequence(
        Put(commanders, HAND), said("clause", "shuffle your graveyard into your library")
    )
    return Activated(said("cost", "{2}, {T}, Exile this artifact"), effect)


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


@written("Canal Courier", "a4b3fecbf3d7")
def canal_courier() -> Ability:
    elsewhere = Exists(creatures_that(InCombatWith(CombatRelation.ATTACKING, OtherPlayers(SOURCE))))
    attack = While(On(EventKind.ATTACK, THIS, EVERYONE), elsewhere)
    return Triggered(attack, ruling_for(THIS, RuleKey.CANT_BE_BLOCKED, ThisCombat()))


@written("Canal Dredger", "b5e8af593a5d")
def canal_dredger() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Candlekeep Inspiration", "8ffc4eef7e9e")
def candlekeep_inspiration() -> Ability:
    tales = AnyOf((HasType(INSTANT | SORCERY), all_of(HasAdventure(), kind_of("face-up card"))))
    count = CountOf(cards_in(EXILE | GRAVEYARD, YOU, tales))
    return Spell(Apply(YOUR_CREATURES, (SetStats(count, count),), THIS_TURN))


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


@written("Capital Punishment", "3cf1b3de0d89")
def capital_punishment() -> Ability:
    death, taxes = [Recalled((Memory.VOTE, word)) for word in ("death", "taxes")]
    creatures, cards = Some(held("creature"), death, death), Some(cards_in(HAND), taxes, taxes)
    return Spell(
        sequence(
            Vote(("death", "taxes")), Sacrifice(OPPONENTS, creatures), Discard(OPPONENTS, cards)
        )
    )


@written("Capricious Hellraiser", "8750c95fefc6")
def capricious_hellraiser() -> Ability:
    three = said("clause", "exile three cards at random from your graveyard")
    spells = Those(STILL_EXILED, kind_of("noncreature, nonland card"))
    cast = Attempt(CastNow(THE_CHOSEN, FREE_CAST, copies=True))
    return Triggered(THIS_ENTERS, sequence(three, Choose(Some(spells)), cast))


@written("Capricopian", "37dd87c6ca17")
def capricopian() -> Ability:
    turn = Attempt(SetAttacking(THIS, EVERYONE))
    goat = Activated(said("cost", "{2}"), sequence(AddCounters(THIS, "+1/+1"), turn))
    attacked = Is(THIS, InCombatWith(CombatRelation.ATTACKING, YOU))
    return goat.instructed(anyone=True, condition=Both((attacked, During((DECLARE_ATTACKERS,)))))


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


@written("Captain's Maneuver", "66575384a181")
def captains_maneuver() -> Ability:
    anyone = Union((All(HasType(CREATURE | PLANESWALKER)), EVERYONE))
    turn = Redirect(damage_to(SHIELDED), Target(1, anyone, distinct=True))
    return Spell(Shield(Target(0, anyone), X(), turn, THIS_TURN))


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


@written("Carth the Lion", "adc628782cdf")
def carth_the_lion() -> Ability:
    return Static(YOU, (MoreLoyalty(1),))
