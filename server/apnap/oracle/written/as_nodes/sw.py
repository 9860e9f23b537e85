"""Entries for cards under S, from Sw on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.text import AllColorWords
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import SetLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.chosen_costs import UseSome
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf
from apnap.engine.phrases.characteristics import Aspect, SomeAlike
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.event_patterns import Moves, On, enters
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    THEN_SHUFFLE,
    may_cast_free,
    search_for,
)


@written("Swallow Whole", "f0f2d11f3fa2")
def swallow_whole() -> Ability:
    exile = said("clause", "exile target tapped creature")
    return Spell(sequence(exile, AddCounters(Recall(Verb.TAPPED), "+1/+1")))


@written("Sway of the Stars", "4fe4b064fc8b")
def sway_of_the_stars() -> Ability:
    owned = All(OwnedBy(ACTOR), BATTLEFIELD | HAND | GRAVEYARD)
    away = Put(owned, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(sequence(away, Draw(EVERYONE, Num(7)), SetLife(EVERYONE, Num(7))))


@written("Swirl the Mists", "d5d663194e7a")
def swirl_the_mists() -> tuple[Ability, ...]:
    return tuple(
        everywhere((All(IsA(Sort.SPELL), STACK), All(HasType(PERMANENT))), (AllColorWords(),))
    )


@written("Sword of Hearth and Home", "81f8da49f8e0")
def sword_of_hearth_and_home() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, OwnedBy(YOU))), ZERO), EXILE)
    both = Put(Union((Within(THE_EXILED, EXILE), THE_FOUND)), BATTLEFIELD)
    hit = said("event", "equipped creature deals combat damage to a player")
    return Triggered(hit, sequence(exile, search_for("basic land card"), both, THEN_SHUFFLE))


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


@written("Sycorax Commander", "8d368486b364")
def sycorax_commander() -> Ability:
    fewer = minus(CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR))), ONE)
    wheel = sequence(Discard(ACTOR, cards_in(HAND)), Draw(ACTOR, fewer))
    return Triggered(
        enters(THIS),
        VillainousChoice(OPPONENTS, (wheel, DealDamage(THIS, ACTOR, CountOf(cards_in(HAND))))),
    )


@written("Sylvan Library", "0416f2465bbe")
def sylvan_library() -> Ability:
    ability: Triggered = said(
        "triggered",
        "At the beginning of your draw step, you may draw two additional cards. If you"
        " do, choose two cards in your hand. For each of those cards, pay 4 life or put"
        " the card on top of your library.",
    )
    drawn = cards_in(HAND, YOU, all_of(IsA(Sort.CARD), Did(On(EventKind.DRAW, Tested()))))
    return rewrite(ability, Some, lambda two: changed(two, group=drawn))


@written("Synchronized Eviction", "1aa0e1443fd5")
def synchronized_eviction() -> tuple[Ability, ...]:
    less = OwnCost(
        ChangeCost(ManaCost(2), condition=SomeAlike(YOUR_CREATURES, Aspect.CREATURE_TYPE))
    )
    return less, Spell(
        said(
            "instructions",
            "Put target nonland permanent into its owner's library second from the top.",
        )
    )


@written("Synthesis Pod", "d51f33a2abc3")
def synthesis_pod() -> Ability:
    value = Plus(ONE, StatOf(Stat.MANA_VALUE, THE_EXILED))
    dig = DigUntil(Target(0, OPPONENTS), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, value))
    effect = sequence(dig, Put(THE_FOUND, EXILE), Shuffle(Targeted(0)), may_cast_free(THE_FOUND))
    return Activated(said("cost", "{1}{U/P}, {T}, Exile a spell you control"), effect)


@written("Syr Vondam, Sunstar Exemplar", "c70d5b35cd05")
def syr_vondam_sunstar_exemplar() -> Ability:
    falls = Moves(THIS, BATTLEFIELD, GRAVEYARD | EXILE)
    strong = While(falls, at_least(StatOf(Stat.POWER, THIS), Num(4)))
    return Triggered(strong, said("clause", "destroy up to one target nonland permanent"))
