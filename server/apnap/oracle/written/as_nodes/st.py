"""Entries for cards under S, from St to before Su."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.combat.as_though import BlocksAsThough
from apnap.engine.mechanics.actions.attach import ArrivesOnOneOf, Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX, Noting
from apnap.engine.mechanics.instructions.repetition import Again, ForEach, Process, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.restrictions import WhenSpent
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttached, ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife, SetLife
from apnap.engine.mechanics.one_shot.shared_counters import DistributeCounters
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped, EnterWith
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind, CantActivate
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, X, times
from apnap.engine.phrases.characteristics import Extreme
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest, UntilMove, UntilNext
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ColorsSpent, TimesPaid
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, DefendingPlayer
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo, AttachmentsOf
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
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.triggerings import CausesTriggering, ThatTriggered
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.effects.choosing_words import anchored
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    CREATURES,
    GROW,
    THIS_ATTACKS,
    THIS_ENTERS,
    YOUR_CREATURES,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, first_counters_on, held, minus, said
from apnap.oracle.written.combat_parts import creatures_that, ruling_for, singling_out
from apnap.oracle.written.copying_parts import THE_TOKENS
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_ENTERED,
    THE_EXILED,
    THE_FOUND,
    kind_of,
    may_cast_free,
)


@written("Stabilizer", "3d737f610e2c")
def stabilizer() -> Ability:
    return Static(EVERYONE, (CantActivate(AbilityKind(tag=Tag.CYCLING)),))


@written("Staff of the Ages", "ad48a4ed4f16")
def staff_of_the_ages() -> Ability:
    return Static(CREATURES, (BlocksAsThough("landwalk", CREATURES),))


@written("Stalwart Successor", "8f63dbf3cc55")
def stalwart_successor() -> Ability:
    return Triggered(first_counters_on(YOUR_CREATURES.what), AddCounters(SUBJECT, PLUS_ONE))


@written("Stand or Fall", "b8815c0bef5e")
def stand_or_fall() -> Ability:
    piles = SeparateEach(OPPONENTS, held("creature"), chooser=YOU), PickPile(OPPONENTS, ACTOR)
    ban = ruling_for(creatures_that(Non(Among(Nominees()))), RuleKey.CANT_BLOCK)
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), sequence(*piles, ban)))


@written("Stangg", "9b229dcaf68a")
def stangg() -> Ability:
    twin = said(
        "clause", "create Stangg Twin, a legendary 3/4 red and green Human Warrior creature token"
    )
    token = Recall(Verb.CREATED)
    exile = Delay(Triggered(Moves(THIS, BATTLEFIELD), Put(token, EXILE)))
    follow = Delay(Triggered(Moves(token, BATTLEFIELD), Sacrifice(YOU, THIS)))
    return Triggered(THIS_ENTERS, sequence(twin, exile, follow))


@written("Stangg, Echo Warrior", "838388178494")
def stangg_echo_warrior() -> Ability:
    twin = said("tokens", "Stangg Twin, a legendary 3/4 red and green Human Warrior creature token")
    twin = changed(twin, who=YOU, tapped=True, how=(ArrivesAttacking(),))
    gear = Those(AttachmentsOf(THIS), kind_of("Aura or Equipment"))
    copies = CreateCopy(YOU, gear, how=(ArrivesAttached(Recall(Verb.CREATED, "Stangg Twin")),))
    return Triggered(
        THIS_ATTACKS, sequence(twin, copies, Delay(Triggered(AT_END, Sacrifice(YOU, THE_TOKENS))))
    )


@written("Starlight Spectacular", "ca54b97890c0")
def starlight_spectacular() -> Ability:
    waiting = All(all_of(held("creature", YOU).what, Non(Among(Nominees()))))
    earlier = minus(CountOf(Nominees()), ONE)
    boost = Apply(Nominees(last=True), (Pump(earlier, earlier),), THIS_TURN)
    parade = Process(If(Exists(waiting), sequence(Nominate(YOU, (Some(waiting),)), boost, Again())))
    return Finished(Triggered(AtStep(BEGIN_COMBAT, YOU), parade))


@written("Starting Town", "2ad5db5eec71")
def starting_town() -> Ability:
    early = said("early turn", "your first, second, or third turn of the game")
    return Static(THIS, (AsEnters(THIS, EnterTapped()),), Not(early))


@written("Starving Revenant", "9bea18dd50c4")
def starving_revenant() -> Ability:
    each = Repeat(Recalled(Memory.KEPT_ON_TOP), sequence(Draw(YOU, ONE), LoseLife(YOU, Num(3))))
    return Triggered(THIS_ENTERS, sequence(Scry(YOU, Num(2), surveil=True), each))


@written("Steamflogger Boss", "6940018ae3b6")
def steamflogger_boss() -> Ability:
    return OnlyIn(Variant.CONTRAPTIONS)


@written("Steel Exemplar", "ea6bffe717ed")
def steel_exemplar() -> Ability:
    return Static(
        THIS,
        (AsEnters(THIS, EnterWith(PLUS_ONE, Num(2))),),
        Not(at_least(ColorsSpent(THIS), Num(2))),
    )


@written("Stench of Evil", "809913003801")
def stench_of_evil() -> Ability:
    holder = ControllerOf(Recall(Memory.EACH))
    toll = Attempt(Pay(said("cost", "{2}")), holder, otherwise=DealDamage(THIS, ACTOR, ONE))
    lands = Those(Recall(Verb.DESTROYED), HasType(LAND))
    return Spell(
        sequence(said("instructions", "Destroy all Plains."), ForEach(Memory.EACH, lands, toll))
    )


@written("Stenn, Paranoid Partisan", "7c4864733319")
def stenn_paranoid_partisan() -> Ability:
    return own(AsEnters(THIS, ChooseWord(WordSort.CARD_TYPE, barred=("creature", "land"))))


@written("Stick Together", "eea1efa42a60")
def stick_together() -> Ability:
    creatures = all_of(HasType(CREATURE), ControlledBy(ACTOR))
    roles = ("Cleric", "Rogue", "Warrior", "Wizard")  # 700.8
    party = tuple([Some(All(all_of(creatures, HasSubtype(role))), ZERO) for role in roles])
    return Spell(Sacrifice(EVERYONE, AllBut(All(creatures), party)))


@written("Stinging Study", "73ef8fb5524e")
def stinging_study() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), BATTLEFIELD | COMMAND)
    size = DefineX(StatOf(Stat.MANA_VALUE, Nominees()))
    return Finished(
        Spell(
            sequence(Nominate(YOU, (Some(commanders),)), size, Draw(YOU, X()), LoseLife(YOU, X()))
        )
    )


@written("Stolen Uniform", "e39fc2974a03")
def stolen_uniform() -> Ability:
    pair = Union(
        (said("object", "target creature you control"), said("object", "target Equipment"))
    )
    worn = Is(Targeted(1), AttachedTo(YOUR_CREATURES))
    lost = Delay(
        Triggered(On(EventKind.CONTROL, Targeted(1), player=YOU), Attach(Targeted(1), None), worn),
        UntilNext(EVERYONE),
    )
    return Spell(
        sequence(
            Choose(pair),
            Apply(Targeted(1), (SetController(YOU),), THIS_TURN),
            Attach(Targeted(1), Targeted(0)),
            lost,
        )
    )


@written("Stonebinder's Familiar", "53e88bec72a0")
def stonebinders_familiar() -> Ability:
    exiled = While(Moves(All(IsA(Sort.CARD), ANYWHERE), to=EXILE, batch=True), TurnOf(YOU))
    return Triggered(exiled, GROW, per_turn=1)


@written("Storage Matrix", "400c1716f211")
def storage_matrix() -> Ability:
    return Static(
        EVERYONE, (Ruling(RuleKey.UNTAPS_ONE_TYPE, condition=said("condition", "~ is untapped")),)
    )


@written("Storm Herald", "9e27752fbcdb")
def storm_herald() -> Ability:
    auras = any_of_them(cards_in(GRAVEYARD, YOU, kind_of("Aura card")))
    back = Put(auras, BATTLEFIELD, how=(ArrivesOnOneOf(YOUR_CREATURES),))
    later = Delay(Triggered(AtStep(END, YOU), Put(THE_ENTERED, EXILE)))
    fleeting = Apply(THE_ENTERED, (Reroute(Moves(RECIPIENT, BATTLEFIELD), EXILE),))
    return Triggered(THIS_ENTERS, sequence(back, later, fleeting))


@written("Storrev, Devkarin Lich", "3cc4935695cf")
def storrev_devkarin_lich() -> Ability:
    fresh = Did(InThisCombat(Moves(Tested(), to=GRAVEYARD)))
    cards = cards_in(
        GRAVEYARD, YOU, all_of(said("one", "creature or planeswalker card").what(), Non(fresh))
    )
    hit = said("event", "~ deals combat damage to a player or planeswalker")
    return Triggered(hit, Put(Target(0, cards), HAND))


@written("Storyweave", "5bd0d0f61f72")
def storyweave() -> Ability:
    creatures = held("enchantment creature", YOU)
    boon = Apply(
        YOU,
        (AsEnters(creatures, EnterWith(PLUS_ONE, Num(2))),),
        Soonest((THIS_TURN, UntilMove(enters(creatures)))),
    )
    lore = sequence(said("clause", "put two lore counters on target Saga you control"), boon)
    grow = said("clause", "put two +1/+1 counters on target creature you control")
    return Spell(Modal((grow, lore)))


@written("Strago and Relm", "c554925ba7e3")
def strago_and_relm() -> Ability:
    dig = DigUntil(
        said("player", "target opponent"), kind_of("instant, sorcery, or creature card"), exile=True
    )
    spell = Recall(Verb.CAST)
    gains = Apply(spell, (Grant((Keyword("haste"), Triggered(AT_END, Sacrifice(YOU, THIS)))),))
    cast = changed(may_cast_free(THE_FOUND), then=If(Is(spell, HasType(CREATURE)), gains))
    return Activated(said("cost", "{2}{R}, {T}"), sequence(dig, cast), activation=AS_A_SORCERY)


@written("Street Savvy", "96552f85b6a9")
def street_savvy() -> Ability:
    return Static(Attached(), (Pump(ZERO, Num(2)), BlocksAsThough("landwalk", CREATURES)))


@written("Strength of the Tajuru", "fbee18b6efe8")
def strength_of_the_tajuru() -> Ability:
    count = Plus(ONE, TimesPaid(ExtraCost.KICKER))
    return Spell(AddCounters(Target(0, CREATURES, count, count), PLUS_ONE, X()))


@written("Strength-Testing Hammer", "a84fee03166b")
def strength_testing_hammer() -> Ability:
    strongest = Extreme(Stat.POWER, greatest=True, among=said("group", "creatures"))
    swing = Apply(SUBJECT, (Pump(Recalled(Verb.ROLLED), ZERO),), THIS_TURN)
    effect = sequence(RollDice(YOU), swing, If(Is(SUBJECT, strongest), Draw(YOU, ONE)))
    return Triggered(said("event", "equipped creature attacks"), effect)


@written("Strict Proctor", "3d665019c3cf")
def strict_proctor() -> Ability:
    toll = Attempt(
        Pay(Costs(ManaCost(2))), ControllerOf(ThatTriggered()), otherwise=Counter(ThatTriggered())
    )
    return Finished(Triggered(CausesTriggering(All(HasType(PERMANENT))), toll))


@written("Stromgald Spy", "707c588b8f41")
def stromgald_spy() -> Ability:
    shown = Apply(
        cards_in(HAND, Recall(Memory.THOSE, "that player")),
        (Shown(publicly=True),),
        AsLongAs(Exists(Within(THIS, BATTLEFIELD))),
    )
    spying = sequence(Choose(singling_out(DefendingPlayer())), shown)
    return Triggered(
        On(EventKind.UNBLOCKED, THIS),
        Attempt(spying, then=ruling_for(THIS, RuleKey.ASSIGNS_NO_DAMAGE)),
    )


@written("Stronghold Gambit", "197374822e0b")
def stronghold_gambit() -> Ability:
    creatures = Those(PILE, HasType(CREATURE))
    cheapest = Those(PILE, Extreme(Stat.MANA_VALUE, greatest=False, among=creatures))
    shown = Look(EVERYONE, Some(cards_in(HAND)), reveal=True)
    return Spell(sequence(shown, Put(cheapest, BATTLEFIELD, owner_controls=True)))


@written("Strong, the Brutish Thespian", "2dbba6a0bc40")
def strong_the_brutish_thespian() -> Ability:
    return Static(YOU, (Ruling(RuleKey.GAINS_FROM_RADIATION),))


@written("Struggle for Project Purity", "4012e313ef3b")
def struggle_for_project_purity() -> tuple[Ability, ...]:
    gift = Triggered(
        AtStep(UPKEEP, YOU), sequence(Draw(OPPONENTS, ONE), Draw(YOU, Recalled(Verb.DRAWN)))
    )
    attack = On(EventKind.ATTACK, CREATURES, YOU, EVERYONE, once_per=Per.PLAYER)
    fallout = Triggered(attack, AddCounters(PLAYER, "rad", times(Num(2), Recalled(Memory.AMOUNT))))
    return anchored(THIS, "Brotherhood", "Enclave", (gift,), (fallout,))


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


@written("Study Hall", "4f7e45be6e1c")
def study_hall() -> Ability:
    commander = said("spells", "your commander")
    scry = Triggered(On(EventKind.CAST, All(commander, STACK)), Scry(YOU, CommanderCasts(SUBJECT)))
    mana = AddMana(YOU, palette=Colors(), riders=(WhenSpent(commander, ability=scry),))
    return Activated(said("cost", "{1}, {T}"), mana)


@written("Stumpsquall Hydra", "7fcffb6ab5b2")
def stumpsquall_hydra() -> Ability:
    return Triggered(
        THIS_ENTERS, DistributeCounters(Union((THIS, All(IsA(Sort.COMMANDER)))), PLUS_ONE, X())
    )


@written("Stunning Reversal", "a56d3406600e")
def stunning_reversal() -> Ability:
    loss = On(EventKind.LOSE_GAME, player=YOU)
    saved = Triggered(loss, sequence(Draw(YOU, Num(7)), SetLife(YOU, ONE)))
    return Spell(
        sequence(Apply(YOU, (Instead(loss, saved, once=True),), THIS_TURN), Put(THIS, EXILE))
    )
