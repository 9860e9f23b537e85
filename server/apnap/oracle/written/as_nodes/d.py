"""Entries for cards under D, before Dec."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy, Regenerate
from apnap.engine.mechanics.actions.manifest import ArrivesFaceDown
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.ignoring import IgnoreEffect, Ignores
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.text import EnterExchangingText
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.linked_objects import LastChosen
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.piles import OnePile, Separate
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.types import ForMana, ProducesInstead
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAs, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import TakeCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import WillEnterWith
from apnap.engine.mechanics.replacement.exiling import ExileInstead
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import (
    Activated,
    ActivationInstructions,
    AdditionalCost,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.card import Face
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COLORLESS,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Exists, IsOneOf, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, dies
from apnap.engine.phrases.filters import AnyOf, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent, OwnerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, YOURS, has_counter
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, said, sole_leader
from apnap.oracle.written.combat_parts import RULED
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, THEN_SHUFFLE, exile_from_top, kind_of


@written("Dack Fayden", "1e13066c8e24")
def dack_fayden() -> Ability:
    taking = Apply(Within(TargetsOf(SUBJECT), BATTLEFIELD), (SetController(YOU),))
    ability = Triggered(
        said("trigger", "whenever you cast a spell that targets one or more permanents"), taking
    )
    return loyalty(
        said("loyalty cost", "−6"),
        GetEmblem(YOU, Face("Emblem", abilities=(changed(ability, zone=COMMAND),))),
    )


@written("Damping Engine", "35e0a801ccdb")
def damping_engine() -> tuple[Ability, ...]:
    leader = sole_leader(CountOf(held("permanent")))
    ruled, yours = [Both((IsOneOf(who, leader), Not(Ignores(who)))) for who in (RULED, YOU)]
    spells = said("object", "artifact, creature, or enchantment spells")
    bans = (
        Ruling(RuleKey.CANT_PLAY_LANDS, condition=ruled),
        Ruling(RuleKey.CANT_CAST, spells, ruled),
    )
    limits = ActivationInstructions(condition=yours, anyone=True)
    way_out = Activated(
        said("cost", "Sacrifice a permanent"), IgnoreEffect(), activation=limits, special=True
    )
    return Static(EVERYONE, bans), way_out


@written("Damping Sphere", "89d42a6f3e40")
def damping_sphere() -> Ability:
    for_several = ForMana(said("tapping", "a land is tapped for mana"), least=2)
    return Static(YOU, (ProducesInstead(for_several, Colors(COLORLESS), single=True),))


@written("Dance of the Dead", "0a6a3d5aedd4")
def dance_of_the_dead() -> Ability:
    return reanimating_aura(Within(Attached(), GRAVEYARD), LoseAbilities(("enchant",)), tapped=True)


@written("Dance of the Manse", "f3801d139b26")
def dance_of_the_manse() -> Ability:
    kinds = AnyOf((HasType(ARTIFACT), all_of(HasType(ENCHANTMENT), Non(HasSubtype("Aura")))))
    cards = Target(
        0,
        cards_in(GRAVEYARD, YOU, all_of(kinds, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, X()))),
        ZERO,
        X(),
    )
    alive = ArrivesAs((AddTypes(CREATURE), SetStats(Num(4), Num(4))))
    return Spell(
        sequence(
            Choose(cards),
            If(
                at_least(X(), Num(6)),
                Put(Targeted(0), BATTLEFIELD, how=(alive,)),
                Put(Targeted(0), BATTLEFIELD),
            ),
        )
    )


@written("Dance with Calamity", "102fb5b1f0d3")
def dance_with_calamity() -> Ability:
    more = Attempt(exile_from_top(), then=Again())
    small = Compare(
        StatOf(Stat.MANA_VALUE, Those(THE_EXILED, IsA(Sort.CARD))), Comparison.AT_MOST, Num(13)
    )
    cast = Attempt(CastNow(THE_EXILED, FREE_CAST, several=True))
    return Finished(Spell(sequence(THEN_SHUFFLE, Process(more), If(small, cast))))


@written("Dancing Sword", "34d66addbeb3")
def dancing_sword() -> Ability:
    form = (
        RemoveTypes(subtype="Equipment"),
        *said("mods", "becomes a 2/1 Construct artifact creature with flying and ward {1}"),
    )
    return Triggered(
        said("trigger", "when equipped creature dies"),
        Attempt(Apply(Within(THIS, BATTLEFIELD), form)),
    )


@written("Danse Macabre", "2085384ea738")
def danse_macabre() -> Ability:
    fall = said("instructions", "Each player sacrifices a nontoken creature of their choice.")
    roll = RollDice(YOU, 20, bonus=StatOf(Stat.TOUGHNESS, Those(Recall(Verb.SACRIFICED), YOURS)))
    fallen = Those(Within(Recall(Verb.SACRIFICED), GRAVEYARD), HasType(CREATURE))
    back = If(
        at_least(Recalled(Verb.ROLLED), Num(15)),
        Put(Some(fallen, ZERO, Num(2)), BATTLEFIELD),
        Put(Some(fallen), BATTLEFIELD),
    )
    return Spell(sequence(fall, roll, back))


@written("Daretti, Ingenious Iconoclast", "fa678fd356e9")
def daretti_ingenious_iconoclast() -> Ability:
    artifact = Target(
        0, Union((said("object", "artifacts"), said("object", "artifact cards in graveyards")))
    )
    return loyalty(said("loyalty cost", "−6"), CreateCopy(YOU, artifact, amount=Num(3)))


@written("Dargo, the Shipwrecker", "85b02986d6cf")
def dargo_the_shipwrecker() -> tuple[Ability, ...]:
    fodder = All(HasType(ARTIFACT | CREATURE))
    earlier = Tally(Moves(fodder, BATTLEFIELD, verb=Verb.SACRIFICED, player=YOU))
    return AdditionalCost(
        (paying(UseSome(Spending.SACRIFICE, fodder, less=ManaCost(2))),)
    ), OwnCost(ChangeCost(ManaCost(2), earlier))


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


@written("Dark Deal", "bbe38fd13f29")
def dark_deal() -> Ability:
    fewer = Plus(CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))), Num(-1))
    return Spell(
        sequence(said("instructions", "Each player discards their hand."), Draw(EVERYONE, fewer))
    )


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


@written("Dauntless Bodyguard", "831219e0ffd5")
def dauntless_bodyguard() -> Ability:
    return Activated(
        said("cost", "Sacrifice this creature"),
        Apply(LastChosen(), said("mod", "gains indestructible"), THIS_TURN),
    )


@written("Dawnbreak Reclaimer", "6d920757eca7")
def dawnbreak_reclaimer() -> Ability:
    theirs, yours = (
        cards_in(GRAVEYARD, OPPONENTS, IS_CREATURE),
        Choose(Some(cards_in(GRAVEYARD, YOU, IS_CREATURE))),
    )
    choices = If(
        Exists(theirs),
        sequence(
            Choose(Some(theirs)), As(OwnerOf(Recall(Memory.SET_ASIDE, "those chosen")), yours)
        ),
        As(AnOpponent(), yours),
    )
    return Triggered(
        AtStep(END, YOU),
        sequence(
            choices,
            Attempt(
                Put(Recall(Memory.SET_ASIDE, "those chosen"), BATTLEFIELD, owner_controls=True)
            ),
        ),
    )


@written("Dawn Evangel", "aa469180e9f6")
def dawn_evangel() -> Ability:
    enchanted = Exists(Those(AttachmentsOf(SUBJECT), held("Aura", YOU).what))
    back = said(
        "clause",
        "return target creature card with mana value 2 or less from your graveyard to your hand",
    )
    return Triggered(dies(said("group", "creatures")), back, enchanted)


@written("Dawnglow Infusion", "98f1db97962f")
def dawnglow_infusion() -> Ability:
    green, white = [
        Depending(at_least(ManaSpent(THIS, color)), X(), ZERO) for color in (GREEN, WHITE)
    ]
    return Spell(GainLife(YOU, Plus(green, white)))


@written("Day of the Moon", "aea168962e36")
def day_of_the_moon() -> Ability:
    chapter: Ability = said(
        "chapter", "Choose a creature card name, then goad all creatures with that name."
    )
    return rewrite(chapter, ChooseName, lambda choice: changed(choice, adds=True))


@written("Deadpool, Trading Card", "78805c10cf2f")
def deadpool_trading_card() -> Ability:
    return Static(THIS, (EnterExchangingText(All(all_of(IS_CREATURE, Other()))),))


@written("Dead Ringers", "58418ba9c1a3")
def dead_ringers() -> Ability:
    pair = said("object", "two target nonblack creatures")
    colors = Variety(Aspect.COLOR, Targeted(0))
    odd_one = Those(
        Targeted(0),
        SuchThat(Compare(Variety(Aspect.COLOR, Tested()), Comparison.LESS_THAN, colors)),
    )
    return Spell(
        sequence(Choose(pair), If(Not(Exists(odd_one)), Destroy(Targeted(0), regeneration=False)))
    )


@written("Deal Broker", "9d9b821b1a8e")
def deal_broker() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Deathmist Raptor", "2112452769ad")
def deathmist_raptor() -> Ability:
    card = Within(THIS, GRAVEYARD)
    back = OneWay((Put(card, BATTLEFIELD), Put(card, BATTLEFIELD, how=(ArrivesFaceDown(),))))
    return Triggered(said("event", "a permanent you control is turned face up"), Attempt(back))


@written("Death or Glory", "8c3205671e61")
def death_or_glory() -> Ability:
    split = Separate(YOU, cards_in(GRAVEYARD, YOU, kind_of("creature card")))
    pick = As(AnOpponent(), Choose(OnePile()))
    return Spell(sequence(split, pick, Put(OnePile(), EXILE), Put(PILE, BATTLEFIELD)))


@written("Death's Oasis", "19d758b9eacb")
def deaths_oasis() -> Ability:
    cheaper = all_of(
        IS_CREATURE,
        HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    back = Put(Some(cards_in(GRAVEYARD, YOU, cheaper)), HAND)
    return Triggered(
        said("event", "a nontoken creature you control dies"), sequence(Mill(YOU, Num(2)), back)
    )


@written("Debt of Loyalty", "780b785ebc05")
def debt_of_loyalty() -> Ability:
    taken = Triggered(WhenDone(), Apply(Targeted(0), (SetController(YOU),)), immediate=True)
    return Spell(Regenerate(said("object", "target creature"), taken))
