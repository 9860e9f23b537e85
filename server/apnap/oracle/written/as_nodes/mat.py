"""Entries for cards under M, from Mat to before Mi."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Regenerate
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import IsCopyOfChosen
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.game.turn_structure import InExtraTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import NameNumbers, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking, ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.excess_and_healing import SpillDamage
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust, Instead
from apnap.engine.mechanics.spells.derived_costs import ManaCostOf
from apnap.engine.mechanics.spells.permission_costs import ChangePermittedCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Costs, Spell, Static, Triggered
from apnap.engine.model.counters import MINUS_ONE, PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    DECLARE_ATTACKERS,
    EXILE,
    GRAVEYARD,
    HAND,
    RED,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Recalled, StatOf, X
from apnap.engine.phrases.arithmetic import PowerOfTwo
from apnap.engine.phrases.characteristics import Aspect, MostAlike
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, IsOneOf, Not, at_least
from apnap.engine.phrases.counters import CantGetCounters
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.excess_damage import LethalDamage
from apnap.engine.phrases.filters import AnyOf, ControlledBy, Non, Other, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import Nth, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ControllerOf, HighestOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import ExactColors, HasColor, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import SingleTarget, Targets
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_ATTACKS, THIS_ENTERS, YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import another_of_each_kind, held, said
from apnap.oracle.written.combat_parts import damage_to
from apnap.oracle.written.copying_parts import hands_set_aside
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED, exile_from_top, kind_of, may_cast_free


@written("Mathemagics", "38bcb1009875")
def mathemagics() -> Ability:
    return Spell(Draw(said("player", "target player"), PowerOfTwo(X())))


@written("Matopi Golem", "f2b40a98276f")
def matopi_golem() -> Ability:
    return Activated(
        said("cost", "{1}"), Regenerate(THIS, Triggered(WhenDone(), AddCounters(THIS, MINUS_ONE)))
    )


@written("Maulfist Revolutionary", "3563337f1590")
def maulfist_revolutionary() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    return Triggered(
        said("trigger", "when ~ enters or dies"),
        sequence(target, another_of_each_kind(Targeted(0))),
    )


@written("Mavinda, Students' Advocate", "df8e064a0374")
def mavinda_students_advocate() -> Ability:
    card = said("object", "target instant or sorcery card from your graveyard")
    may = Apply(card, (MayPlay(how=PERMITTED.provided(spent_to=EXILE), linked=True),), THIS_TURN)
    astray = all_of(IsA(Sort.SPELL), Non(Targets(held("creature", YOU))))
    tax = ChangePermittedCost(ManaCost(8), spells=astray, more=True, aimed=True)
    return Activated(Costs(), sequence(may, Apply(YOU, (tax,), THIS_TURN))).instructed(per_turn=1)


@written("Meandering Towershell", "d71c529752c3")
def meandering_towershell() -> Ability:
    card = Within(THIS, EXILE)
    moment = While(AtStep(DECLARE_ATTACKERS, YOU), Not(Exists(Those(card, Arrived()))))
    back = Put(card, BATTLEFIELD, tapped=True, how=(ArrivesAttacking(),))
    later = Delay(Triggered(moment, back), UntilNext(YOU, through=True))
    return Finished(Triggered(THIS_ATTACKS, sequence(Put(Within(THIS, BATTLEFIELD), EXILE), later)))


@written("Meathook Massacre II", "9e32510adabb")
def meathook_massacre_ii() -> Ability:
    back = Put(SUBJECT, BATTLEFIELD, how=(ArrivesWithCounters("finality"),))
    toll = Attempt(Pay(paying(PayLife(Num(3)))), ControllerOf(SUBJECT), otherwise=back)
    return Triggered(dies(held("creature", OPPONENTS)), toll)


@written("Mechanized Production", "fc78486080b6")
def mechanized_production() -> Ability:
    eight = at_least(MostAlike(Aspect.NAME, held("artifact", YOU)), Num(8))
    return Triggered(
        AtStep(UPKEEP, YOU),
        sequence(CreateCopy(YOU, Attached("enchanted artifact")), If(eight, WinGame(YOU))),
    )


@written("Mechanized Warfare", "6bd4aeb6e107")
def mechanized_warfare() -> Ability:
    sources = All(all_of(AnyOf((HasColor(RED), HasType(ARTIFACT))), YOURS), ANYWHERE)
    return Static(
        YOU, (Adjust(damage_to(Union((OPPONENTS, All(ControlledBy(OPPONENTS)))), sources), 1, ONE),)
    )


@written("Meddle", "12027481ce58")
def meddle() -> Ability:
    single = Is(Targeted(0), all_of(SingleTarget(), Targets(CREATURES)))
    return Spell(
        sequence(
            Choose(said("target", "target spell")),
            If(single, ChangeSoleTarget(Targeted(0), CREATURES)),
        )
    )


@written("Medomai's Prophecy", "140dfc107240")
def medomais_prophecy() -> Ability:
    first = On(EventKind.CAST, All(HasChosen(Chosen.NAME), STACK), player=YOU)
    return Triggered(WhenDone(), Delay(Triggered(Nth(first, 1), Draw(YOU, Num(2))), THIS_TURN))


@written("Medomai the Ageless", "b52783d242a0")
def medomai_the_ageless() -> Ability:
    return Static(THIS, (Ruling(RuleKey.CANT_ATTACK, condition=InExtraTurn()),))


@written("Meeting of the Five", "36109dbdd897")
def meeting_of_the_five() -> Ability:
    spells = all_of(IsA(Sort.SPELL), ExactColors(3))
    cast = Apply(THE_EXILED, (MayPlay(spells=spells),), THIS_TURN)
    mana = changed(
        said("clause", "add {W}{W}{U}{U}{B}{B}{R}{R}{G}{G}"), riders=(SpendOnly(spells=spells),)
    )
    return Spell(sequence(exile_from_top(Num(10)), cast, mana))


@written("Megatron, Tyrant // Megatron, Destructive Force", "eba711d26577")
def megatron_tyrant() -> Ability:
    amount = StatOf(Stat.MANA_VALUE, Recall(Verb.SACRIFICED))
    blow = SpillDamage(THIS, Targeted(0), amount)
    shot = If(
        Compare(amount, Comparison.GREATER_THAN, LethalDamage(Targeted(0), THIS)),
        sequence(blow, Transform(THIS)),
        blow,
    )
    fire = Reflexive(Triggered(WhenDone(), sequence(Choose(Target(0, CREATURES)), shot)))
    return Triggered(
        On(EventKind.ATTACK, THIS), Attempt(said("clause", "sacrifice another artifact"), then=fire)
    )


@written("Melira, the Living Cure", "87430ec7640e")
def melira_the_living_cure() -> Ability:
    poison = On(EventKind.PUT_COUNTERS, YOU, counter="poison")
    one = sequence(AddCounters(YOU, "poison"), Apply(YOU, (CantGetCounters("poison"),), THIS_TURN))
    return Finished(Static(YOU, (Instead(poison, Triggered(poison, one)),)))


@written("Melira, the Living Cure", "c556fd434a4b")
def melira_the_living_cure_2() -> Ability:
    saved = Choose(Target(0, All(all_of(HasType(CREATURE | ARTIFACT), Other()))))
    back = Triggered(dies(Targeted(0)), Put(SUBJECT, BATTLEFIELD, owner_controls=True))
    return Finished(Activated(said("cost", "Exile ~"), sequence(saved, Delay(back, THIS_TURN))))


@written("Memory Jar", "02670702bb95")
def memory_jar() -> Ability:
    return hands_set_aside("{T}, Sacrifice this artifact")


@written("Memory Vampire", "b4169600e947")
def memory_vampire() -> Ability:
    mill = Mill(Target(0, EVERYONE, ZERO, None), Recalled(Memory.AMOUNT))
    card = Target(1, cards_in(GRAVEYARD, SUBJECT, kind_of("nonland card")))
    collect = Attempt(
        said("act", "collect evidence 9"),
        then=Reflexive(Triggered(WhenDone(), may_cast_free(card))),
    )
    return Finished(
        Triggered(
            On(EventKind.DAMAGE, EVERYONE, THIS, manner=Manner.COMBAT), sequence(mill, collect)
        )
    )


@written("Memory Vessel", "fa3cef571222")
def memory_vessel() -> Ability:
    exile = Put(TopCards(ACTOR, Num(7)), EXILE, who=EVERYONE)
    own = As(
        EVERYONE, Apply(Those(PILE, OwnedBy(ACTOR)), (MayPlay(ACTOR, lands=True),), UntilNext())
    )
    spells = Ruling(RuleKey.CANT_CAST, All(CastFrom(HAND), STACK))
    lands = Ruling(RuleKey.CANT_PLAY_LANDS, All(IsA(Sort.CARD), HAND))
    effect = sequence(exile, own, Apply(EVERYONE, (spells, lands), UntilNext()))
    return Activated(said("cost", "{T}, Exile this artifact"), effect, activation=AS_A_SORCERY)


@written("Menacing Ogre", "477f8460ab11")
def menacing_ogre() -> Ability:
    highest = PlayersWho(EVERYONE, at_least(NumberOf(ACTOR), HighestOf(EVERYONE, NumberOf(ACTOR))))
    grow = If(IsOneOf(YOU, highest), AddCounters(THIS, PLUS_ONE, Num(2)))
    return Triggered(
        THIS_ENTERS, sequence(NameNumbers(EVERYONE), LoseLife(highest, NumberOf(ACTOR)), grow)
    )


@written("Mercurial Transformation", "5766778ce408")
def mercurial_transformation() -> Ability:
    forms = (
        "Frog creature with base power and toughness 1/1",
        "Octopus creature with base power and toughness 4/4",
    )
    ways = [
        Apply(
            Targeted(0), said("mods", f"loses all abilities and becomes a blue {form}"), THIS_TURN
        )
        for form in forms
    ]
    return Spell(sequence(Choose(said("object", "target nonland permanent")), OneWay(tuple(ways))))


@written("Merseine", "0ec3572b05d5")
def merseine() -> Ability:
    host = Attached("enchanted creature")
    return Activated(paying(ManaCostOf(host)), TakeCounters(THIS, "net")).instructed(
        condition=Is(host, YOURS), anyone=True
    )


@written("Messenger Jays", "0e405f2f559e")
def messenger_jays() -> Ability:
    vote = said(
        "instructions",
        "Starting with you, each player votes for feather or quill. Put a +1/+1 counter"
        " on ~ for each feather vote and draw a card for each quill vote.",
    )
    drawn = Recalled(Verb.DRAWN)
    return Triggered(
        THIS_ENTERS, sequence(vote, Discard(YOU, Some(cards_in(HAND, YOU), drawn, drawn)))
    )


@written("Metamorphic Alteration", "67d41c0270ad")
def metamorphic_alteration_2() -> Ability:
    return Static(Attached("enchanted creature"), (IsCopyOfChosen(),))
