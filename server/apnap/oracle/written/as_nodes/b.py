"""Entries for cards under B, before Be."""

from __future__ import annotations

from apnap.engine.casting.costs import TAP_SELF, DoAsCost
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.text import ChangeText
from apnap.engine.mechanics.game.designations import UpkeepMana
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, ExtraSteps, FirstCombat
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.keywords.read_ahead import ReadFurther
from apnap.engine.mechanics.one_shot.blocks import StartBlocking
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import IfWanted
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.past_spells import ChoosePastSpell
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.mechanics.spells.unusual_costs import ExileAndPayFor
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLACK,
    CREATURE,
    DECLARE_BLOCKERS,
    ENCHANTMENT,
    END,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    PERMANENT,
    RED,
    SORCERY,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Half, Num, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, During, Either, Exists, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import XOf, cast_with
from apnap.engine.phrases.players import ControllerOf, LowestOf, Neighbor, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import TargetsOf
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived, Did, SpellsCast, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    YOUR_CREATURES,
    YOURS,
    keyword,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import held, said, surplus
from apnap.oracle.written.combat_parts import damage_to, ruling_for, stand_down
from apnap.oracle.written.copying_parts import copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED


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


@written("Back from the Brink", "3763224eda44")
def back_from_the_brink() -> Ability:
    cost = paying(ExileAndPayFor(cards_in(GRAVEYARD, YOU, IS_CREATURE)))
    return Activated(cost, CreateCopy(YOU, THE_EXILED), activation=AS_A_SORCERY)


@written("Bag of Devouring", "d5b206667c75")
def bag_of_devouring() -> Ability:
    back = Put(Some(ExiledWith(), ZERO, Recalled(Verb.ROLLED)), HAND)
    return Activated(
        said("cost", "{3}, {T}, Sacrifice this artifact"), sequence(RollDice(YOU, 10), back)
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


@written("Balduvian Fallen", "492651a60ea8")
def balduvian_fallen() -> Ability:
    return Triggered(
        On(EventKind.PAY_UPKEEP, THIS),
        Apply(THIS, (Pump(UpkeepMana(BLACK | RED), ZERO),), THIS_TURN),
    )


@written("Balduvian Shaman", "a7c3fd299d21")
def balduvian_shaman() -> Ability:
    fits = all_of(
        HasColor(WHITE), HasType(ENCHANTMENT), YOURS, Non(HasKeyword("cumulative upkeep"))
    )
    mods = (ChangeText((WordSort.COLOR,)), Grant((said("keyword", "cumulative upkeep {1}"),)))
    return Activated(said("cost", "{T}"), Apply(Target(0, All(fits)), mods))


@written("Balduvian Warlord", "34c93b892084")
def balduvian_warlord() -> Ability:
    blocker = Choose(said("object", "target blocking creature"))
    orders = Activated(
        said("cost", "{T}"), sequence(blocker, stand_down(Targeted(0)), StartBlocking(Targeted(0)))
    )
    return orders.instructed(condition=During((DECLARE_BLOCKERS,)))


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


@written("Balthier and Fran", "cf7d48b00067")
def balthier_and_fran() -> Ability:
    crewed = All(all_of(HasSubtype("Vehicle"), Did(On(EventKind.CREW, THIS, Tested()))))
    more = Attempt(Pay(said("cost", "{1}{R}{G}")), then=ExtraSteps(COMBAT_PHASE))
    return Triggered(On(EventKind.ATTACK, crewed), more, FirstCombat())


@written("Bamboozling Beeble", "bb3601200ce9")
def bamboozling_beeble() -> Ability:
    return Activated(
        said("cost", "{1}, {T}"), ruling_for(Target(0, EVERYONE), RuleKey.EXTRA_DIE_ONCE)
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


@written("Barroom Brawl", "51ba3e1e2cb0")
def barroom_brawl() -> Ability:
    left = Neighbor(right=False)
    fight = Fight(Target(0, YOUR_CREATURES), Target(1, held("creature", left)))
    return Spell(sequence(fight, Attempt(copy_of(THIS, who=ACTOR), left)))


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


@written("Battletide Alchemist", "0926c4e2f8e5")
def battletide_alchemist() -> Ability:
    clerics = CountOf(said("group", "Clerics you control"))
    return Static(YOU, (IfWanted(Prevent(damage_to(EVERYONE), clerics)),))


@written("Bazaar of Wonders", "364a7a9d0c41")
def bazaar_of_wonders() -> Ability:
    named = Shares(Aspect.NAME, SUBJECT)
    known = Either(
        (
            Exists(All(all_of(IsA(Sort.CARD), named), GRAVEYARD)),
            Exists(All(all_of(Non(IsA(Sort.TOKEN)), named))),
        )
    )
    return Triggered(
        said("trigger", "whenever a player casts a spell"), If(known, Counter(SUBJECT))
    )
