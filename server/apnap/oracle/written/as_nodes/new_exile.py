"""Entries that are yet to be filed by name."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import ArrivesOnOneOf
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.time_travel import TimeTravel
from apnap.engine.mechanics.actions.voting import InTurn, Vote, WonTheVote
from apnap.engine.mechanics.continuous.abilities import Borrow, BorrowTagged, Grant
from apnap.engine.mechanics.continuous.counted_uses import CountUse, TimesUsed
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.from_cards import (
    CreateWithTriggers,
    GrantRecalling,
    TakeCreatureTypes,
)
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.turn_order import FirstEndStep, ReverseTurnOrder
from apnap.engine.mechanics.game.turn_structure import ExtraSteps, ExtraTurns
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If, OnlyIf
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX, Noting
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.turn_notes import GreatestNoted, NoteForTurn
from apnap.engine.mechanics.keywords.cascade import AsCascading
from apnap.engine.mechanics.keywords.craft import ChooseCraftedType, CraftedWith
from apnap.engine.mechanics.keywords.protection import ShieldFromEach
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.noting import AddNotedMana, NoteManaAmounts
from apnap.engine.mechanics.mana.restrictions import SpendOnly, WhenSpent
from apnap.engine.mechanics.mana.types import AddEachColor, ColorsAmong
from apnap.engine.mechanics.one_shot.arrivals import (
    ArrivesAttached,
    ArrivesAttacking,
    ArrivesWithCounters,
)
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeHandAndGraveyard
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.returning import ArrivesWithCountersOf, CouldEnter
from apnap.engine.mechanics.one_shot.tokens import Create
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import (
    AsEnters,
    EnterChanged,
    EnterIfPaid,
    EnterTapped,
    EnterWith,
    WillEnterWith,
)
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.chosen_costs import UseSome, UseTotal
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.open_costs import ChooseAsCost, PayAnnounced, UseForX
from apnap.engine.mechanics.spells.permission_costs import ChangePermittedCost, Discount
from apnap.engine.mechanics.spells.permissions import (
    FREE_CAST,
    PERMITTED,
    CastNow,
    MayPlay,
    PayInstead,
)
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.mechanics.spells.varied_costs import UseVaried
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import GENERIC, SNOW_MANA, ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    BLUE,
    COLORLESS,
    COMMAND,
    CREATURE,
    DECLARE_ATTACKERS,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LIBRARY,
    PERMANENT,
    RED,
    SORCERY,
    STACK,
    UPKEEP,
    bits_in,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.caused_events import BySpecialAction
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, UntilNext, WhileThere
from apnap.engine.phrases.earlier_turns import LateAggressors
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.exiled_cards import ComingBack, ExiledBy, InView, Latest, OfLinkedCard
from apnap.engine.phrases.filters import (
    AllOf,
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    all_of,
)
from apnap.engine.phrases.how_cast import CastFrom, Convokers, ManaSpent, cast_with
from apnap.engine.phrases.narrowed_events import FromZone, While
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import (
    ActivePlayer,
    AnOpponent,
    ControllerOf,
    DefendingPlayer,
    OwnerOf,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.positions import LibraryTop, Newest
from apnap.engine.phrases.qualities import (
    HasAdventure,
    HasKeyword,
    HasSubtype,
    HasType,
    IsA,
    Named,
    Sort,
)
from apnap.engine.phrases.references import (
    PLAYER,
    RECIPIENT,
    SUBJECT,
    AsCard,
    Recall,
    Remember,
    Target,
    Targeted,
)
from apnap.engine.phrases.relations import AttachmentsOf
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
from apnap.engine.phrases.set_limits import OnePerPlayer, OnePerType, Totalling
from apnap.engine.phrases.stack import Targets, ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, CastInTurn, Did, Tested
from apnap.engine.phrases.under_way import BeingActivated, FirstOfDrawStep
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.graveyard_order import ReorderGraveyard
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.effects.exile import exiled_as_it_resolves
from apnap.oracle.grammar.events.patterns import either
from apnap.oracle.grammar.keywords.abilities.activated import crafted_from, crafting, materials
from apnap.oracle.grammar.keywords.abilities.casting_later import last_counter_removed
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    HASTE,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOUR_CREATURES,
    has_counter,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import any_of_them, held, loyalty_ability, minus, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import gains_escape, opponent_picks, you_exile
from apnap.oracle.written.library_parts import (
    THAT_CARD,
    THE_CHOSEN,
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    exile_from_top,
    in_pile,
    kind_of,
    may_cast_free,
    no_more_than,
    to_bottom,
)


@written("Abandoned Sarcophagus", "60548592fd64")
def abandoned_sarcophagus() -> Ability:
    buried = Moves(All(kind_of("card with a cycling ability"), ANYWHERE), to=GRAVEYARD, owner=YOU)
    uncycled = Not(BeingActivated(Tag.CYCLING, EVERYONE, SUBJECT))
    return Static(YOU, (Reroute(While(buried, uncycled), EXILE),))


@written("Draugr Necromancer", "f1e9612b7ba0")
def draugr_necromancer() -> Ability:
    frozen = All(all_of(IsA(Sort.CARD), OwnedBy(OPPONENTS), HasCounter("ice")), EXILE)
    return Static(frozen, (MayPlay(how=PERMITTED.provided(any_mana=SNOW_MANA)),))


@written("Duplicant", "ea418305d178")
def duplicant() -> Ability:
    last = Latest(Those(ExiledWith(), HasType(CREATURE)))
    size = SetStats(StatOf(Stat.POWER, last), StatOf(Stat.TOUGHNESS, last))
    mods = (TakeCreatureTypes(last), AddTypes(subtypes=("Shapeshifter",)), size)
    return Static(THIS, mods, Exists(last))


@written("Flickerform", "a7eec1ac4dab")
def flickerform() -> Ability:
    card, auras = (
        Recall((Memory.THOSE, "host"), "that card"),
        Recall((Memory.THOSE, "auras"), "the Auras"),
    )
    worn = Remember(auras.name, Those(AttachmentsOf(Attached()), HasSubtype("Aura")))
    away = Put(Union((Remember(card.name, Attached()), worn)), EXILE)
    back = Put(Within(card, EXILE), BATTLEFIELD, owner_controls=True)
    onto = Put(Within(auras, EXILE), BATTLEFIELD, owner_controls=True, how=(ArrivesAttached(card),))
    later = sequence(back, If(Exists(Within(card, BATTLEFIELD)), onto))
    return Activated(said("cost", "{2}{W}{W}"), sequence(away, Delay(Triggered(AT_END, later))))


@written("Ranar the Ever-Watchful", "c91c0c1654d2")
def ranar_the_ever_watchful() -> Ability:
    done = at_least(Tally(BySpecialAction(On(EventKind.FORETOLD, player=YOU))))
    free = ChangeCost(ManaCost(2), abilities=AbilityKind(tag=Tag.FORETELL), condition=Not(done))
    return Static(YOU, (free,))


@written("Ranar the Ever-Watchful", "b9e4c7e1a0cf")
def ranar_the_ever_watchful_2() -> Ability:
    return Triggered(
        you_exile(), said("clause", "create a 1/1 white Spirit creature token with flying")
    )


@written("Hero of Bretagard", "020191977b7c")
def hero_of_bretagard() -> Ability:
    return Triggered(you_exile(), AddCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))


@written("Market Gnome", "667db7eaa729")
def market_gnome() -> Ability:
    exiled = While(Moves(THIS, BATTLEFIELD, EXILE), BeingActivated(Tag.CRAFT, YOU))
    return Triggered(exiled, said("instructions", "You gain 1 life and draw a card."))


@written("Skyway Robber", "f394f14e0d5e")
def skyway_robber() -> Ability:
    loot = may_cast_free(ExiledWith(), HasType(ARTIFACT | INSTANT | SORCERY))
    raid = Triggered(said("event", "~ deals combat damage to a player"), loot)
    gains = AsEnters(THIS, EnterChanged((Grant((raid,)),)))
    return Finished(Static(THIS, (gains,), cast_with(WayToCast.ESCAPE)))


@written("Meandering Towershell", "d71c529752c3")
def meandering_towershell() -> Ability:
    card = Within(THIS, EXILE)
    moment = While(AtStep(DECLARE_ATTACKERS, YOU), Not(Exists(Those(card, Arrived()))))
    back = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    later = Delay(Triggered(moment, back), UntilNext(YOU, through=True))
    return Finished(Triggered(THIS_ATTACKS, sequence(Put(Within(THIS, BATTLEFIELD), EXILE), later)))


@written("Bell Borca, Spectral Sergeant", "a02d0b4a8f1f")
def bell_borca_spectral_sergeant() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), EXILE), to=EXILE)
    return Triggered(exiled, NoteForTurn(StatOf(Stat.MANA_VALUE, SUBJECT)), immediate=True)


@written("Bell Borca, Spectral Sergeant", "e5b9c72803d5")
def bell_borca_spectral_sergeant_2() -> Ability:
    return Static(THIS, (SetStats(GreatestNoted(), None, defines=True),), zone=ANYWHERE)


@written("Revival Experiment", "a52fc2145fad")
def revival_experiment() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, all_of(HasType(PERMANENT), OnePerType(PERMANENT)))
    loss = LoseLife(YOU, times(Num(3), CountOf(THE_ENTERED)))
    return Spell(sequence(Put(any_of_them(cards), BATTLEFIELD), loss, Put(THIS, EXILE)))


@written("Chandra, Legacy of Fire", "be9f89d648ad")
def chandra_legacy_of_fire() -> Ability:
    loyal = All(all_of(HasCounter("loyalty"), ControlledBy(YOU)))
    exile = exile_from_top(Recalled(Verb.COUNTERS_REMOVED))
    play = Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN)
    effect = sequence(TakeCounters(any_of_them(loyal), "loyalty"), exile, play)
    return loyalty_ability("0", effect)


@written("Grime Gorger", "23acb700124d")
def grime_gorger() -> Ability:
    cards = any_of_them(cards_in(GRAVEYARD, DefendingPlayer(), OnePerType()))
    grow = AddCounters(THIS, "+1/+1", Recalled(Verb.EXILED))
    return Triggered(THIS_ATTACKS, sequence(Put(cards, EXILE), grow))


@written("Forger's Foundry", "5be6a6d0b989")
def forgers_foundry() -> Ability:
    spells = kind_of("instant or sorcery spell with mana value 3 or less")
    exile = exiled_as_it_resolves(SUBJECT, optional=True)
    rider = WhenSpent(spells, ability=Triggered(On(EventKind.CAST, All(spells, STACK)), exile))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(rider,)))


@written("Cosmic Intervention", "e26d8a75d503")
def cosmic_intervention() -> Ability:
    back = Delay(Triggered(AT_END, Put(Within(SUBJECT, EXILE), BATTLEFIELD, owner_controls=True)))
    falls = dies(held("permanent", YOU))
    return Spell(Apply(YOU, (ExileInstead(falls, then=Triggered(falls, back)),), THIS_TURN))


@written("Quintorius, Loremaster", "32d26d74177e")
def quintorius_loremaster() -> Ability:
    card = Target(0, All(Among(ExiledWith()), EXILE))
    way = FREE_CAST.provided(gains=(Reroute(Moves(THIS, STACK, GRAVEYARD), LIBRARY, BOTTOM),))
    cost = said("cost", "{1}{R}{W}, {T}, Sacrifice a Spirit")
    return Activated(cost, Apply(card, (MayPlay(how=way),), THIS_TURN))


@written("Timothar, Baron of Bats", "1dd160f4419f")
def timothar_baron_of_bats() -> Ability:
    card = Recall(Memory.HELD, "the exiled card")
    swap = sequence(Sacrifice(YOU, THIS), Put(card, BATTLEFIELD, tapped=True))
    hit = Triggered(said("event", "~ deals combat damage to a player"), swap)
    bat = said("clause", "you create a 1/1 black Bat creature token with flying")
    gains = Apply(Recall(Verb.CREATED), (GrantRecalling((hit,), card.name),))
    rest = sequence(Put(Remember(card.name, SUBJECT), EXILE), bat, gains)
    offer = If(Exists(Within(SUBJECT, GRAVEYARD)), Attempt(Pay(Costs(ManaCost(1))), then=rest))
    return Triggered(said("event", "another nontoken Vampire you control dies"), offer)


@written("Rod of Absorption", "b8c2cb350adf")
def rod_of_absorption() -> Ability:
    left = minus(X(), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)))
    within = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left)
    cast = Attempt(CastNow(ExiledWith(), FREE_CAST, within, several=True))
    return Activated(said("cost", "{X}, {T}, Sacrifice this artifact"), cast)


@written("Phyrexian Ingester", "4c9ca8188a34")
def phyrexian_ingester() -> Ability:
    card = Those(ExiledWith(), HasType(CREATURE))
    return Static(THIS, (Pump(StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card)),))


@written("Scholar of the Lost Trove", "ce9ae3d964ea")
def scholar_of_the_lost_trove() -> Ability:
    spell = All(all_of(Among(THIS), HasType(INSTANT | SORCERY)), STACK)
    way = FREE_CAST.provided(gains=(Reroute(Moves(spell, STACK, GRAVEYARD), EXILE),))
    card = said("object", "target instant, sorcery, or artifact card from your graveyard")
    return Triggered(THIS_ENTERS, Attempt(CastNow(card, way)))


@written("Sorceress's Schemes", "350f177ee187")
def sorceresss_schemes() -> Ability:
    buried = cards_in(GRAVEYARD, YOU, HasType(INSTANT | SORCERY))
    card = Target(0, Union((buried, cards_in(EXILE, YOU, HasKeyword("flashback")))))
    return Spell(sequence(Put(card, HAND), AddMana(YOU, ((RED,),))))


@written("Thought Prison", "e7a543311d0c")
def thought_prison() -> Ability:
    alike = AnyOf((Shares(Aspect.COLOR, ExiledWith()), Shares(Aspect.MANA_VALUE, ExiledWith())))
    cast = On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), alike), STACK), player=EVERYONE)
    return Triggered(cast, DealDamage(THIS, PLAYER, Num(2)))


@written("Ian Malcolm, Chaotician", "b3621e44af99")
def ian_malcolm_chaotician() -> Ability:
    cards = All(all_of(Among(ExiledWith()), Non(OwnedBy(ActivePlayer()))), EXILE)
    way = PERMITTED.provided(any_mana=ANY_TYPE | GENERIC)
    return Static(cards, (MayPlay(ActivePlayer(), way, once=True),))


@written("Vren, the Relentless", "6ff2b5db1df1")
def vren_the_relentless() -> Ability:
    rat = said(
        "clause",
        "you create a 1/1 black Rat creature token with “This token gets +1/+1 for each"
        " other Rat you control.”",
    )
    exiled = Tally(Moves(held("creature", OPPONENTS), BATTLEFIELD, EXILE))
    return Triggered(AT_END, rewrite(rat, Create, lambda made: changed(made, amount=exiled)))


@written("Lae'zel's Acrobatics", "9009f8f3c47c")
def laezels_acrobatics() -> Ability:
    them = Recall(Memory.THOSE, "those cards")
    back = Put(Within(them, EXILE), BATTLEFIELD, owner_controls=True)
    away = Put(Remember(them.name, held("nontoken creature", YOU)), EXILE)
    later, result = Delay(Triggered(AT_END, back)), Recalled(Verb.ROLLED)
    again = If(at_least(result, Num(10)), sequence(back, Put(Within(them, BATTLEFIELD), EXILE)))
    listed = Both((at_least(result), Compare(result, Comparison.AT_MOST, Num(20))))
    return Spell(sequence(away, RollDice(YOU, 20), If(listed, sequence(again, later))))


@written("Smirking Spelljacker", "190398adc2a8")
def smirking_spelljacker() -> Ability:
    cast = Attempt(CastNow(ExiledWith(), FREE_CAST, several=True))
    return Triggered(THIS_ATTACKS, cast, Exists(ExiledWith()))


@written("Sunbird Standard // Sunbird Effigy", "cb1c8a5b55c9")
def sunbird_standard() -> Ability:
    return crafting(AllOf(()), 1, ManaCost(5), or_more=True)


@written("Sunbird Standard // Sunbird Effigy", "9819c61bc0c2")
def sunbird_standard_2() -> Ability:
    return Activated(said("cost", "{T}"), AddEachColor(ColorsAmong(CraftedWith())))


@written("Bound // Determined", "19a1c5b4d1c1")
def bound() -> Ability:
    colors = Variety(Aspect.COLOR, Recall(Verb.SACRIFICED))
    back = Put(Some(cards_in(GRAVEYARD, YOU), ZERO, colors), HAND)
    return Spell(sequence(Sacrifice(YOU, Some(held("creature", YOU))), back, Put(THIS, EXILE)))


@written("Tatsumasa, the Dragon's Fang", "90d304258662")
def tatsumasa_the_dragons_fang() -> Ability:
    token = said("clause", "you create a 5/5 blue Dragon Spirit creature token with flying")
    back = Put(Within(THIS, EXILE), BATTLEFIELD, owner_controls=True)
    later = Delay(Triggered(dies(Recall(Verb.CREATED)), back))
    return Activated(said("cost", "{6}, Exile ~"), sequence(token, later))


@written("Abstruse Appropriation", "9f05928063ef")
def abstruse_appropriation() -> Ability:
    may = MayPlay(how=PERMITTED.provided(any_mana=COLORLESS))
    exile = Put(said("object", "target nonland permanent"), EXILE)
    return Spell(sequence(exile, Apply(Within(THE_EXILED, EXILE), (may,), WhileThere())))


@written("Ore-Rich Stalactite // Cosmium Catalyst", "f45f5fdfefc8")
def ore_rich_stalactite() -> Ability:
    return crafting(
        kind_of("red instant or sorcery card"), 4, said("mana", "{3}{R}{R}"), or_more=True
    )


@written("Ore-Rich Stalactite // Cosmium Catalyst", "32e1f3e7a50a")
def ore_rich_stalactite_2() -> Ability:
    pick = Choose(Some(CraftedWith(), at_random=True))
    return Activated(said("cost", "{1}{R}, {T}"), sequence(pick, may_cast_free(THE_CHOSEN)))


@written("Psychic Theft", "e1ca713f2af5")
def psychic_theft() -> Ability:
    card = Within(THE_EXILED, EXILE)
    take = Put(Some(cards_in(HAND, Targeted(0), HasType(INSTANT | SORCERY))), EXILE)
    later = Delay(Triggered(AT_END, Put(card, HAND), Exists(card)))
    shown = said("clause", "target player reveals their hand")
    return Spell(sequence(shown, take, Apply(card, (MayPlay(),), WhileThere()), later))


@written("Planeswalker's Mischief", "edd90a63a074")
def planeswalkers_mischief() -> Ability:
    card = Within(THE_EXILED, EXILE)
    shown = said("clause", "target opponent reveals a card at random from their hand")
    take = Put(Those(Recall(Verb.REVEALED), HasType(INSTANT | SORCERY)), EXILE)
    free = Apply(card, (MayPlay(how=FREE_CAST),), WhileThere())
    later = Delay(Triggered(AT_END, Put(card, HAND), Exists(card)))
    return Activated(
        said("cost", "{3}{U}"), sequence(shown, take, free, later), activation=AS_A_SORCERY
    )


@written("Elkin Lair", "f31f013eb8c3")
def elkin_lair() -> Ability:
    card = Within(THE_EXILED, EXILE)
    take = Put(Some(cards_in(HAND, PLAYER), at_random=True), EXILE, who=PLAYER)
    play = Apply(card, (MayPlay(PLAYER, lands=True),), THIS_TURN)
    later = Delay(Triggered(AT_END, Put(card, GRAVEYARD), Exists(card)))
    return Triggered(AtStep(UPKEEP, EVERYONE), sequence(take, play, later))


@written("Mnemonic Betrayal", "356c4b13e5e5")
def mnemonic_betrayal() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    may = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC))
    later = Delay(Triggered(AT_END, Put(cards, GRAVEYARD), Exists(cards)))
    exile = Put(cards_in(GRAVEYARD, OPPONENTS), EXILE)
    return Spell(sequence(exile, Apply(cards, (may,), THIS_TURN), later, Put(THIS, EXILE)))


@written("Harness Infinity", "a15e68285ae0")
def harness_infinity() -> Ability:
    return Spell(sequence(ExchangeHandAndGraveyard(YOU), Put(THIS, EXILE)))


@written("Aeon Engine", "bb47bb272734")
def aeon_engine() -> Ability:
    return Activated(said("cost", "{T}, Exile this artifact"), ReverseTurnOrder())


@written("Thraben Exorcism", "8f554cce299a")
def thraben_exorcism() -> Ability:
    haunts = AnyOf((HasSubtype("Spirit"), kind_of("creature with disturb"), HasType(ENCHANTMENT)))
    return Spell(Put(Target(0, All(haunts)), EXILE))


@written("Mirror Golem", "2ab1f2b4ccdb")
def mirror_golem() -> Ability:
    return Static(THIS, (ShieldFromEach("protection", Aspect.CARD_TYPE, ExiledWith()),))


@written("Prowl, Stoic Strategist // Prowl, Pursuit Vehicle", "b21222da5480")
def prowl_stoic_strategist() -> Ability:
    played = OfLinkedCard(said("event", "a player plays a card from exile"))
    return Triggered(played, sequence(Draw(YOU, ONE), Transform(THIS)))


@written("Weight of Conscience", "5995ba61e1cc")
def weight_of_conscience() -> Ability:
    tap = UseMatched(Spending.TAP, held("untapped creature", YOU), 2, Aspect.CREATURE_TYPE)
    return Activated(paying(tap), Put(Attached(), EXILE))


@written("Mairsil, the Pretender", "a8b044af2d38")
def mairsil_the_pretender() -> Ability:
    return Static(THIS, (Borrow(cards_in(EXILE, YOU, HasCounter("cage")), once=True),))


@written("Extraordinary Journey", "2353131b7ce2")
def extraordinary_journey() -> Ability:
    from_exile = Is(SUBJECT, AnyOf((Arrived(EXILE), CastFrom(EXILE))))
    return Triggered(
        said("event", "one or more nontoken creatures enter"),
        Draw(YOU, ONE),
        from_exile,
        per_turn=1,
    )


@written("Averna, the Chaos Bloom", "b0bbbd8e77db")
def averna_the_chaos_bloom() -> Ability:
    land = Attempt(Put(Some(in_pile("land card")), BATTLEFIELD, tapped=True))
    return Finished(Static(YOU, (AsCascading(land),)))


@written("Telim'Tor's Edict", "71d93b2e93bc")
def telimtors_edict() -> Ability:
    yours = Target(0, All(all_of(HasType(PERMANENT), AnyOf((OwnedBy(YOU), ControlledBy(YOU))))))
    later = said("clause", "draw a card at the beginning of the next turn's upkeep")
    return Spell(sequence(Put(yours, EXILE), later))


@written("Night Soil", "59979975a3fe")
def night_soil() -> Ability:
    corpses = UseMatched(Spending.EXILE, All(kind_of("creature card"), GRAVEYARD), 2, Aspect.OWNER)
    return Activated(
        Costs(ManaCost(1), (corpses,)),
        said("clause", "create a 1/1 green Saproling creature token"),
    )


@written("Worldfire", "e2a3d6c46ba4")
def worldfire() -> Ability:
    cards = Put(cards_in(HAND | GRAVEYARD, EVERYONE), EXILE)
    life = said("clause", "each player's life total becomes 1")
    return Spell(sequence(said("clause", "exile all permanents"), cards, life))


@written("Cemetery Prowler", "4a6d656c0cf7")
def cemetery_prowler() -> Ability:
    own, theirs, both = [
        Variety(Aspect.CARD_TYPE, one)
        for one in (RECIPIENT, ExiledWith(), Union((RECIPIENT, ExiledWith())))
    ]
    less = ChangeCost(ManaCost(1), minus(Plus(own, theirs), both), spells=IsA(Sort.SPELL))
    return Static(YOU, (less,))


@written("Swallow Whole", "f0f2d11f3fa2")
def swallow_whole() -> Ability:
    exile = said("clause", "exile target tapped creature")
    return Spell(sequence(exile, AddCounters(Recall(Verb.TAPPED), "+1/+1")))


@written("Stunning Reversal", "a56d3406600e")
def stunning_reversal() -> Ability:
    loss = On(EventKind.LOSE_GAME, player=YOU)
    saved = Triggered(loss, sequence(Draw(YOU, Num(7)), SetLife(YOU, ONE)))
    return Spell(
        sequence(Apply(YOU, (Instead(loss, saved, once=True),), THIS_TURN), Put(THIS, EXILE))
    )


@written("The Balrog of Moria", "32870c3ad306")
def the_balrog_of_moria() -> Ability:
    each = said(
        "statement", "for each opponent, exile up to one target creature that player controls"
    )
    leave = Put(Within(THIS, GRAVEYARD), EXILE)
    return Triggered(THIS_DIES, Attempt(leave, then=Reflexive(Triggered(WhenDone(), each))))


@written("Visions of Phyrexia", "faf3aff77f03")
def visions_of_phyrexia() -> Ability:
    played = at_least(Tally(said("event", "you play a card from exile")))
    return Triggered(
        AtStep(END, YOU), said("clause", "create a tapped Powerstone token"), Not(played)
    )


@written("Lich's Mastery", "d9e98f7c601c")
def lichs_mastery() -> Ability:
    yours, lost = (
        Union((held("permanent", YOU), cards_in(HAND | GRAVEYARD, YOU))),
        Recalled(Memory.AMOUNT),
    )
    return Triggered(said("event", "you lose life"), Put(Some(yours, lost, lost), EXILE))


@written("Calix, Destiny's Hand", "5774cd452750")
def calix_destinys_hand() -> Ability:
    victim = Choose(said("object", "target creature or enchantment you don't control"))
    warden = Choose(said("object", "target enchantment you control"))
    exile = ExileUntil(Targeted(0), ends=Moves(Targeted(1), BATTLEFIELD))
    effect = sequence(victim, warden, If(Exists(Targeted(1)), exile))
    return loyalty_ability("−3", effect)


@written("Idris, Soul of the TARDIS", "aad561f497f2")
def idris_soul_of_the_tardis() -> Ability:
    value = StatOf(Stat.MANA_VALUE, ExiledWith())
    return Static(THIS, (Borrow(ExiledWith(), triggers=True), Pump(value, value)))


@written("Nemata, Primeval Warden", "5a16a85f62cd")
def nemata_primeval_warden() -> Ability:
    falls = dies(held("creature", OPPONENTS))
    grow = Triggered(WhenDone(), said("clause", "create a 1/1 green Saproling creature token"))
    return Static(YOU, (ExileInstead(falls, then=Triggered(falls, Reflexive(grow))),))


@written("Valentin, Dean of the Vein // Lisette, Dean of the Root", "558a950c776e")
def valentin_dean_of_the_vein() -> Ability:
    falls = dies(held("nontoken creature", OPPONENTS))
    pest = said(
        "clause",
        "create a 1/1 black and green Pest creature token with “When this token dies, you"
        " gain 1 life.”",
    )
    offer = Triggered(WhenDone(), Attempt(Pay(Costs(ManaCost(2))), then=pest))
    return Static(YOU, (ExileInstead(falls, then=Triggered(falls, Reflexive(offer))),))


@written("Savior of Ollenbock", "a025304bcbcb")
def savior_of_ollenbock() -> Ability:
    either = Union((All(kind_of("other creature")), All(kind_of("creature card"), GRAVEYARD)))
    return Triggered(On(EventKind.TRAIN, THIS), Put(Target(0, either, ZERO), EXILE))


@written("Cemetery Illuminator", "a6959d68ee11")
def cemetery_illuminator() -> Ability:
    may = MayPlay(spells=all_of(IsA(Sort.SPELL), Shares(Aspect.CARD_TYPE, ExiledWith())), once=True)
    return Static(LibraryTop(YOU), (may,))


@written("Flesh // Blood", "b86a20d95ab6")
def flesh() -> Ability:
    exile = said("clause", "exile target creature card from a graveyard")
    grow = AddCounters(said("object", "target creature"), "+1/+1", StatOf(Stat.POWER, THE_EXILED))
    return Spell(sequence(exile, grow))


@written("Phyrexian Grimoire", "276757334d9e")
def phyrexian_grimoire() -> Ability:
    two = Recall((Memory.THOSE, "top"), "those cards")
    top = Choose(Remember(two.name, Newest(cards_in(GRAVEYARD, YOU), 2)))
    pick = As(said("player", "target opponent"), Choose(Remember(THAT_CARD.name, Some(two))))
    effect = sequence(top, pick, Put(THAT_CARD, EXILE), Put(Within(two, GRAVEYARD), HAND))
    return Activated(said("cost", "{4}, {T}"), effect)


@written("Agonizing Remorse", "40b117b0d67f")
def agonizing_remorse() -> Ability:
    them = Targeted(0, "that player")
    cards = Union((cards_in(HAND, them, kind_of("nonland card")), cards_in(GRAVEYARD, them)))
    shown = said("clause", "target opponent reveals their hand")
    return Spell(sequence(shown, Put(Some(cards), EXILE), LoseLife(YOU, ONE)))


@written("Everything Comes to Dust", "6ea74143c3a0")
def everything_comes_to_dust() -> Ability:
    strangers = all_of(HasType(CREATURE), Non(Shares(Aspect.CREATURE_TYPE, Convokers(THIS))))
    return Spell(Put(All(AnyOf((strangers, HasType(ARTIFACT | ENCHANTMENT)))), EXILE))


@written("Guile", "3caab71ce9d8")
def guile() -> Ability:
    countering = On(EventKind.COUNTER, All(IsA(Sort.SPELL), STACK), player=YOU)
    play = Attempt(CastNow(Within(SUBJECT, EXILE), FREE_CAST, lands=True))
    return Static(
        YOU, (Instead(countering, Triggered(countering, sequence(Put(SUBJECT, EXILE), play))),)
    )


@written("Death or Glory", "8c3205671e61")
def death_or_glory() -> Ability:
    split = Separate(YOU, cards_in(GRAVEYARD, YOU, kind_of("creature card")))
    pick = As(AnOpponent(), Choose(OnePile()))
    return Spell(sequence(split, pick, Put(OnePile(), EXILE), Put(PILE, BATTLEFIELD)))


@written("Boneyard Parley", "a8588fb28af7")
def boneyard_parley() -> Ability:
    exile = said("clause", "exile up to five target creature cards from graveyards")
    split = Separate(AnOpponent(), Within(THE_EXILED, EXILE))
    return Spell(sequence(exile, split, Put(OnePile(), BATTLEFIELD), Put(PILE, GRAVEYARD)))


@written("Holistic Wisdom", "564b331ad0f8")
def holistic_wisdom() -> Ability:
    card = Choose(said("object", "target card from your graveyard"))
    back = If(Is(Targeted(0), Shares(Aspect.CARD_TYPE, THE_EXILED)), Put(Targeted(0), HAND))
    return Activated(said("cost", "{2}, Exile a card from your hand"), sequence(card, back))


@written("Tasha, the Witch Queen", "c673f981fac8")
def tasha_the_witch_queen() -> Ability:
    cards = cards_in(
        GRAVEYARD, OPPONENTS, all_of(kind_of("instant or sorcery card"), OnePerPlayer())
    )
    mark = AddCounters(Within(THE_EXILED, EXILE), "page")
    effect = sequence(Draw(YOU, ONE), Put(Target(0, cards, ZERO, None), EXILE), mark)
    return loyalty_ability("+1", effect)


@written("Stonebinder's Familiar", "53e88bec72a0")
def stonebinders_familiar() -> Ability:
    exiled = While(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE, batch=True), TurnOf(YOU))
    return Triggered(exiled, GROW, per_turn=1)


@written("Evercoat Ursine", "2c2ebcccc5ba")
def evercoat_ursine() -> Ability:
    play = Attempt(CastNow(ExiledWith(), FREE_CAST, lands=True))
    return Triggered(said("event", "~ deals combat damage to a player"), play, Exists(ExiledWith()))


@written("Luminate Primordial", "709bca28f6fa")
def luminate_primordial() -> Ability:
    exile = said(
        "statement", "for each opponent, exile up to one target creature that player controls"
    )
    one = Recall(Memory.EACH)
    gain = GainLife(ControllerOf(one), StatOf(Stat.POWER, one))
    return Triggered(
        THIS_ENTERS, sequence(exile, ForEach(one.name, Those(Targeted(0), HasType(CREATURE)), gain))
    )


@written("Ravenous Slime", "51d25e0bf819")
def ravenous_slime() -> Ability:
    falls = dies(held("creature", OPPONENTS))
    grow = AddCounters(THIS, "+1/+1", StatOf(Stat.POWER, SUBJECT))
    return Static(YOU, (Reroute(falls, EXILE, also=Triggered(falls, grow)),))


@written("O-Kagachi, Vengeful Kami", "e593fc7fdcf4")
def o_kagachi_vengeful_kami() -> Ability:
    exile = Put(Target(0, held("nonland permanent", SUBJECT)), EXILE)
    hit = said("event", "~ deals combat damage to a player")
    return Triggered(hit, exile, IsOneOf(SUBJECT, LateAggressors()))


@written("Unnatural Aggression", "7a2e82057cb1")
def unnatural_aggression() -> Ability:
    fight = said(
        "clause", "target creature you control fights target creature an opponent controls"
    )
    return Spell(sequence(fight, Apply(Targeted(1), (Reroute(dies(RECIPIENT), EXILE),), THIS_TURN)))


@written("Azula, Cunning Usurper", "5a09303de831")
def azula_cunning_usurper() -> Ability:
    way = changed(PERMITTED, flash=True).provided(any_mana=ANY_TYPE | GENERIC)
    return Static(All(Among(ExiledWith()), EXILE), (MayPlay(how=way, condition=TurnOf(YOU)),))


@written("Mysterio, Master of Illusion", "0cdadbe649e0")
def mysterio_master_of_illusion() -> Ability:
    make = said(
        "clause",
        "create a 3/3 blue Illusion Villain creature token for each nontoken Villain you control",
    )
    later = Delay(Triggered(Moves(THIS, BATTLEFIELD), Put(Recall(Verb.CREATED), EXILE)))
    return Triggered(THIS_ENTERS, sequence(make, later))


@written("Rory Williams", "cc736117c0ca")
def rory_williams() -> Ability:
    cast = FromZone(On(EventKind.CAST, THIS, player=YOU), ANYWHERE & ~EXILE)
    return Triggered(
        cast,
        said(
            "instructions",
            "Exile ~ with three time counters on it. It gains suspend. Then investigate.",
        ),
    )


@written("Bag of Devouring", "d5b206667c75")
def bag_of_devouring() -> Ability:
    back = Put(Some(ExiledWith(), ZERO, Recalled(Verb.ROLLED)), HAND)
    return Activated(
        said("cost", "{3}, {T}, Sacrifice this artifact"), sequence(RollDice(YOU, 10), back)
    )


@written("Kaya, Ghost Assassin", "0b42043d72c4")
def kaya_ghost_assassin() -> Ability:
    either = Some(Union((Within(THIS, BATTLEFIELD), Targeted(0))))
    back = Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True)
    effect = sequence(
        Choose(said("object", "up to one target creature")),
        Put(either, EXILE),
        Delay(Triggered(AtStep(UPKEEP, YOU), back)),
        LoseLife(YOU, Num(2)),
    )
    return loyalty_ability("0", effect)


@written("Search for Survivors", "08a5b11b5c9e")
def search_for_survivors() -> Ability:
    pick = Choose(Some(cards_in(GRAVEYARD, YOU), at_random=True))
    fate = If(
        Is(THE_CHOSEN, HasType(CREATURE)), Put(THE_CHOSEN, BATTLEFIELD), Put(THE_CHOSEN, EXILE)
    )
    return Spell(sequence(ReorderGraveyard(YOU, at_random=True), pick, fate))


@written("Pair o' Dice Lost", "8fdb1e828079")
def pair_o_dice_lost() -> Ability:
    cards = cards_in(
        GRAVEYARD, YOU, all_of(IsA(Sort.CARD), Totalling(Stat.MANA_VALUE, Recalled(Verb.ROLLED)))
    )
    return Spell(
        sequence(RollDice(YOU, 6, Num(2)), Put(any_of_them(cards), HAND), Put(THIS, EXILE))
    )


@written("Mirror of Fate", "da7258af32c7")
def mirror_of_fate() -> Ability:
    keep = Choose(no_more_than(7, cards_in(EXILE, YOU, kind_of("face-up card"))))
    effect = sequence(
        keep, Put(cards_in(LIBRARY, YOU), EXILE), Put(THE_CHOSEN, LIBRARY, order=Arrangement.ANY)
    )
    return Activated(said("cost", "{T}, Sacrifice this artifact"), effect)


@written("Nicol Bolas, Dragon-God", "e209ddca256d")
def nicol_bolas_dragon_god() -> Ability:
    return Static(THIS, (BorrowTagged(All(kind_of("other planeswalker")), Tag.LOYALTY),))


@written("Nicol Bolas, Dragon-God", "ae7a7c900866")
def nicol_bolas_dragon_god_2() -> Ability:
    theirs = Some(Union((cards_in(HAND), held("permanent"))))
    effect = sequence(Draw(YOU, ONE), Put(theirs, EXILE, who=OPPONENTS))
    return loyalty_ability("+1", effect)


@written("Quarantine Field", "4971aae5e228")
def quarantine_field() -> Ability:
    targets = Target(0, held("nonland permanent", OPPONENTS), ZERO, CountersOn("isolation", THIS))
    return Triggered(THIS_ENTERS, ExileUntil(targets))


@written("Shadow Urchin", "f8861aefa428")
def shadow_urchin() -> Ability:
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(YOU, END))
    death = said("event", "a creature you control with one or more counters on it dies")
    return Triggered(death, sequence(exile_from_top(CountersOn("", SUBJECT)), play))


@written("The Capitoline Triad", "955033d1561b")
def the_capitoline_triad() -> Ability:
    cards = UseTotal(
        Spending.EXILE, cards_in(GRAVEYARD, YOU, kind_of("historic card")), Stat.MANA_VALUE, Num(30)
    )
    return Activated(
        paying(cards),
        said(
            "clause",
            "you get an emblem with “Creatures you control have base power and toughness 9/9.”",
        ),
    )


@written("Bösium Strip", "9ca8339d84cc")
def bosium_strip() -> Ability:
    top = All(Among(Newest(cards_in(GRAVEYARD, YOU))), GRAVEYARD)
    may = MayPlay(
        how=PERMITTED.provided(spent_to=EXILE), spells=kind_of("instant or sorcery spell")
    )
    return Activated(said("cost", "{3}, {T}"), Apply(top, (may,), THIS_TURN))


@written("Confession Dial", "687ab10b6d84")
def confession_dial() -> Ability:
    card = said("object", "target legendary creature card in your graveyard")
    return Activated(said("cost", "{T}"), gains_escape(card, "three"))


@written("Desdemona, Freedom's Edge", "3432a13a8e9f")
def desdemona_freedoms_edge() -> Ability:
    small = AnyOf((HasType(ARTIFACT), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(3))))
    card = Target(0, cards_in(GRAVEYARD, YOU, all_of(kind_of("creature card"), small)))
    return Triggered(THIS_ATTACKS, gains_escape(card, "two"))


@written("Ritual of the Returned", "6a765207eb8a")
def ritual_of_the_returned() -> Ability:
    exile = said("clause", "exile target creature card from your graveyard")
    size = (StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    zombie = changed(said("tokens", "a 0/0 black Zombie creature token"), who=YOU, size=size)
    return Spell(sequence(exile, zombie))


@written("Wiretapping", "aa21d923df9e")
def wiretapping() -> Ability:
    words = (
        "Draw a card. Then if you have nine or more cards in hand, you may play the exiled"
        " card without paying its mana cost."
    )
    return Triggered(FirstOfDrawStep(On(EventKind.DRAW, player=YOU)), said("instructions", words))


@written("Moratorium Stone", "18b792d548b6")
def moratorium_stone() -> Ability:
    card = said("object", "target nonland card from a graveyard")
    namesakes = All(Shares(Aspect.NAME, Targeted(0)), GRAVEYARD | BATTLEFIELD)
    return Activated(
        said("cost", "{2}{W}{B}, {T}, Sacrifice this artifact"),
        Put(Union((card, namesakes)), EXILE),
    )


@written("Colfenor's Urn", "08efac5810d6")
def colfenors_urn() -> tuple[Ability, ...]:
    exiled = Moves(All(all_of(IsA(Sort.CARD), Among(ExiledWith())), EXILE), to=EXILE)
    back = Put(ExiledWith(), BATTLEFIELD, owner_controls=True)
    opened = Attempt(Sacrifice(YOU, THIS), optional=False, then=back)
    return (
        Triggered(exiled, CountUse(), immediate=True),
        Triggered(AT_END, opened, at_least(TimesUsed(), Num(3))),
    )


@written("Dimensional Breach", "22f0c8de4857")
def dimensional_breach() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    own = Some(Those(cards, all_of(OwnedBy(ACTOR), CouldEnter())))
    each = Triggered(AtStep(UPKEEP, EVERYONE), Put(own, BATTLEFIELD, who=ActivePlayer()))
    exile = said("clause", "exile all permanents")
    return Spell(sequence(exile, Delay(each, AsLongAs(Exists(cards)), once=False)))


@written("Thieves' Auction", "92f847ddba52")
def thieves_auction() -> Ability:
    exile = said("clause", "exile all nontoken permanents")
    lots = Choose(Remember(Memory.PILE, Within(THE_EXILED, EXILE)))
    able = Those(PILE, CouldEnter())
    picks = InTurn(Put(Some(able), BATTLEFIELD, tapped=True, who=ACTOR))
    again = If(Exists(PlayersWho(EVERYONE, Exists(able))), Again())
    return Finished(Spell(sequence(exile, lots, Process(sequence(picks, again)))))


@written("Sheoldred's Restoration", "a92f3aa75760")
def sheoldreds_restoration() -> Ability:
    back = said("clause", "return target creature card from your graveyard to the battlefield")
    value = StatOf(Stat.MANA_VALUE, AsCard(Targeted(0)))
    life = If(cast_with(ExtraCost.KICKER), GainLife(YOU, value), LoseLife(YOU, value))
    return Spell(sequence(back, life, Put(THIS, EXILE)))


@written("Haldan, Avid Arcanist", "ecd59f07946d")
def haldan_avid_arcanist() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), HasCounter("fetch"), ExiledBy(YOU)), EXILE)
    may = MayPlay(
        how=PERMITTED.provided(any_mana=ANY_TYPE), spells=kind_of("noncreature spell"), lands=True
    )
    return Static(cards, (may,))


@written("Evelyn, the Covetous", "03b21451bc79")
def evelyn_the_covetous() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), HasCounter("collection"), ExiledBy(YOU)), EXILE)
    return Static(
        cards, (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), lands=True, once=True),)
    )


@written("Maralen, Fae Ascendant", "9d7b3819b4a4")
def maralen_fae_ascendant() -> Ability:
    cards = All(all_of(Among(ExiledWith()), Arrived()), EXILE)
    kin = CountOf(All(all_of(AnyOf((HasSubtype("Elf"), HasSubtype("Faerie"))), ControlledBy(YOU))))
    cheap = all_of(IsA(Sort.SPELL), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, kin))
    return Static(cards, (MayPlay(how=FREE_CAST, spells=cheap, once=True),))


@written("Stangg", "9b229dcaf68a")
def stangg() -> Ability:
    twin = said(
        "clause", "create Stangg Twin, a legendary 3/4 red and green Human Warrior creature token"
    )
    token = Recall(Verb.CREATED)
    exile = Delay(Triggered(Moves(THIS, BATTLEFIELD), Put(token, EXILE)))
    follow = Delay(Triggered(Moves(token, BATTLEFIELD), Sacrifice(YOU, THIS)))
    return Triggered(THIS_ENTERS, sequence(twin, exile, follow))


@written("Coffin Queen", "b765b720aa44")
def coffin_queen() -> Ability:
    rise = said(
        "clause",
        "put target creature card from a graveyard onto the battlefield under your control",
    )
    lost = said("event", "you lose control of this creature")
    ends = either(On(EventKind.UNTAP, THIS), lost)
    later = Delay(Triggered(ends, Put(Within(THE_ENTERED, BATTLEFIELD), EXILE)))
    return Activated(said("cost", "{2}{B}, {T}"), sequence(rise, later))


@written("Araumi of the Dead Tide", "8fa809415855")
def araumi_of_the_dead_tide() -> Ability:
    cost = paying(
        TAP_SELF, UseObjects(Spending.EXILE, cards_in(GRAVEYARD, YOU), CountOf(OPPONENTS))
    )
    words = (
        "Target creature card in your graveyard gains encore until end of turn. The encore"
        " cost is equal to its mana cost."
    )
    return Activated(cost, said("instructions", words))


@written("Hedron Alignment", "a0e39490fa79")
def hedron_alignment() -> Ability:
    own = all_of(IsA(Sort.CARD), Named("Hedron Alignment"), OwnedBy(YOU))
    aligned = Both(
        tuple([Exists(All(own, zone)) for zone in (EXILE, HAND, GRAVEYARD, BATTLEFIELD)])
    )
    shown = Look(YOU, cards_in(HAND, YOU), reveal=True)
    return Triggered(AtStep(UPKEEP, YOU), Attempt(shown, then=If(aligned, WinGame(YOU))))


@written("The Infamous Cruelclaw", "587c928ef166")
def the_infamous_cruelclaw() -> Ability:
    dig = DigUntil(YOU, kind_of("nonland card"), exile=True)
    cast = CastNow(THE_FOUND, changed(PERMITTED, cost=said("cost", "Discard a card")))
    return Triggered(
        said("event", "~ deals combat damage to a player"), sequence(dig, Attempt(cast))
    )


@written("Sculpted Sunburst", "2af7c8c85433")
def sculpted_sunburst() -> Ability:
    weaker = HasStat(Stat.POWER, Comparison.AT_MOST, StatOf(Stat.POWER, Nominees(YOU)))
    theirs = Nominate(
        OPPONENTS, (Some(All(all_of(HasType(CREATURE), ControlledBy(ACTOR), weaker))),)
    )
    exile = Put(All(all_of(HasType(CREATURE), Non(Among(Nominees())))), EXILE)
    yours = Nominate(YOU, (Some(held("creature", YOU)),))
    return Spell(sequence(yours, If(Exists(Nominees(YOU)), sequence(theirs, exile))))


@written("Specter of Mortality", "79bf0fd733b2")
def specter_of_mortality() -> Ability:
    cards = Some(cards_in(GRAVEYARD, YOU, kind_of("creature card")), ONE, None)
    less = times(Num(-1), Recalled(Verb.EXILED))
    shrink = pump(All(all_of(HasType(CREATURE), Non(Among(THIS)))), less)
    return Triggered(
        THIS_ENTERS, Attempt(Put(cards, EXILE), then=Reflexive(Triggered(WhenDone(), shrink)))
    )


@written("Close Encounter", "907d7707f64e")
def close_encounter() -> tuple[Ability, ...]:
    warped = cards_in(EXILE, YOU, all_of(kind_of("creature card"), Designated(Designation.WARPED)))
    choice = AdditionalCost((paying(ChooseAsCost(Union((held("creature", YOU), warped)))),))
    return (
        choice,
        Spell(DealDamage(THIS, said("object", "target creature"), StatOf(Stat.POWER, THE_CHOSEN))),
    )


@written("Urianger Augurelt", "ef76f05acc33")
def urianger_augurelt() -> Ability:
    way = changed(PERMITTED, extra=paying(Discount(ManaCost(2))))
    cards = All(Among(ExiledWith()), EXILE)
    return Activated(said("cost", "{T}"), Apply(cards, (MayPlay(how=way, lands=True),), THIS_TURN))


@written("Kylox's Voltstrider", "99fab26733ac")
def kyloxs_voltstrider() -> Ability:
    way = PERMITTED.provided(gains=(Reroute(Moves(THIS, STACK, GRAVEYARD), LIBRARY, BOTTOM),))
    return Triggered(
        THIS_ATTACKS, Attempt(CastNow(ExiledWith(), way, kind_of("instant or sorcery spell")))
    )


@written("Fabrication Foundry", "65c032c2e1b5")
def fabrication_foundry() -> Ability:
    parts = UseForX(Spending.EXILE, held("other artifact", YOU), 1, stat=Stat.MANA_VALUE)
    back = said(
        "clause",
        "return target artifact card with mana value X or less from your graveyard to the"
        " battlefield",
    )
    return Activated(said("cost", "{2}{W}, {T}").plus(paying(parts)), back, activation=AS_A_SORCERY)


@written("Lagrella, the Magpie", "9a269085789f")
def lagrella_the_magpie() -> Ability:
    exile = ExileUntil(
        said("object", "any number of other target creatures controlled by different players")
    )
    back = ComingBack(Moves(held("permanent", YOU), EXILE, BATTLEFIELD))
    grow = Delay(Triggered(back, AddCounters(SUBJECT, "+1/+1", Num(2))), once=False)
    return Triggered(THIS_ENTERS, sequence(exile, grow))


@written("The Book of Vile Darkness", "ee8e02acdaee")
def the_book_of_vile_darkness() -> Ability:
    relics = [
        UseObjects(Spending.EXILE, All(all_of(HasType(ARTIFACT), ControlledBy(YOU), Named(name))))
        for name in ("Eye of Vecna", "Hand of Vecna")
    ]
    vecna = said(
        "tokens", "Vecna, a legendary 8/8 black Zombie God creature token with indestructible"
    )
    cost = said("cost", "{T}, Exile ~").plus(paying(*relics))
    return Activated(cost, CreateWithTriggers(YOU, vecna.token, lenders=THE_EXILED))


@written("Long Rest", "09a86b9e3228")
def long_rest() -> Ability:
    back = said(
        "clause",
        "return X target cards with different mana values from your graveyard to your hand",
    )
    rested = If(at_least(CountOf(Recall(Verb.PUT_IN_HAND)), Num(8)), SetLife(YOU, StartingLife()))
    return Spell(sequence(back, rested, Put(THIS, EXILE)))


@written("Turncoat Kunoichi", "98ea356862e4")
def turncoat_kunoichi() -> Ability:
    exile = If(cast_with(WayToCast.SNEAK), Put(Targeted(0), EXILE), ExileUntil(Targeted(0)))
    return Triggered(
        THIS_ENTERS, sequence(Choose(said("object", "target creature an opponent controls")), exile)
    )


@written("Transcendent Dragon", "69b646577561")
def transcendent_dragon() -> Ability:
    counter = Counter(said("object", "target spell"), EXILE)
    cast = may_cast_free(Within(Recall(Verb.COUNTERED), EXILE))
    return Triggered(THIS_ENTERS, sequence(counter, cast), said("condition", "you cast ~"))


@written("Candlekeep Inspiration", "8ffc4eef7e9e")
def candlekeep_inspiration() -> Ability:
    tales = AnyOf((HasType(INSTANT | SORCERY), all_of(HasAdventure(), kind_of("face-up card"))))
    count = CountOf(cards_in(EXILE | GRAVEYARD, YOU, tales))
    return Spell(Apply(YOUR_CREATURES, (SetStats(count, count),), THIS_TURN))


@written("Portcullis", "3b45601dfc3c")
def portcullis() -> Ability:
    crowd = at_least(CountOf(All(all_of(HasType(CREATURE), Non(Among(SUBJECT))))), Num(2))
    back = Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True)
    effect = sequence(Put(SUBJECT, EXILE), Delay(Triggered(Moves(THIS, BATTLEFIELD), back)))
    return Triggered(enters(CREATURES), effect, crowd)


@written("Descent into Madness", "42b30c87e035")
def descent_into_madness() -> Ability:
    theirs = Some(Union((held("permanent"), cards_in(HAND))), X(), X())
    effect = sequence(
        AddCounters(THIS, "despair"),
        DefineX(CountersOn("despair", THIS)),
        Put(theirs, EXILE, who=EVERYONE),
    )
    return Triggered(AtStep(UPKEEP, YOU), effect)


@written("Syr Vondam, Sunstar Exemplar", "c70d5b35cd05")
def syr_vondam_sunstar_exemplar() -> Ability:
    falls = Moves(THIS, BATTLEFIELD, GRAVEYARD | EXILE)
    strong = While(falls, at_least(StatOf(Stat.POWER, THIS), Num(4)))
    return Triggered(strong, said("clause", "destroy up to one target nonland permanent"))


@written("Invoke Calamity", "60f85729ee3f")
def invoke_calamity() -> Ability:
    left = minus(Num(6), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)))
    spells = all_of(
        kind_of("instant or sorcery spell"), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left)
    )
    cast = CastNow(cards_in(GRAVEYARD | HAND, YOU), FREE_CAST.provided(spent_to=EXILE), spells)
    return Spell(sequence(Attempt(cast, then=Attempt(cast)), Put(THIS, EXILE)))


@written("Sarulf, Realm Eater", "4af26823988e")
def sarulf_realm_eater() -> Ability:
    small = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Recalled(Verb.COUNTERS_REMOVED))
    exile = Put(All(all_of(kind_of("nonland permanent"), Non(Among(THIS)), small)), EXILE)
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(TakeCounters(THIS, "+1/+1", None), then=exile),
        has_counter("+1/+1"),
    )


@written("Sword of the Ages", "06703fae0376")
def sword_of_the_ages() -> Ability:
    cost = said("cost", "{T}, Sacrifice this artifact").plus(
        paying(UseSome(Spending.SACRIFICE, held("other creature", YOU)))
    )
    fallen = Recall(Verb.SACRIFICED)
    damage = DealDamage(
        THIS, said("recipient", "any target"), StatOf(Stat.POWER, Those(fallen, HasType(CREATURE)))
    )
    return Activated(cost, sequence(damage, Put(Within(fallen, GRAVEYARD), EXILE)))


@written("The Eighth Doctor", "b685f05f02a9")
def the_eighth_doctor() -> Ability:
    fleeting = Static(THIS, (Reroute(Moves(THIS, BATTLEFIELD), EXILE),))
    way = PERMITTED.provided(gains=(Grant((fleeting,)),))
    may = MayPlay(
        YOU,
        way,
        kind_of("historic permanent spell"),
        TurnOf(YOU),
        which_lands=kind_of("historic land"),
        lands=True,
        once=True,
    )
    return Static(cards_in(GRAVEYARD, YOU), (may,))


@written("Gale, Waterdeep Prodigy", "edb97c1807b1")
def gale_waterdeep_prodigy() -> Ability:
    other = [
        all_of(HasType(one), Provided(Is(SUBJECT, HasType(cast))))
        for one, cast in ((INSTANT, SORCERY), (SORCERY, INSTANT))
    ]
    card = Target(0, cards_in(GRAVEYARD, YOU, AnyOf(tuple(other))), ZERO)
    trigger = said("event", "you cast an instant or sorcery spell from your hand")
    return Triggered(trigger, Attempt(CastNow(card, PERMITTED.provided(spent_to=EXILE))))


@written("Author of Shadows", "e009e27855dc")
def author_of_shadows() -> Ability:
    card = Some(Those(Within(THE_EXILED, EXILE), kind_of("nonland card")))
    may = Apply(card, (MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE)),), WhileThere())
    return Triggered(THIS_ENTERS, sequence(Put(cards_in(GRAVEYARD, OPPONENTS), EXILE), may))


@written("The Wedding of River Song", "18b68488557d")
def the_wedding_of_river_song() -> Ability:
    card = Remember(THAT_CARD.name, Some(cards_in(HAND, ACTOR, kind_of("nonland card"))))
    time = ArrivesWithCounters("time", StatOf(Stat.MANA_VALUE, THAT_CARD))
    vows = sequence(Draw(ACTOR, Num(2)), Attempt(Put(card, EXILE, how=(time,), who=ACTOR), ACTOR))
    plain = Those(Within(THE_EXILED, EXILE), Non(HasKeyword("suspend")))
    suspend = changed(said("predicate", "gains suspend"), affects=plain)
    return Spell(
        sequence(
            As(YOU, vows), As(said("player", "target opponent"), vows), suspend, TimeTravel(YOU)
        )
    )


@written("End-Blaze Epiphany", "0bd5569d4d5d")
def end_blaze_epiphany() -> Ability:
    play = Apply(
        Some(Within(THE_EXILED, EXILE)), (MayPlay(lands=True),), UntilNext(YOU, through=True)
    )
    after = Triggered(
        dies(Targeted(0)), sequence(exile_from_top(StatOf(Stat.POWER, SUBJECT)), play)
    )
    return Spell(
        sequence(said("clause", "~ deals X damage to target creature"), Delay(after, THIS_TURN))
    )


@written("Winter, Cynical Opportunist", "5d5fbeaa74c4")
def winter_cynical_opportunist() -> Ability:
    exile = PayAnnounced(
        paying(UseVaried(Spending.EXILE, cards_in(GRAVEYARD, YOU), Aspect.CARD_TYPE, 4))
    )
    card = Some(Those(Within(THE_EXILED, EXILE), kind_of("permanent card")))
    back = Put(card, BATTLEFIELD, how=(ArrivesWithCounters("finality"),))
    return Triggered(AtStep(END, YOU), Attempt(exile, then=back))


@written("Wake to Slaughter", "439009ebc3cc")
def wake_to_slaughter() -> Ability:
    cards = Choose(said("object", "up to two target creature cards in your graveyard"))
    rise = Put(Those(Within(Targeted(0), GRAVEYARD), Non(Among(THAT_CARD))), BATTLEFIELD)
    later = Delay(Triggered(AT_END, Put(THE_ENTERED, EXILE)))
    return Spell(
        sequence(
            cards,
            opponent_picks(Targeted(0)),
            Put(THAT_CARD, HAND),
            rise,
            Apply(THE_ENTERED, (HASTE,)),
            later,
        )
    )


@written("Deliver Unto Evil", "e411966b136d")
def deliver_unto_evil() -> Ability:
    cards = Choose(said("object", "up to four target cards in your graveyard"))
    rest = sequence(
        opponent_picks(Targeted(0), Num(2)), Put(Those(Targeted(0), Non(Among(THAT_CARD))), HAND)
    )
    back = If(said("condition", "you control a Bolas planeswalker"), Put(Targeted(0), HAND), rest)
    return Spell(sequence(cards, back, Put(THIS, EXILE)))


@written("Coin of Fate", "5aec1e3b5bdc")
def coin_of_fate() -> Ability:
    cost = said(
        "cost", "{3}{W}, {T}, Exile two creature cards from your graveyard, Sacrifice this artifact"
    )
    cards = Those(Within(THE_EXILED, EXILE), Non(Among(THIS)))
    rise = Put(Those(cards, Non(Among(THAT_CARD))), BATTLEFIELD, tapped=True)
    return Activated(
        cost,
        sequence(
            opponent_picks(cards),
            to_bottom(THAT_CARD, None),
            rise,
            said("clause", "you become the monarch"),
        ),
    )


@written("Eye of Ojer Taq // Apex Observatory", "083013d293c5")
def eye_of_ojer_taq() -> Ability:
    two = UseMatched(Spending.EXILE, materials(AllOf(())), 2, Aspect.CARD_TYPE)
    return crafted_from("two that share a card type", ManaCost(6), two)


@written("Eye of Ojer Taq // Apex Observatory", "0aac3934b2e2")
def eye_of_ojer_taq_2() -> tuple[Ability, ...]:
    return (
        Static(THIS, (AsEnters(THIS, EnterTapped()),)),
        Static(THIS, (AsEnters(THIS, ChooseCraftedType()),)),
    )


@written("Eye of Ojer Taq // Apex Observatory", "bee0af2dc9c3")
def eye_of_ojer_taq_3() -> Ability:
    spells = all_of(IsA(Sort.SPELL), ControlledBy(YOU), HasChosen(Chosen.TYPE))
    return Activated(
        said("cost", "{T}"), NextSpell(spells, rules=(PayInstead(CastInTurn(spells), FREE_CAST),))
    )


@written("Darigaaz Reincarnated", "e277a23ffc30")
def darigaaz_reincarnated() -> Ability:
    return Static(THIS, (ExileInstead(dies(THIS), (ArrivesWithCounters("egg", Num(3)),)),))


@written("Darigaaz Reincarnated", "36214c280378")
def darigaaz_reincarnated_2() -> Ability:
    card = Within(THIS, EXILE)
    hatch = If(Not(has_counter("egg")), Put(card, BATTLEFIELD))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(TakeCounters(card, "egg"), hatch),
        Both((Exists(card), has_counter("egg"))),
        EXILE,
    )


@written("Mysterious Limousine", "dc635e2a868d")
def mysterious_limousine() -> Ability:
    exile = ExileUntil(said("object", "up to one other target creature"))
    new = Within(THE_EXILED, EXILE)
    back = Put(Those(ExiledWith(), Non(Among(new))), BATTLEFIELD, owner_controls=True)
    return Triggered(said("event", "~ enters or attacks"), sequence(exile, If(Exists(new), back)))


@written("Search the City", "53db12a1dde8")
def search_the_city() -> Ability:
    known = Shares(Aspect.NAME, ExiledWith())
    played = rewrite(
        said("event", "you play a card"),
        All,
        lambda card: changed(card, what=all_of(card.what, known)),
    )
    take = Attempt(Put(Some(Those(ExiledWith(), Shares(Aspect.NAME, SUBJECT))), HAND))
    done = Attempt(Sacrifice(YOU, THIS), optional=False, then=ExtraTurns(YOU))
    return Triggered(played, sequence(take, If(Not(Exists(ExiledWith())), done)))


@written("Once and Future", "6d5a2d2535e8")
def once_and_future() -> Ability:
    first = said("object", "target card from your graveyard")
    second = changed(said("object", "up to one target card from your graveyard"), distinct=True)
    adamant = said("condition", "at least three green mana was spent to cast this spell")
    apart = sequence(Put(Targeted(0), HAND), Put(Targeted(1), LIBRARY))
    back = If(adamant, Put(Union((Targeted(0), Targeted(1))), HAND), apart)
    return Spell(sequence(Choose(first), Choose(second), back, Put(THIS, EXILE)))


@written("Solstice Revelations", "0ba36bf3d276")
def solstice_revelations() -> Ability:
    cheap = all_of(
        IsA(Sort.SPELL),
        HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, CountOf(held("Mountain", YOU))),
    )
    cast = changed(may_cast_free(THE_FOUND, cheap), otherwise=Put(THE_FOUND, HAND))
    return Spell(sequence(DigUntil(YOU, kind_of("nonland card"), exile=True), cast))


@written("Olórin's Searing Light", "4488d50c0008")
def olorins_searing_light() -> Ability:
    greatest = said(
        "instructions",
        "Each opponent exiles a creature with the greatest power among creatures they control.",
    )
    own = StatOf(Stat.POWER, Those(THE_EXILED, ControlledBy(RECIPIENT)))
    mastery = said(
        "condition", "there are two or more instant and/or sorcery cards in your graveyard"
    )
    return Spell(sequence(greatest, If(mastery, DealDamage(THIS, OPPONENTS, own))))


@written("Throne of the Grim Captain // The Grim Captain", "237f4dc7204d")
def throne_of_the_grim_captain() -> Ability:
    crew = [
        UseObjects(Spending.EXILE, materials(HasSubtype(kind)))
        for kind in ("Dinosaur", "Merfolk", "Pirate", "Vampire")
    ]
    return crafted_from("a Dinosaur, a Merfolk, a Pirate, and a Vampire", ManaCost(4), *crew)


@written("Throne of the Grim Captain // The Grim Captain", "ba1ac63104ac")
def throne_of_the_grim_captain_2() -> Ability:
    card = Some(Those(CraftedWith(), HasType(CREATURE)))
    joins = Attempt(Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),)))
    return Triggered(
        THIS_ATTACKS,
        sequence(
            said("clause", "each opponent sacrifices a nonland permanent of their choice"), joins
        ),
    )


@written("Mavinda, Students' Advocate", "df8e064a0374")
def mavinda_students_advocate() -> Ability:
    card = said("object", "target instant or sorcery card from your graveyard")
    may = Apply(card, (MayPlay(how=PERMITTED.provided(spent_to=EXILE), linked=True),), THIS_TURN)
    astray = all_of(IsA(Sort.SPELL), Non(Targets(held("creature", YOU))))
    tax = ChangePermittedCost(ManaCost(8), spells=astray, more=True, aimed=True)
    return Activated(Costs(), sequence(may, Apply(YOU, (tax,), THIS_TURN))).instructed(per_turn=1)


@written("Frankenstein's Monster", "cd47a2c91878")
def frankensteins_monster() -> Ability:
    cards = cards_in(GRAVEYARD, YOU, kind_of("creature card"))
    part = OneWay(tuple([EnterWith(kind, ONE) for kind in ("+2/+0", "+1/+1", "+0/+2")]))
    built = sequence(Put(Some(cards, X(), X()), EXILE), Repeat(Recalled(Verb.EXILED), part))
    return Static(THIS, (EnterIfPaid(OnlyIf(at_least(CountOf(cards), X()), built)),))


@written("Struggle for Sanity", "db3bd069171b")
def struggle_for_sanity() -> Ability:
    them, kept = (
        Targeted(0, "that player"),
        Recall((Verb.EXILED, "theirs"), "the cards that they exiled"),
    )
    hand = cards_in(HAND, them)
    theirs = Noting(kept.name, Verb.EXILED, Put(Some(hand), EXILE, who=them))
    turns = Process(sequence(theirs, Put(Some(hand), EXILE), If(Exists(hand), Again())))
    shown = Look(Target(0, OPPONENTS), cards_in(HAND), reveal=True)
    sort = sequence(Put(Within(kept, EXILE), HAND), Put(Within(THE_EXILED, EXILE), GRAVEYARD))
    return Finished(Spell(sequence(shown, turns, sort)))


@written("Kefka, Dancing Mad", "d9bc27bbf03a")
def kefka_dancing_mad() -> Ability:
    exile = Put(Some(cards_in(GRAVEYARD, ACTOR), at_random=True), EXILE, who=OPPONENTS)
    cast = Attempt(CastNow(Within(THE_EXILED, EXILE), FREE_CAST, several=True))
    loss = LoseLife(OPPONENTS, StatOf(Stat.MANA_VALUE, Those(Recall(Verb.CAST), OwnedBy(ACTOR))))
    return Triggered(AtStep(END, YOU), sequence(exile, cast, loss))


@written("Plargg and Nassari", "16d04418dab7")
def plargg_and_nassari() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    dig = DigUntil(EVERYONE, kind_of("nonland card"), exile=True)
    cast = may_cast_free(Those(cards, Non(Among(THAT_CARD))))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(
            dig, opponent_picks(Those(cards, kind_of("nonland card"))), changed(cast, then=cast)
        ),
    )


@written("Storm Herald", "9e27752fbcdb")
def storm_herald() -> Ability:
    auras = any_of_them(cards_in(GRAVEYARD, YOU, kind_of("Aura card")))
    back = Put(auras, BATTLEFIELD, how=(ArrivesOnOneOf(YOUR_CREATURES),))
    later = Delay(Triggered(AtStep(END, YOU), Put(THE_ENTERED, EXILE)))
    fleeting = Apply(THE_ENTERED, (Reroute(Moves(RECIPIENT, BATTLEFIELD), EXILE),))
    return Triggered(THIS_ENTERS, sequence(back, later, fleeting))


@written("Ashiok, Wicked Manipulator", "806b6f7378a1")
def ashiok_wicked_manipulator() -> Ability:
    amount = Recalled(Memory.AMOUNT)
    paid = While(
        On(EventKind.LOSE_LIFE, player=YOU, manner=Manner.PAID),
        at_least(CountOf(cards_in(LIBRARY, YOU)), amount),
    )
    return Static(YOU, (Instead(paid, Triggered(paid, exile_from_top(amount))),))


@written("Ashiok, Wicked Manipulator", "3ecd0937c2c8")
def ashiok_wicked_manipulator_2() -> Ability:
    exiled = at_least(Tally(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE)))
    grow = Triggered(AtStep(BEGIN_COMBAT, YOU), GROW, exiled)
    two = said("tokens", "two 1/1 black Nightmare creature tokens")
    effect = changed(two, who=YOU, token=changed(two.token, abilities=(grow,)))
    return loyalty_ability("−2", effect)


@written("River Song's Diary", "dd33542b49ba")
def river_songs_diary() -> Ability:
    pick = Choose(Some(ExiledWith(), at_random=True))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(pick, may_cast_free(THE_CHOSEN)),
        at_least(CountOf(ExiledWith()), Num(4)),
    )


@written("All Hallow's Eve", "41965e984912")
def all_hallows_eve() -> tuple[Ability, ...]:
    card = Within(THIS, EXILE)
    rise = Put(cards_in(GRAVEYARD, ACTOR, kind_of("creature card")), BATTLEFIELD, who=EVERYONE)
    last = If(Not(has_counter("scream")), sequence(Put(card, GRAVEYARD), rise))
    waiting = Both((Exists(card), has_counter("scream")))
    countdown = Triggered(
        AtStep(UPKEEP, YOU), sequence(TakeCounters(card, "scream"), last), waiting, EXILE
    )
    return (Spell(Put(THIS, EXILE, how=(ArrivesWithCounters("scream", Num(2)),))), countdown)


@written("Wishing Well", "ac7ab4e9a33e")
def wishing_well() -> Ability:
    value = HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, CountersOn("coin", THIS))
    card = Target(0, cards_in(GRAVEYARD, YOU, all_of(kind_of("instant or sorcery card"), value)))
    cast = Reflexive(
        Triggered(WhenDone(), Attempt(CastNow(card, FREE_CAST.provided(spent_to=EXILE))))
    )
    coin = Attempt(AddCounters(THIS, "coin"), optional=False, then=cast)
    return Activated(said("cost", "{T}"), coin, activation=AS_A_SORCERY)


@written("Ogre Battlecaster", "39dc399f1639")
def ogre_battlecaster() -> Ability:
    way = changed(PERMITTED, extra=said("cost", "{R}{R}")).provided(spent_to=EXILE)
    cast = CastNow(said("object", "target instant or sorcery card from your graveyard"), way)
    boost = Triggered(WhenDone(), pump(THIS, StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)), ZERO))
    return Triggered(THIS_ATTACKS, Attempt(cast, then=Reflexive(boost)))


@written("Uvilda, Dean of Perfection // Nassari, Dean of Expression", "6b2a9f09607e")
def uvilda_dean_of_perfection() -> Ability:
    exiled = Exists(Within(THIS, EXILE))
    hone = Triggered(AtStep(UPKEEP, YOU), TakeCounters(THIS, "hone"), exiled, EXILE)
    cast = Attempt(CastNow(THIS, changed(PERMITTED, extra=paying(Discount(ManaCost(4))))))
    card = Within(THE_EXILED, EXILE)
    gains = Apply(card, (Grant((hone, last_counter_removed("hone", cast, exiled))),))
    exile = Put(Some(cards_in(HAND, YOU, kind_of("instant or sorcery card"))), EXILE)
    return Activated(
        said("cost", "{T}"), Attempt(exile, then=sequence(AddCounters(card, "hone", Num(3)), gains))
    )


@written("Alaundo the Seer", "e8ec7955815c")
def alaundo_the_seer() -> Ability:
    spell, card = Recall(Verb.CAST), Within(THE_EXILED, EXILE)
    hasty = If(Is(spell, HasType(CREATURE)), Apply(spell, (HASTE,), THIS_TURN))
    cast = last_counter_removed(
        "time", changed(may_cast_free(THIS), then=hasty), Exists(Within(THIS, EXILE))
    )
    time = AddCounters(card, "time", StatOf(Stat.MANA_VALUE, card))
    others = TakeCounters(cards_in(EXILE, YOU, Non(Among(card))), "time")
    effect = sequence(
        Draw(YOU, ONE),
        Put(Some(cards_in(HAND, YOU)), EXILE),
        time,
        Apply(card, (Grant((cast,)),)),
        others,
    )
    return Activated(said("cost", "{T}"), effect)


@written("Dark Intimations", "8c6f0a899a00")
def dark_intimations() -> tuple[Ability, ...]:
    words = (
        "Each opponent sacrifices a creature or planeswalker of their choice, then discards a"
        " card. You return a creature or planeswalker card from your graveyard to your"
        " hand, then draw a card."
    )
    omen = sequence(Put(Within(THIS, GRAVEYARD), EXILE), WillEnterWith(SUBJECT, "loyalty", ONE))
    return (
        Spell(said("instructions", words)),
        Triggered(said("event", "you cast a Bolas planeswalker spell"), omen, zone=GRAVEYARD),
    )


@written("Strago and Relm", "c554925ba7e3")
def strago_and_relm() -> Ability:
    dig = DigUntil(
        said("player", "target opponent"), kind_of("instant, sorcery, or creature card"), exile=True
    )
    spell = Recall(Verb.CAST)
    gains = Apply(spell, (Grant((Keyword("haste"), Triggered(AT_END, Sacrifice(YOU, THIS)))),))
    cast = changed(may_cast_free(THE_FOUND), then=If(Is(spell, HasType(CREATURE)), gains))
    return Activated(said("cost", "{2}{R}, {T}"), sequence(dig, cast), activation=AS_A_SORCERY)


@written("Kaya the Inexorable", "28515c90dd06")
def kaya_the_inexorable() -> Ability:
    cards = Union((cards_in(HAND | GRAVEYARD, YOU), cards_in(EXILE, YOU, InView())))
    cast = Triggered(
        AtStep(UPKEEP, YOU), may_cast_free(cards, kind_of("legendary spell")), zone=COMMAND
    )
    emblem = GetEmblem(YOU, Face("Emblem", abilities=(cast,)))
    return loyalty_ability("−7", emblem)


@written("Hallowed Respite", "24f45a1a1bc6")
def hallowed_respite() -> Ability:
    flicker = sequence(
        said("clause", "exile target nonlegendary creature"),
        Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True),
    )
    yours = Is(THE_ENTERED, Did(Moves(Tested(), to=BATTLEFIELD, player=YOU)))
    return Spell(sequence(flicker, If(yours, AddCounters(THE_ENTERED, "+1/+1"), Tap(THE_ENTERED))))


@written("Eelectrocute", "740cc487efe1")
def eelectrocute() -> tuple[Ability, ...]:
    six = at_least(Tally(On(EventKind.ROLL, player=YOU, amount=6)))
    way = CastWay(WayToCast.PERMITTED, GRAVEYARD, condition=six).provided(spent_to=EXILE)
    return (Spell(said("clause", "~ deals 2 damage to any target")), way)


@written("Y'shtola Rhul", "44ad136869bb")
def yshtola_rhul() -> Ability:
    flicker = sequence(
        said("clause", "exile target creature you control"),
        Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True),
    )
    more = If(FirstEndStep(), ExtraSteps((END,), after_step=True))
    return Triggered(AtStep(END, YOU), sequence(flicker, more))


@written("The Eternal Wanderer", "f7773d2d1db9")
def the_eternal_wanderer() -> Ability:
    return Static(THIS, (Ruling(RuleKey.MOST_ATTACKERS_AGAINST, amount=ONE),))


@written("The Eternal Wanderer", "27e0353696f3")
def the_eternal_wanderer_2() -> Ability:
    card = Within(THE_EXILED, EXILE)
    later = Delay(
        Triggered(AtStep(END, OwnerOf(card)), Put(card, BATTLEFIELD, owner_controls=True))
    )
    effect = sequence(
        said("clause", "exile up to one target artifact or creature"), If(Exists(card), later)
    )
    return loyalty_ability("+1", effect)


@written("The Eternal Wanderer", "85077939d799")
def the_eternal_wanderer_3() -> Ability:
    spared = Nominate(EVERYONE, (Some(held("creature")),), chooser=YOU)
    rest = Sacrifice(
        EVERYONE, All(all_of(HasType(CREATURE), ControlledBy(ACTOR), Non(Among(Nominees()))))
    )
    return loyalty_ability("−4", sequence(spared, rest))


@written("Tetravus", "d1630a4c91b4")
def tetravus() -> Ability:
    bare = Static(THIS, (Ruling(RuleKey.CANT_BE_ATTACHED, All(HasSubtype("Aura"), ANYWHERE)),))
    one = said("tokens", "a 1/1 colorless Tetravite artifact creature token with flying")
    token = changed(one.token, abilities=(*one.token.abilities, bare))
    take = said("act", "remove any number of +1/+1 counters from ~")
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(take, then=Create(YOU, token, Recalled(Verb.COUNTERS_REMOVED)))
    )


@written("Ice Cauldron", "81c99bc22133")
def ice_cauldron() -> Ability:
    card = Within(THE_EXILED, EXILE)
    exile = Put(Some(cards_in(HAND, YOU, kind_of("nonland card"))), EXILE)
    store = Attempt(exile, then=sequence(Apply(card, (MayPlay(),), WhileThere()), Choose(card)))
    note = NoteManaAmounts(tuple([ManaSpent(ThisAbility(), bit) for bit in bits_in(ANY_TYPE)]))
    ability = Activated(
        said("cost", "{X}, {T}"), sequence(store, AddCounters(THIS, "charge"), note)
    )
    return ability.instructed(condition=Not(has_counter("charge")))


@written("Ice Cauldron", "eb9f61bcb2a4")
def ice_cauldron_2() -> Ability:
    only = SpendOnly(all_of(IsA(Sort.SPELL), SpellFrom(LastChosen(gone=True))))
    return Activated(
        said("cost", "{T}, Remove a charge counter from ~"), AddNotedMana(YOU, riders=(only,))
    )


@written("Trial of a Time Lord", "6c92cc5e6496")
def trial_of_a_time_lord() -> Ability:
    verdict = If(Not(WonTheVote("innocent")), to_bottom(ExiledWith(), None))
    return Triggered(WhenDone(), sequence(Vote(("innocent", "guilty")), verdict))


@written("Tawnos's Coffin", "10e09e922448")
def tawnoss_coffin() -> Ability:
    card, auras = (
        Recall((Memory.THOSE, "host"), "that card"),
        Recall((Memory.THOSE, "auras"), "the Auras"),
    )
    worn = Remember(auras.name, Those(AttachmentsOf(Targeted(0)), HasSubtype("Aura")))
    away = Put(Union((Remember(card.name, said("object", "target creature")), worn)), EXILE)
    back = Put(
        Within(card, EXILE),
        BATTLEFIELD,
        tapped=True,
        owner_controls=True,
        how=(ArrivesWithCountersOf(card),),
    )
    onto = Put(Within(auras, EXILE), BATTLEFIELD, owner_controls=True, how=(ArrivesAttached(card),))
    opened = said("event", "~ leaves the battlefield or becomes untapped")
    later = Triggered(opened, sequence(back, If(Exists(Within(card, BATTLEFIELD)), onto)))
    return Activated(said("cost", "{3}, {T}"), sequence(away, Delay(later)))


@written("Summon: Esper Valigarmanda", "4d740459c48f")
def summon_esper_valigarmanda() -> Ability:
    cards = All(all_of(kind_of("instant or sorcery card"), OnePerPlayer(required=True)), GRAVEYARD)
    return Triggered(WhenDone(), Put(any_of_them(cards), EXILE))


@written("Rakshasa Vizier", "e391850f7e1f")
def rakshasa_vizier() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD, EXILE, batch=True, owner=YOU)
    return Triggered(exiled, AddCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))


@written("Slime Against Humanity", "271dab23cbf4")
def slime_against_humanity() -> tuple[Ability, ...]:
    slimes = cards_in(
        EXILE | GRAVEYARD, YOU, AnyOf((HasSubtype("Ooze"), Named("Slime Against Humanity")))
    )
    grow = AddCounters(Recall(Verb.CREATED), "+1/+1", Plus(Num(2), CountOf(slimes)))
    spell = Spell(
        sequence(said("clause", "create a 0/0 green Ooze creature token with trample"), grow)
    )
    return (
        spell,
        said("ability", "A deck can have any number of cards named Slime Against Humanity."),
    )
