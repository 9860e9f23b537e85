"""Entries for cards under D, from Dr on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.activated_abilities import BorrowSome
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.noting import NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.other_players import ActivateForMana, TakeMana
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.particular_costs import ChangeCostPerSymbol
from apnap.engine.mechanics.spells.permissions import MayPlay, PayInstead
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import CastWay, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    X,
    times,
)
from apnap.engine.phrases.arithmetic import Least
from apnap.engine.phrases.caused_events import BySpecialAction
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import ControlledBy, Other, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import AimsAt, OwnTargets
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import BySource, SuchThat, TallySources, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.dungeons import HasRooms
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import (
    GROW,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THE_EXILED,
    THEN_SHUFFLE,
    in_pile,
    look_at,
    no_more_than,
    search_for,
    spells_gain,
    to_bottom,
)


@written("Draco", "cc5079f7b4b2")
def draco() -> Ability:
    missing = Plus(
        Num(5),
        times(Num(-1), said("amount", "the number of basic land types among lands you control")),
    )
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(Pay(Costs(ManaCost(2)), missing), otherwise=SACRIFICE_SELF)
    )


@written("Dracoplasm", "61b8d7feff5e")
def dracoplasm() -> Ability:
    eaten = Recall(Verb.SACRIFICED)
    size = EnterDefined((SetStats(StatOf(Stat.POWER, eaten), StatOf(Stat.TOUGHNESS, eaten)),))
    return own(
        AsEnters(THIS, sequence(said("instructions", "Sacrifice any number of creatures."), size))
    )


@written("Dragon Cultist", "a820dbc80bbc")
def dragon_cultist() -> Ability:
    most = TallySources(On(EventKind.DAMAGE, player=YOU), BySource.GREATEST_TOTAL)
    dragon = Triggered(
        AtStep(END, YOU),
        said("instructions", "Create a 4/4 red Dragon creature token with flying."),
        at_least(most, Num(5)),
    )
    return Static(said("object", "commander creatures you own"), (Grant((dragon,)),))


@written("Dragonfire Blade", "ae9e5edb789e")
def dragonfire_blade() -> Ability:
    less = ChangeCost(ManaCost(1), Variety(Aspect.COLOR, OwnTargets()), aimed=True)
    ability = attaching("equip", said("cost", "{4}"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (changed(ability, modifiers=(OwnCost(less),)),), "{4}")


@written("Dragonhawk, Fate's Tempest", "213eac449dd3")
def dragonhawk_fates_tempest() -> Ability:
    exile = Put(
        TopCards(
            YOU, said("amount", "the number of creatures you control with power 4 or greater")
        ),
        EXILE,
    )
    cards = Recall(Verb.EXILED)
    damage = DealDamage(THIS, OPPONENTS, times(Num(2), CountOf(Within(cards, EXILE))))
    effect = sequence(
        exile,
        Apply(cards, (MayPlay(lands=True),), UntilNext(YOU, END)),
        Delay(Triggered(AtStep(END, YOU), damage)),
    )
    return Triggered(said("trigger", "whenever ~ enters or attacks"), effect)


@written("Dragonlord Kolaghan", "15ec2dff935a")
def dragonlord_kolaghan() -> Ability:
    cast = said("trigger", "whenever an opponent casts a creature or planeswalker spell")
    return Triggered(
        While(cast, Is(SUBJECT, Shares(Aspect.NAME, cards_in(GRAVEYARD, PLAYER)))),
        LoseLife(PLAYER, Num(10)),
    )


@written("Drain Life", "a71a7bbd3d69")
def drain_life() -> Ability:
    victim, dealt = Targeted(0), Recalled(Verb.DAMAGED)
    before = Plus(LifeOf(victim), CountersOn("loyalty", victim))
    limited = Either((IsOneOf(victim, EVERYONE), Is(victim, HasType(PLANESWALKER))))
    toughness = Depending(Is(victim, IS_CREATURE), StatOf(Stat.TOUGHNESS, victim), dealt)
    gain = GainLife(YOU, Least((dealt, Depending(limited, NotedNumber(), dealt), toughness)))
    target = Choose(changed(said("recipient", "any target"), slot=0))
    return Finished(
        Spell(sequence(target, NoteNumber(before), DealDamage(THIS, victim, X()), gain))
    )


@written("Drain Power", "bcaa5e59ae83")
def drain_power() -> Ability:
    lands = All(all_of(HasType(LAND), ControlledBy(Targeted(0))))
    return Spell(sequence(ActivateForMana(Target(0, EVERYONE), lands), TakeMana(Targeted(0))))


@written("Drana and Linvala", "c75949f431d3")
def drana_and_linvala() -> Ability:
    return Static(
        THIS,
        (
            BorrowSome(
                said("object", "creatures your opponents control"), modifiers=(OwnCost(SpendAs()),)
            ),
        ),
    )


@written("Dream Cache", "cd183cfe6155")
def dream_cache() -> Ability:
    two = Choose(Some(cards_in(HAND, YOU), Num(2), Num(2)))
    ends = OneWay((Put(THE_CHOSEN, LIBRARY), to_bottom(THE_CHOSEN, None)))
    return Spell(sequence(Draw(YOU, Num(3)), two, ends))


@written("Dream Devourer", "82f40a8b6299")
def dream_devourer() -> Ability:
    foretells = BySpecialAction(On(EventKind.FORETOLD, player=YOU))
    return Triggered(foretells, pump(THIS, Num(2), ZERO))


@written("Dream Halls", "f8a84970d25c")
def dream_halls() -> Ability:
    cards = cards_in(HAND, ACTOR, all_of(Other(), Shares(Aspect.COLOR, THIS)))
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, paying(UseObjects(Spending.DISCARD, cards)))
    return Static(EVERYONE, (PayInstead(IsA(Sort.SPELL), way),))


@written("Dream Leash", "3204f48427bd")
def dream_leash() -> Ability:
    return OwnCost(LegalOnlyIf(Not(AimsAt(said("object", "untapped permanents")))))


@written("Drizzt Do'Urden", "17c1a588cefa")
def drizzt_dourden() -> Ability:
    theirs, his = StatOf(Stat.POWER, SUBJECT), StatOf(Stat.POWER, THIS)
    growth = AddCounters(THIS, PLUS_ONE, Plus(theirs, times(Num(-1), his)))
    return Triggered(
        said("trigger", "whenever a creature dies"),
        growth,
        Compare(theirs, Comparison.GREATER_THAN, his),
    )


@written("Drought", "9edeaa99c590")
def drought() -> Ability:
    swamp = said("cost", "Sacrifice a Swamp").parts
    return Static(
        EVERYONE,
        (ChangeCostPerSymbol(FREE, more=True, spells=IsA(Sort.SPELL), parts=swamp, color=BLACK),),
    )


@written("Drought", "1bc855e3ffcb")
def drought_2() -> Ability:
    swamp = said("cost", "Sacrifice a Swamp").parts
    return Static(
        EVERYONE,
        (ChangeCostPerSymbol(FREE, more=True, abilities=AbilityKind(), parts=swamp, color=BLACK),),
    )


@written("Drown in the Loch", "65d5f87f27d2")
def drown_in_the_loch() -> Ability:
    graveyard = CountOf(cards_in(GRAVEYARD, ControllerOf(Tested())))
    cheap = SuchThat(Compare(StatOf(Stat.MANA_VALUE, Tested()), Comparison.AT_MOST, graveyard))
    spell = Target(0, All(all_of(IsA(Sort.SPELL), cheap), STACK))
    creature = Target(1, All(all_of(HasType(CREATURE), cheap)))
    return Spell(Modal((Counter(spell), Destroy(creature))))


@written("Druid of Purification", "44db20573ee9")
def druid_of_purification() -> Ability:
    choosing = InTurn(
        Attempt(Choose(Some(said("object", "artifacts and enchantments you don't control"))), ACTOR)
    )
    return Triggered(THIS_ENTERS, sequence(choosing, Destroy(Recall(Memory.SET_ASIDE))))


@written("Druid of the Emerald Grove", "841e3134edc8")
def druid_of_the_emerald_grove() -> Ability:
    hand, field = Put(PILE, HAND), Put(PILE, BATTLEFIELD, tapped=True)
    split = sequence(Put(Some(PILE), BATTLEFIELD, tapped=True), hand)
    rolled = Recalled(Verb.ROLLED)
    place = If(at_least(rolled, Num(20)), field, If(at_least(rolled, Num(10)), split, hand))
    search = sequence(search_for("basic land card", ZERO, Num(2)), REVEAL_FOUND)
    return Triggered(THIS_ENTERS, sequence(search, RollDice(YOU, 20), place, THEN_SHUFFLE))


@written("Dubious Challenge", "a769f1dd6aa5")
def dubious_challenge() -> Ability:
    exile = Put(no_more_than(2, in_pile("creature card")), EXILE)
    left = Within(THE_EXILED, EXILE)
    theirs = Attempt(Put(Some(left), BATTLEFIELD, who=ACTOR), Target(0, OPPONENTS))
    return Spell(sequence(look_at(Num(10)), exile, THEN_SHUFFLE, theirs, Put(left, BATTLEFIELD)))


@written("Due Respect", "163f73c19b4b")
def due_respect() -> Ability:
    return Spell(
        sequence(
            Apply(YOU, (AsEnters(All(HasType(PERMANENT)), EnterTapped()),), THIS_TURN),
            Draw(YOU, ONE),
        )
    )


@written("Dúnedain Rangers", "df7632859c8d")
def dunedain_rangers() -> Ability:
    bearer = All(all_of(Designated(Designation.RING_BEARER), YOURS))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        said("instructions", "The Ring tempts you."),
        Not(Exists(bearer)),
    )


@written("Dungeon Delver", "8dbfcf3ce024")
def dungeon_delver() -> Ability:
    again = Static(YOU, (Retrigger(All(all_of(HasRooms(), OwnedBy(YOU)), COMMAND), None),))
    return Static(said("object", "commander creatures you own"), (Grant((again,)),))


@written("Durnan of the Yawning Portal", "fb246803c921")
def durnan_of_the_yawning_portal() -> Ability:
    exile = Attempt(Put(Some(in_pile("creature card")), EXILE))
    may = Apply(THE_EXILED, (MayPlay(),), WhileThere())
    lasts = AsLongAs(Exists(Union((Within(THE_EXILED, EXILE), All(SpellFrom(THE_EXILED), STACK)))))
    gain = spells_gain(all_of(SpellFrom(THE_EXILED), YOURS), said("keyword", "undaunted"), lasts)
    look = sequence(look_at(Num(4)), exile, to_bottom(PILE, Arrangement.ANY))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(look, may, gain))


@written("Dutiful Knowledge Seeker", "3d1cd99cc778")
def dutiful_knowledge_seeker() -> Ability:
    return Triggered(Moves(All(IsA(Sort.CARD), ANYWHERE), to=LIBRARY, batch=True), GROW)


@written("Dwarven Catapult", "d7dca21fcad0")
def dwarven_catapult() -> Ability:
    share = Quotient(X(), CountOf(All(all_of(IS_CREATURE, ControlledBy(Targeted(0))))))
    return Spell(DealDamage(THIS, said("object", "creatures target opponent controls"), share))
