"""Entries for cards under D, from Dr to before Du."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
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
from apnap.engine.mechanics.one_shot.counter_kinds import THAT_KIND, ForEachKind
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterChanged, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf
from apnap.engine.mechanics.spells.derived_costs import UsedForSpell
from apnap.engine.mechanics.spells.particular_costs import ChangeCostPerSymbol
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay, PayInstead
from apnap.engine.model.abilities import (
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import FREE, SNOW_MANA, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLACK,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    NOWHERE,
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
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import ControlledBy, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import cast_with
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import AimsAt, OwnTargets
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import BySource, SuchThat, TallySources, Tested
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, SACRIFICE_SELF, THIS_ENTERS, pump
from apnap.oracle.grammar.phrases.nouns import Noun
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, one_more_or_less, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THE_CHOSEN,
    THEN_SHUFFLE,
    search_for,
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


@written("Dragon's Disciple", "bbe9dd92d129")
def dragons_disciple() -> Ability:
    counter = EnterWith(PLUS_ONE, ONE)
    shown = Look(YOU, Some(cards_in(HAND, YOU, HasSubtype("Dragon"))), reveal=True)
    return own(
        AsEnters(
            THIS, Attempt(shown, then=counter, otherwise=If(Exists(held("Dragon", YOU)), counter))
        )
    )


@written("Dragon's Fire", "fefd13748865")
def dragons_fire() -> tuple[Ability, ...]:
    cost = AdditionalCost((said("cost", "behold a Dragon"),), optional=True)
    dragon = Recall(Verb.REVEALED)
    amount = Depending(
        said("condition", "this spell's additional cost was paid"),
        StatOf(Stat.POWER, dragon),
        Num(3),
    )
    return cost, Spell(DealDamage(THIS, said("object", "target creature or planeswalker"), amount))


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


@written("Dralnu's Pet", "f925e6fe7274")
def dralnus_pet() -> Ability:
    counters = EnterWith(PLUS_ONE, StatOf(Stat.MANA_VALUE, UsedForSpell(Verb.DISCARDED)))
    return Static(
        THIS,
        (AsEnters(THIS, sequence(EnterChanged(said("mods", "has flying")), counters)),),
        cast_with(ExtraCost.KICKER),
    )


@written("Dramatist's Puppet", "567c8a21b539")
def dramatists_puppet() -> Ability:
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("target", "target permanent")),
            ForEachKind(Targeted(0), one_more_or_less(Targeted(0), THAT_KIND)),
        ),
    )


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


@written("Draugr Necromancer", "f1e9612b7ba0")
def draugr_necromancer() -> Ability:
    frozen = All(all_of(IsA(Sort.CARD), OwnedBy(OPPONENTS), HasCounter("ice")), EXILE)
    return Static(frozen, (MayPlay(how=PERMITTED.provided(any_mana=SNOW_MANA)),))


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
