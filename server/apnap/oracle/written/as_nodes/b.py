"""Entries for cards under B, before Bl."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, DoAsCost, Spending, UseObjects
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.read_ahead import ReadFurther
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.types import CouldProduce
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.past_spells import ChoosePastSpell
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BATTLEFIELD,
    COLORLESS,
    CREATURE,
    ENCHANTMENT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    MAIN2,
    PERMANENT,
    RED,
    SORCERY,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Half, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import XOf, cast_with
from apnap.engine.phrases.players import (
    ActivePlayer,
    ControllerOf,
    LowestOf,
    OtherPlayers,
    PlayersWho,
)
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import OwnTargets, TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, SpellsCast
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.attaching import attaching
from apnap.oracle.grammar.keywords.parts import CREATURES, YOURS, keyword, pump
from apnap.oracle.grammar.phrases.nouns import Noun, any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said, surplus
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import exile_from_top, in_pile


@written("Baba Lysaga, Night Witch", "39b0f89e0ec0")
def baba_lysaga_night_witch() -> Ability:
    varied = at_least(Variety(Aspect.CARD_TYPE, Recall(Verb.SACRIFICED)), Num(3))
    drain = said(
        "instructions", "Each opponent loses 3 life. You gain 3 life. You draw three cards."
    )
    return Activated(said("cost", "{T}, Sacrifice up to three permanents"), If(varied, drain))


@written("Backdraft", "2dd84486a94e")
def backdraft() -> Ability:
    casters = PlayersWho(EVERYONE, Exists(Those(SpellsCast(ACTOR), HasType(SORCERY))))
    spell = ChoosePastSpell(Those(SpellsCast(ChosenPlayer()), HasType(SORCERY)))
    dealt = Tally(On(EventKind.DAMAGE, source=Recall(Memory.CHOSEN_SOURCE)), total=True)
    return Spell(
        sequence(
            ChoosePlayer(casters), spell, DealDamage(THIS, ChosenPlayer(), Half(dealt, up=False))
        )
    )


@written("Back for Seconds", "95b50cdca4d0")
def back_for_seconds() -> Ability:
    cards = said("target", "up to two target creature cards from your graveyard")
    small = Some(Those(Targeted(0), HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4))))
    return Spell(
        sequence(
            Choose(cards),
            If(cast_with(ExtraCost.BARGAIN), Attempt(Put(small, BATTLEFIELD))),
            Put(Within(Targeted(0), GRAVEYARD), HAND),
        )
    )


@written("Balance", "6244c64dd907")
def balance() -> Ability:
    def surplus(group: Selector) -> Selector:
        fewest = LowestOf(EVERYONE, CountOf(group))
        return AllBut(group, (Some(group, fewest, fewest),))

    lands, creatures = [
        All(all_of(HasType(kind), ControlledBy(ACTOR))) for kind in (LAND, CREATURE)
    ]
    return Spell(
        sequence(
            Sacrifice(EVERYONE, surplus(lands)),
            Discard(EVERYONE, surplus(cards_in(HAND))),
            Sacrifice(EVERYONE, surplus(creatures)),
        )
    )


@written("Balancing Act", "c40483d4c6e4")
def balancing_act() -> Ability:
    permanents = Sacrifice(EVERYONE, surplus(held("permanent")))
    return Spell(sequence(permanents, Discard(EVERYONE, surplus(cards_in(HAND)))))


@written("Balduvian Shaman", "a7c3fd299d21")
def balduvian_shaman() -> Ability:
    fits = all_of(
        HasColor(WHITE), HasType(ENCHANTMENT), YOURS, Non(HasKeyword("cumulative upkeep"))
    )
    mods = (ChangeText((WordSort.COLOR,)), Grant((said("keyword", "cumulative upkeep {1}"),)))
    return Activated(said("cost", "{T}"), Apply(Target(0, All(fits)), mods))


@written("Baleful Stare", "d8bcc33ee006")
def baleful_stare() -> Ability:
    counted = Those(Recall(Verb.REVEALED), any_of(HasSubtype("Mountain"), HasColor(RED)))
    return Spell(
        sequence(said("clause", "target opponent reveals their hand"), Draw(YOU, CountOf(counted)))
    )


@written("Balor", "814a8b6d51f5")
def balor() -> Ability:
    second, third = [Target(slot, OPPONENTS, distinct=True) for slot in (1, 2)]
    discard = changed(said("clause", "you discard three cards at random"), who=Targeted(0))
    wheel = sequence(Draw(Target(0, OPPONENTS), Num(3)), discard)
    loss = Sacrifice(second, Some(held("nontoken artifact")))
    burn = DealDamage(THIS, third, CountOf(cards_in(HAND, Targeted(2))))
    return Triggered(
        said("trigger", "whenever this creature attacks or dies"), Modal((wheel, loss, burn), 1, 3)
    )


@written("Banefire", "cf0097b86519")
def banefire() -> tuple[Ability, ...]:
    big = at_least(XOf(THIS), Num(5))
    damage = DealDamage(THIS, said("mixed target", "any target"), X())
    sure = changed(damage, to=Targeted(0), preventable=False)
    effect = sequence(Choose(damage.to), If(big, sure, changed(damage, to=Targeted(0))))
    return (
        Spell(effect),
        Static(THIS, (Ruling(RuleKey.CANT_BE_COUNTERED, condition=big),), zone=STACK),
    )


@written("Bane, Lord of Darkness", "0dece0bb2107")
def bane_lord_of_darkness() -> Ability:
    frail = HasStat(Stat.TOUGHNESS, Comparison.AT_MOST, StatOf(Stat.TOUGHNESS, SUBJECT))
    card = Some(cards_in(HAND, YOU, all_of(said("one", "creature card").what(), frail)))
    bargain = Attempt(
        Draw(YOU, ONE), Target(0, OPPONENTS), otherwise=Attempt(Put(card, BATTLEFIELD))
    )
    return Triggered(said("event", "another nontoken creature you control dies"), bargain)


@written("Banon, the Returners' Leader", "3f2fb0342570")
def banon_the_returners_leader() -> Ability:
    fresh = cards_in(GRAVEYARD, YOU, all_of(Arrived(), Non(Arrived(BATTLEFIELD))))
    return Static(fresh, (MayPlay(spells=HasType(CREATURE), condition=TurnOf(YOU), once=True),))


@written("Banshee", "aed342442504")
def banshee() -> Ability:
    first = DealDamage(THIS, said("mixed target", "any target"), Half(X(), up=False))
    return Activated(
        said("cost", "{X}, {T}"), Together((first, DealDamage(THIS, YOU, Half(X(), up=True))))
    )


@written("Barbara Wright", "9e7999639f57")
def barbara_wright() -> Ability:
    return Static(
        said("object", "Sagas you control"),
        (Grant((keyword("read ahead", own(AsEnters(THIS, ReadFurther()))),)),),
    )


@written("Barbarian Bully", "3520cea82e8d")
def barbarian_bully() -> Ability:
    bully = AnyoneMay(DealDamage(THIS, ACTOR, Num(4)), EVERYONE, otherwise=pump(THIS, Num(2)))
    return Activated(said("cost", "Discard a card at random"), bully).instructed(per_turn=1)


@written("Bargaining Table", "2dae6b4938ea")
def bargaining_table() -> Ability:
    matched = Compare(CountOf(cards_in(HAND)), Comparison.EXACTLY, X())
    cost = Costs(ManaCost(x=1), (TAP_SELF, Requirement(Exists(PlayersWho(OPPONENTS, matched)))))
    return Activated(cost, Draw(YOU, ONE))


@written("Barrin's Spite", "f0b4a4a473d4")
def barrins_spite() -> Ability:
    pair = said("target", "two target creatures controlled by the same player")
    both = Targeted(0, "the targets")
    choice = Nominate(ControllerOf(both), (Some(both),))
    other = Put(Those(both, Non(Among(Nominees()))), HAND)
    return Spell(sequence(Choose(pair), choice, Sacrifice(ControllerOf(both), Nominees()), other))


@written("Barrin, Tolarian Archmage", "c11124b0dbbd")
def barrin_tolarian_archmage() -> Ability:
    bounced = Tally(Moves(All(HasType(PERMANENT)), BATTLEFIELD, HAND, owner=YOU))
    return Triggered(AtStep(END, YOU), Draw(YOU, ONE), at_least(bounced))


@written("Battlefield Scrounger", "af13a5ad2e6a")
def battlefield_scrounger() -> Ability:
    cards = Some(cards_in(GRAVEYARD, YOU), Num(3), Num(3))
    pump = said(
        "ability",
        "{0}: This creature gets +3/+3 until end of turn. Activate only once each turn"
        " and only if there are seven or more cards in your graveyard.",
    )
    ability: Ability = changed(
        pump, cost=Costs(parts=(DoAsCost(Put(cards, LIBRARY, position=-1)),))
    )
    return ability


@written("Battlefield Thaumaturge", "4ef1db7fe365")
def battlefield_thaumaturge() -> Ability:
    aimed = CountOf(Those(TargetsOf(RECIPIENT), Among(CREATURES)))
    return Static(
        YOU, (ChangeCost(ManaCost(1), aimed, spells=HasType(INSTANT | SORCERY), aimed=True),)
    )


@written("Beast, Erudite Aerialist", "1c3d8b03c3c8")
def beast_erudite_aerialist() -> Ability:
    grown = Tally(On(EventKind.PUT_COUNTERS, THIS, player=YOU, counter=PLUS_ONE))
    return Static(THIS, said("mod", "has flying"), at_least(grown))


@written("Belbe, Corrupted Observer", "c74ffaf0a7c4")
def belbe_corrupted_observer() -> Ability:
    hurt = said("amount", "the number of opponents who lost life this turn")
    return Triggered(
        AtStep(MAIN2, EVERYONE, postcombat=True),
        AddMana(ActivePlayer(), ((COLORLESS, COLORLESS),), amount=hurt),
    )


@written("Belligerent Yearling", "59045fcd738d")
def belligerent_yearling() -> Ability:
    return Triggered(
        said("trigger", "whenever another Dinosaur you control enters"),
        Attempt(Apply(THIS, (SetStats(StatOf(Stat.POWER, SUBJECT), None),), THIS_TURN)),
    )


@written("Belt of Giant Strength", "3d2982de8daf")
def belt_of_giant_strength() -> Ability:
    less = ChangeCost(ManaCost(1), StatOf(Stat.POWER, OwnTargets()), aimed=True)
    ability = attaching("equip", said("cost", "{10}"), Noun((HasType(CREATURE),)))
    return Keyword("equip", (changed(ability, modifiers=(OwnCost(less),)),), "{10}")


@written("Bend or Break", "291c10d725cc")
def bend_or_break() -> Ability:
    piles = sequence(
        SeparateEach(EVERYONE, held("nontoken land")), PickPile(EVERYONE, Some(OtherPlayers(ACTOR)))
    )
    others = All(all_of(said("one", "nontoken land").what(), Non(Among(Nominees()))))
    return Spell(sequence(piles, Destroy(Nominees()), Tap(others)))


@written("Benthic Explorers", "a0db545075cb")
def benthic_explorers() -> Ability:
    land = UseObjects(Spending.UNTAP, said("object", "lands your opponents control"))
    untapped = Activated(
        said("cost", "{T}").plus(paying(land)),
        AddMana(YOU, palette=CouldProduce(Recall(Verb.UNTAPPED), ANY_TYPE)),
    )
    return untapped


@written("Beseech the Mirror", "f908a0ace949")
def beseech_the_mirror() -> Ability:
    search = said(
        "instructions", "Search your library for a card, exile it face down, then shuffle."
    )
    card = Within(Recall(Verb.FOUND), EXILE)
    casting = CastNow(card, FREE_CAST, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, Num(4)))
    return Spell(
        sequence(search, If(cast_with(ExtraCost.BARGAIN), Attempt(casting)), Put(card, HAND))
    )


@written("Bigger on the Inside", "988df13441c0")
def bigger_on_the_inside() -> Ability:
    cascade = NextSpell(
        all_of(IsA(Sort.SPELL), ControlledBy(Targeted(0))), said("mod", "has cascade")
    )
    mana = AddMana(Target(0, EVERYONE), palette=Colors(), amount=Num(2))
    return Static(Attached(), (Grant((Activated(said("cost", "{T}"), sequence(mana, cascade)),)),))


@written("Bioessence Hydra", "9638c9af6115")
def bioessence_hydra() -> Ability:
    loyal = On(
        EventKind.PUT_COUNTERS,
        said("object", "planeswalkers you control"),
        counter="loyalty",
        once_per=Per.ALL,
    )
    return Triggered(loyal, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Biomantic Mastery", "c6a52b9de809")
def biomantic_mastery() -> Ability:
    players = [Target(0, EVERYONE), Target(1, EVERYONE, distinct=True)]
    counts = [CountOf(All(all_of(HasType(CREATURE), ControlledBy(player)))) for player in players]
    return Spell(sequence(*[Draw(YOU, count) for count in counts]))


@written("Bioplasm", "50b6ed1db7cf")
def bioplasm() -> Ability:
    card = in_pile("creature card")
    grow = If(Exists(card), pump(THIS, StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card)))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(exile_from_top(), grow))


@written("Bioshift", "f181580e7181")
def bioshift() -> Ability:
    other = Target(
        1, All(all_of(HasType(CREATURE), ControlledBy(ControllerOf(Targeted(0))))), distinct=True
    )
    return Spell(MoveCounters(Target(0, CREATURES), other, PLUS_ONE, None, up_to=True))
