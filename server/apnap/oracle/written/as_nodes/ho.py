"""Entries for cards under H, from Ho on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.casting.total import OwnCost
from apnap.engine.combat.tolls import BeingDeclared, Toll
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant, Granter, GrantOwn
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import ExileInPile, OnePile
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.flip import ArrivesFlipped
from apnap.engine.mechanics.mana.spending_bans import SpendNoMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.linked_tokens import ArrivesLinked, LinkedCard
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    TYPE_NAMES,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Recalled, StatOf, X
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CounterKinds
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On, Per, enters
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    Provided,
    Ruled,
    all_of,
)
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import (
    AnOpponent,
    ControllerOf,
    HighestOf,
    PlayersLost,
    PlayersWho,
)
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import SUBJECT, Recall, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SpellsCast, SubjectsOf
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.face_down import TurnFaceUp
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import (
    GROW,
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_DIES,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import OTHER_PARTY, own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said, yours_and_another
from apnap.oracle.written.combat_parts import SINGLED_OUT, creatures_that, singling_out
from apnap.oracle.written.copying_parts import STILL_EXILED, copy_next
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, look_at, no_more_than, to_bottom


@written("Hofri Ghostforge", "4dadef838867")
def hofri_ghostforge() -> Ability:
    back = Triggered(
        said("event", "this token leaves the battlefield"), Put(LinkedCard(), GRAVEYARD)
    )
    looks = (AddTypes(0, ("Spirit",)), Grant((back,)))
    copy = CreateCopy(
        YOU, Recall(Memory.SUBJECT, "that creature"), looks, how=(ArrivesLinked(STILL_EXILED),)
    )
    exile = sequence(Put(Within(SUBJECT, GRAVEYARD), EXILE), If(Exists(STILL_EXILED), copy))
    return Triggered(said("event", "another nontoken creature you control dies"), exile)


@written("Hogaak, Arisen Necropolis", "e741cbeac8e0")
def hogaak_arisen_necropolis() -> Ability:
    return OwnCost(SpendNoMana())


@written("Hog-Monkey Rampage", "93d2191e4a7a")
def hog_monkey_rampage() -> Ability:
    grow = If(at_least(StatOf(Stat.POWER, Targeted(0)), Num(4)), AddCounters(Targeted(0), PLUS_ONE))
    return Spell(
        sequence(
            yours_and_another("target creature an opponent controls"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Hold for Ransom", "fcc0b28332cb")
def hold_for_ransom() -> Ability:
    freed = As(ControllerOf(Granter()), sequence(Sacrifice(ACTOR, Granter()), Draw(ACTOR, ONE)))
    ransom = Activated(said("cost", "{7}"), freed, activation=AS_A_SORCERY)
    return Finished(
        Static(Attached(), (*said("mods", "can't attack or block"), GrantOwn((ransom,))))
    )


@written("Holistic Wisdom", "564b331ad0f8")
def holistic_wisdom() -> Ability:
    card = Choose(said("object", "target card from your graveyard"))
    back = If(Is(Targeted(0), Shares(Aspect.CARD_TYPE, THE_EXILED)), Put(Targeted(0), HAND))
    return Activated(said("cost", "{2}, Exile a card from your hand"), sequence(card, back))


@written("Hollow Marauder", "59f14a998c08")
def hollow_marauder() -> Ability:
    dear = all_of(OwnedBy(ACTOR), HasStat(Stat.MANA_VALUE, Comparison.AT_LEAST, Num(4)))
    stingy = PlayersWho(
        Targeted(0, "those opponents"), Not(Exists(Those(Recall(Verb.DISCARDED), dear)))
    )
    discards = said("clause", "any number of target opponents each discard a card")
    return Triggered(enters(THIS), sequence(discards, Draw(YOU, CountOf(stingy))))


@written("Hollow Warrior", "99c25455e0bc")
def hollow_warrior() -> Ability:
    fought = InThisCombat(said("event", "a creature attacks or blocks"))
    idle = creatures_that(YOURS, Non(BeingDeclared()), Non(Among(SubjectsOf(fought))))
    cost = Costs(parts=(UseObjects(Spending.TAP, idle),))
    return own(Toll(RuleKey.ATTACK_COST, cost=cost), Toll(RuleKey.BLOCK_COST, cost=cost))


@written("Homura, Human Ascendant // Homura's Essence", "db94911dfc3b")
def homura_human_ascendant() -> Ability:
    return Triggered(THIS_DIES, Put(THIS, BATTLEFIELD, how=(ArrivesFlipped(),)))


@written("Hooded Horror", "48f1a8e57cef")
def hooded_horror() -> Ability:
    theirs = CountOf(held("creature", ControllerOf(OTHER_PARTY)))
    most = at_least(theirs, HighestOf(EVERYONE, CountOf(held("creature"))))
    return own(Ruling(RuleKey.CANT_BE_BLOCKED, condition=most))


@written("Hordewing Skaab", "2f9588eb8a20")
def hordewing_skaab() -> Ability:
    hits = On(
        EventKind.DAMAGE, OPPONENTS, held("Zombie", YOU), manner=Manner.COMBAT, once_per=Per.ALL
    )
    count = CountOf(SUBJECT)
    return Triggered(
        hits, Attempt(Draw(YOU, count), then=Discard(YOU, Some(cards_in(HAND), count, count)))
    )


@written("Hostile Negotiations", "77a53b03fee0")
def hostile_negotiations() -> Ability:
    pile, both = ExileInPile(TopCards(YOU, Num(3))), Recall(Memory.PILE, "the two piles")
    first = Recall(Memory.FIRST_PILE, "the first pile")
    show = OneWay((TurnFaceUp(first), TurnFaceUp(Those(both, Non(Among(first))))))
    choice = As(AnOpponent(), Choose(OnePile()))
    split = sequence(Put(OnePile(), HAND), Put(PILE, GRAVEYARD))
    return Spell(sequence(pile, pile, Look(YOU, both), show, choice, split, LoseLife(YOU, Num(3))))


@written("Hot Pursuit", "9f96555756a7")
def hot_pursuit() -> Ability:
    wanted = creatures_that(AnyOf((Ruled(RuleKey.GOADED), Designated(Designation.SUSPECTED))))
    control = Apply(singling_out(wanted), (SetController(YOU),), THIS_TURN)
    haste = Apply(SINGLED_OUT, said("mods", "gain haste"), THIS_TURN)
    arrest = sequence(control, Tap(SINGLED_OUT, untap=True), haste)
    return Triggered(AtStep(BEGIN_COMBAT, YOU), arrest, at_least(PlayersLost(), Num(2)))


@written("Howl of the Horde", "52a2977cc06d")
def howl_of_the_horde() -> Ability:
    echo = copy_next(said("event", "you cast an instant or sorcery spell"))
    return Spell(sequence(echo, If(said("condition", "you attacked this turn"), echo)))


@written("Hulk, Gamma Goliath", "b58b22e0515c")
def hulk_gamma_goliath() -> Ability:
    others = AbilityKind(Among(OTHER_CREATURES), Tag.POWER_UP)
    return Static(EVERYONE, (ChangeCost(ManaCost(3), abilities=others),))


@written("Hulking Metamorph", "59b08a2bddec")
def hulking_metamorph() -> Ability:
    size = SetStats(StatOf(Stat.BASE_POWER, THIS), StatOf(Stat.BASE_TOUGHNESS, THIS))
    return own(
        EnterAsCopy(held("artifact or creature", YOU), (AddTypes(ARTIFACT | CREATURE), size))
    )


@written("Hulkling, Burgeoning Bruiser", "9132a365c1f7")
def hulkling_burgeoning_bruiser() -> Ability:
    bigger = [
        Compare(StatOf(stat, SUBJECT), Comparison.GREATER_THAN, StatOf(stat, THIS))
        for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    return Triggered(
        said("trigger", "whenever another creature you control enters"), GROW, Either(tuple(bigger))
    )


@written("Hum of the Radix", "9660a418e2ba")
def hum_of_the_radix() -> Ability:
    theirs = CountOf(All(all_of(HasType(ARTIFACT), ControlledBy(ACTOR))))
    return Static(
        EVERYONE,
        (ChangeCost(ManaCost(1), theirs, more=True, spells=said("priced", "artifact spell")),),
    )


@written("Hundred-Battle Veteran", "3ebb3d9f5621")
def hundred_battle_veteran() -> Ability:
    return Static(THIS, said("mods", "gets +2/+4"), at_least(CounterKinds(YOUR_CREATURES), Num(3)))


@written("Hurkyl, Master Wizard", "e3e68ff21474")
def hurkyl_master_wizard() -> Ability:
    spells = Those(SpellsCast(YOU), Non(IS_CREATURE))
    cast = {
        bit: Provided(Exists(Those(spells, HasType(bit))))
        for bit in TYPE_NAMES
        if bit not in (CREATURE, LAND)
    }
    picks = Union(
        tuple(
            [
                no_more_than(1, Those(PILE, all_of(HasType(bit), known)))
                for bit, known in cast.items()
            ]
        )
    )
    effect = sequence(look_at(Num(5), reveal=True), Put(picks, HAND), to_bottom(PILE))
    return Triggered(AtStep(END, YOU), effect, Exists(spells))


@written("Hydradoodle", "fcf3548fba01")
def hydradoodle() -> Ability:
    return own(
        AsEnters(THIS, sequence(RollDice(YOU, 6, X()), EnterWith(PLUS_ONE, Recalled(Verb.ROLLED))))
    )
