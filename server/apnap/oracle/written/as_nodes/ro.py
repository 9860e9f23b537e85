"""Entries for cards under R, from Ro on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import HasAbility, Seasoned
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    COLOR_NAMES,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    PERMANENT,
    RED,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, SomeAlike
from apnap.engine.phrases.conditions import Compare, Is, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import FromZone
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, DefendingPlayer
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Resolutions, TallySources, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.partner import partner_with
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ENTERS,
    YOUR_CREATURES,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import minus, said
from apnap.oracle.written.combat_parts import (
    as_part_of_it,
    creatures_that,
    damage_to,
    for_the_turn,
    ruling_for,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top


@written("Roar of Resistance", "374bd49a3ceb")
def roar_of_resistance() -> Ability:
    foes = Union((OPPONENTS, said("object", "planeswalkers your opponents control")))
    attackers = All(all_of(IS_CREATURE, InCombatWith(CombatRelation.ATTACKING, foes)))
    return Triggered(
        said("trigger", "whenever one or more creatures attack"),
        Attempt(Pay(said("cost", "{1}{R}")), then=pump(attackers, Num(2), ZERO)),
    )


@written("Robber of the Rich", "3bfa2f2249cc")
def robber_of_the_rich() -> Ability:
    theirs = CountOf(cards_in(HAND, DefendingPlayer()))
    richer = Compare(theirs, Comparison.GREATER_THAN, CountOf(cards_in(HAND, YOU)))
    raided = at_least(Tally(On(EventKind.ATTACK, All(HasSubtype("Rogue")), player=YOU)), ONE)
    cast = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE), condition=raided)
    steal = sequence(
        exile_from_top(whose=DefendingPlayer()), Apply(THE_EXILED, (cast,), WhileThere())
    )
    return Triggered(On(EventKind.ATTACK, THIS), steal, richer)


@written("Rocco, Street Chef", "b4ff937218b8")
def rocco_street_chef() -> Ability:
    own = Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext(YOU, END))
    return Triggered(
        AtStep(END, YOU), sequence(Put(TopCards(ACTOR), EXILE, who=EVERYONE), As(EVERYONE, own))
    )


@written("Rocket Launcher", "349482d32623")
def rocket_launcher() -> Ability:
    shot = said(
        "instructions",
        "~ deals 1 damage to any target. Destroy ~ at the beginning of the next end step.",
    )
    return Activated(said("cost", "{2}"), shot).instructed(condition=Is(THIS, Seasoned()))


@written("Rock Hydra", "dde026bb714d")
def rock_hydra() -> Ability:
    shed = as_part_of_it(TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)))
    return own(Prevent(damage_to(THIS), CountersOn("+1/+1", THIS), shed))


@written("Rocksteady, Mutant Marauder", "6a81796abe1d")
def rocksteady_mutant_marauder() -> Ability:
    return partner_with("Bebop, Skull & Crossbones")


@written("Rod of Absorption", "b8c2cb350adf")
def rod_of_absorption() -> Ability:
    left = minus(X(), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST)))
    within = HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left)
    cast = Attempt(CastNow(ExiledWith(), FREE_CAST, within, several=True))
    return Activated(said("cost", "{X}, {T}, Sacrifice this artifact"), cast)


@written("Rogues' Gallery", "c6d82113ee9f")
def rogues_gallery() -> Ability:
    creatures = [
        all_of(said("one", "creature card").what(), HasColor(color)) for color in COLOR_NAMES
    ]
    targets = [
        Target(slot, cards_in(GRAVEYARD, YOU, one), ZERO) for slot, one in enumerate(creatures)
    ]
    return Spell(Put(Union(tuple(targets)), HAND))


@written("Role Reversal", "4a92850f6445")
def role_reversal() -> Ability:
    pair = All(all_of(HasType(PERMANENT), Alike(Aspect.PERMANENT_TYPE)))
    return Spell(ExchangeControl(Target(0, pair, Num(2), Num(2))))


@written("Rootwater Shaman", "21765cb3dab3")
def rootwater_shaman() -> Ability:
    auras = all_of(HasSubtype("Aura"), HasAbility(said("keyword", "enchant creature")))
    return Static(YOU, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(auras, STACK)),))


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


@written("Rose, Cutthroat Raider", "bf48eefae8b2")
def rose_cutthroat_raider() -> Ability:
    attacked = TallySources(On(EventKind.ATTACK, source=OPPONENTS, player=YOU))
    junk = changed(said("act", "create a Junk token"), who=YOU, amount=attacked)
    return Triggered(
        said("trigger", "at end of combat on your turn"),
        junk,
        said("condition", "you attacked this turn"),
    )


@written("Rose Room Treasurer", "a346f5a26bba")
def rose_room_treasurer() -> Ability:
    early = Compare(Resolutions(), Comparison.AT_MOST, Num(2))
    later = said("instructions", "You may pay {X}. When you do, ~ deals X damage to any target.")
    return Triggered(
        enters(OTHER_CREATURES), If(early, said("instructions", "Create a Treasure token."), later)
    )


@written("Rowan, Scion of War", "c12f8f792cf1")
def rowan_scion_of_war() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you lost this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(BLACK | RED)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Rowdy Crew", "fbf9d1b0456e")
def rowdy_crew() -> Ability:
    grow = If(
        SomeAlike(Recall(Verb.DISCARDED), Aspect.CARD_TYPE), AddCounters(THIS, PLUS_ONE, Num(2))
    )
    return Triggered(
        THIS_ENTERS,
        sequence(said("instructions", "Draw three cards, then discard two cards at random."), grow),
    )


@written("Rumbling Ruin", "24baa9afbcc7")
def rumbling_ruin() -> Ability:
    small = creatures_that(ControlledBy(OPPONENTS), HasStat(Stat.POWER, Comparison.AT_MOST, X()))
    count = DefineX(CountersOn("+1/+1", YOUR_CREATURES))
    return Triggered(enters(THIS), sequence(count, ruling_for(small, RuleKey.CANT_BLOCK)))


@written("Runed Halo", "467be1f3c250")
def runed_halo() -> Ability:
    return Static(YOU, (Ruling(RuleKey.PROTECTION, All(HasChosen(Chosen.NAME), ANYWHERE)),))


@written("Rune Snag", "1788c60de325")
def rune_snag() -> Ability:
    snags = CountOf(All(Named("Rune Snag"), GRAVEYARD))
    spell = said("target", "target spell")
    return Spell(
        Attempt(
            Pay(said("cost", "{2}"), Plus(ONE, snags)),
            ControllerOf(spell),
            otherwise=Counter(Targeted(0)),
        )
    )


@written("Runesword", "63759a70d82f")
def runesword() -> Ability:
    it = Targeted(0)
    boost = said("clause", "target attacking creature gets +2/+0 until end of turn")
    lost = Delay(Triggered(Moves(it, BATTLEFIELD), SACRIFICE_SELF), THIS_TURN)
    wound = Triggered(
        damage_to(CREATURES, it), ruling_for(SUBJECT, RuleKey.CANT_BE_REGENERATED), immediate=True
    )
    exiled = for_the_turn(Reroute(dies(creatures_that(Did(damage_to(Tested(), it)))), EXILE))
    return Activated(
        said("cost", "{3}, {T}"), sequence(boost, lost, Delay(wound, THIS_TURN, once=False), exiled)
    )


@written("Ruxa, Patient Professor", "8de6d8b9d0c3")
def ruxa_patient_professor() -> Ability:
    plain = said("group", "creatures you control with no abilities")
    return Static(plain, (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))
