"""Entries for cards under C, from Cas to before Ch."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.designations import Mark
from apnap.engine.mechanics.game.ending import DrawGame, WinGame
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import (
    MostStoredAlike,
    RollDice,
    RolledDoubles,
    StoreRolls,
    TimesRolled,
)
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import LoseProtection
from apnap.engine.mechanics.mana.spending_bans import SpendOthersAsColorless
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.prevention import SHIELDED, Prevent, Shield
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType, UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import Activated, AdditionalCost, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLACK,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    PLANESWALKER,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, LifeOf, Num, Plus, Recalled, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Both, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, On, enters
from apnap.engine.phrases.filters import AnyOf, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom, cast_with
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.positions import BottomCards, LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, Bearing, Carrying
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.this_turn import Arrived, BuriedAs, Did, TallySources, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    THIS_ENTERS,
    YOURS,
    has_counter,
    pump,
)
from apnap.oracle.grammar.layouts.frames import to_solve
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, minus, said, sole_leader
from apnap.oracle.written.combat_parts import creatures_that, damage_to
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    kind_of,
    may_take_from_top,
    search_for,
)


@written("Case File Auditor", "54602a55432b")
def case_file_auditor() -> Ability:
    solved = On(EventKind.SOLVED, All(all_of(HasSubtype("Case"), YOURS)))
    return Triggered(
        EitherEvent((THIS_ENTERS, solved)), may_take_from_top(6, kind_of("enchantment card"))
    )


@written("Case of the Burning Masks", "2cb9ae191e77")
def case_of_the_burning_masks() -> Ability:
    sources = at_least(TallySources(On(EventKind.DAMAGE, player=YOU)), Num(3))
    unsolved = Not(at_least(Noted(Designation.SOLVED)))
    return Triggered(AtStep(END, YOU), Mark(THIS, Designation.SOLVED), Both((sources, unsolved)))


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


@written("Cathedral Membrane", "7490d67865ce")
def cathedral_membrane() -> Ability:
    blocked = creatures_that(Did(InThisCombat(On(EventKind.BLOCK, THIS, Tested()))))
    return Triggered(
        said("trigger", "when ~ dies during combat"), DealDamage(THIS, blocked, Num(6))
    )


@written("Cautery Sliver", "1a88ba3b9d8d")
def cautery_sliver() -> Ability:
    things = All(AnyOf((HasType(PLANESWALKER), all_of(HasType(CREATURE), HasSubtype("Sliver")))))
    shield = Shield(
        Target(0, Union((things, EVERYONE))), ONE, Prevent(damage_to(SHIELDED)), THIS_TURN
    )
    return Static(
        All(HasSubtype("Sliver")), (Grant((Activated(said("cost", "{1}, Sacrifice ~"), shield),)),)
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


@written("Celestial Convergence", "a88a8250c872")
def celestial_convergence() -> Ability:
    leader = sole_leader(LifeOf(ACTOR))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(
            TakeCounters(THIS, "omen"),
            If(Not(has_counter("omen")), If(Exists(leader), WinGame(leader), DrawGame())),
        ),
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


@written("Cemetery Illuminator", "a6959d68ee11")
def cemetery_illuminator() -> Ability:
    may = MayPlay(spells=all_of(IsA(Sort.SPELL), Shares(Aspect.CARD_TYPE, ExiledWith())), once=True)
    return Static(LibraryTop(YOU), (may,))


@written("Cemetery Prowler", "4a6d656c0cf7")
def cemetery_prowler() -> Ability:
    own, theirs, both = [
        Variety(Aspect.CARD_TYPE, one)
        for one in (RECIPIENT, ExiledWith(), Union((RECIPIENT, ExiledWith())))
    ]
    less = ChangeCost(ManaCost(1), minus(Plus(own, theirs), both), spells=IsA(Sort.SPELL))
    return Static(YOU, (less,))


@written("Centaur of Attention", "ef2f669fbe33")
def centaur_of_attention() -> Ability:
    return Triggered(enters(THIS), StoreRolls(5))


@written("Centaur of Attention", "60e6ea7d14e7")
def centaur_of_attention_2() -> Ability:
    return Triggered(AtStep(BEGIN_COMBAT, YOU), Attempt(StoreRolls()))


@written("Centaur of Attention", "dc3e790629f3")
def centaur_of_attention_3() -> Ability:
    return own(Pump(MostStoredAlike(), MostStoredAlike()))


@written("Central Elevator // Promising Stairs", "4e99b5055d5c")
def central_elevator() -> Ability:
    names = at_least(Variety(Aspect.NAME, held("Room", YOU)), Num(8))
    return Triggered(
        AtStep(UPKEEP, YOU), sequence(said("clause", "surveil 1"), If(names, WinGame(YOU)))
    )


@written("Cephalid Snitch", "9b207afb58cb")
def cephalid_snitch() -> Ability:
    return Activated(
        said("cost", "Sacrifice ~"),
        Apply(said("object", "target creature"), (LoseProtection(BLACK),), THIS_TURN),
    )
