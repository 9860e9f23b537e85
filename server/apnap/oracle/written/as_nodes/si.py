"""Entries for cards under S, from Si to before Sk."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.combat.tolls import Toll
from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.noting import NotedNumber, NoteNumber
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, MoveCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import CausedByTargeter
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    ENCHANTMENT,
    END,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, LifeOf, Num, Plus, Recalled, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Is, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, State, Status, all_of
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import BySource, SuchThat, TallySources, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.activated import exhaust
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    GROW,
    HASTE,
    IS_CREATURE,
    OTHER_CREATURES,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import (
    IDLE_THIS_TURN,
    YOU_OR_YOUR_PLANESWALKERS,
    at_next,
    attacks_next_combat,
    damage_to,
    for_the_turn,
    ruling_for,
    veterans,
)
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    REVEAL_FOUND,
    THEN_SHUFFLE,
    look_at,
    search_for,
    search_into,
)


@written("Sidequest: Play Blitzball // World Champion, Celestial Weapon", "49c0fbf14b0c")
def sidequest_play_blitzball() -> Ability:
    hits = On(EventKind.DAMAGE, source=EVERYONE, manner=Manner.COMBAT, swapped=True)
    effect = sequence(Transform(THIS), Attach(THIS, Some(YOUR_CREATURES)))
    return Triggered(
        AtStep(END_COMBAT, YOU),
        effect,
        at_least(TallySources(hits, BySource.GREATEST_TOTAL), Num(6)),
    )


@written("Sidisi, Regent of the Mire", "334e27a7d5ee")
def sidisi_regent_of_the_mire() -> Ability:
    victim = All(
        all_of(YOUR_CREATURES.what, Other(), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, X()))
    )
    card = cards_in(
        GRAVEYARD,
        YOU,
        all_of(HasType(CREATURE), HasStat(Stat.MANA_VALUE, Comparison.EXACTLY, Plus(X(), ONE))),
    )
    return Activated(
        said("cost", "{T}").plus(paying(UseObjects(Spending.SACRIFICE, victim))),
        Put(Target(0, card), BATTLEFIELD),
        activation=AS_A_SORCERY,
    )


@written("Siege Behemoth", "244298c8b247")
def siege_behemoth() -> Ability:
    attacking = Is(THIS, Status(State.ATTACKING))
    through = Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED, condition=attacking)
    return Static(said("group", "creatures you control"), (through,))


@written("Sift Through Sands", "c1127c5f82b6")
def sift_through_sands() -> Ability:
    names = ("Peer Through Depths", "Reach Through Mists")
    casts = [
        On(EventKind.CAST, All(all_of(IsA(Sort.SPELL), Named(name)), STACK), player=YOU)
        for name in names
    ]
    both = Both(tuple([at_least(Tally(cast), ONE) for cast in casts]))
    summon = Attempt(search_into(all_of(IsA(Sort.CARD), Named("The Unspeakable")), BATTLEFIELD))
    return Spell(sequence(Draw(YOU, Num(2)), said("clause", "discard a card"), If(both, summon)))


@written("Sigarda's Splendor", "822cb9e4eb19")
def sigardas_splendor() -> Ability:
    return own(AsEnters(THIS, NoteNumber(LifeOf(YOU))))


@written("Sigarda's Splendor", "658ae188aebb")
def sigardas_splendor_2() -> Ability:
    reward = If(at_least(LifeOf(YOU), NotedNumber()), Draw(YOU, ONE))
    return Triggered(AtStep(UPKEEP, YOU), sequence(reward, NoteNumber(LifeOf(YOU))))


@written("Signal the Clans", "8bf7b59b15ba")
def signal_the_clans() -> Ability:
    names = at_least(Variety(Aspect.NAME, PILE), Num(3))
    take = If(names, Put(Some(PILE, at_random=True), HAND))
    return Spell(
        sequence(search_for("creature card", Num(3), Num(3)), REVEAL_FOUND, take, THEN_SHUFFLE)
    )


@written("Silhouette", "ee1c01c547a2")
def silhouette() -> Ability:
    ward = for_the_turn(Prevent(CausedByTargeter(damage_to(Targeted(0)))))
    return Spell(sequence(Choose(Target(0, CREATURES)), ward))


@written("Silumgar Scavenger", "a7e206392b9f")
def silumgar_scavenger() -> Ability:
    haste = If(
        at_least(Tally(On(EventKind.EXPLOIT, THIS, SUBJECT))), Apply(THIS, (HASTE,), THIS_TURN)
    )
    return Triggered(dies(OTHER_CREATURES), sequence(GROW, haste))


@written("Silver Scrutiny", "a2ce68a3c439")
def silver_scrutiny() -> tuple[Ability, ...]:
    small = Requirement(Compare(X(), Comparison.AT_MOST, Num(3)))
    return CastWay(WayToCast.FLASH, NOWHERE, extra=paying(small), flash=True), Spell(Draw(YOU, X()))


@written("Silver Wyvern", "c26b5063dd92")
def silver_wyvern() -> Ability:
    return Activated(
        said("cost", "{U}"),
        ChangeSoleTarget(said("target", "target spell or ability that targets only ~"), CREATURES),
    )


@written("Simic Guildmage", "abf051b879ea")
def simic_guildmage() -> Ability:
    taker = Target(1, held("creature", ControllerOf(Targeted(0))), distinct=True)
    return Activated(said("cost", "{1}{G}"), MoveCounters(Target(0, CREATURES), taker, PLUS_ONE))


@written("Simic Guildmage", "335d9dfcd78b")
def simic_guildmage_2() -> Ability:
    aura = Target(0, All(all_of(HasSubtype("Aura"), AttachedTo(All(HasType(PERMANENT))))))
    host = All(SuchThat(Is(Targeted(0), AttachedTo(Tested()))))
    other = All(all_of(ControlledBy(ControllerOf(host)), Non(Among(host)), CanBear(Targeted(0))))
    return Activated(
        said("cost", "{1}{U}"), sequence(Choose(aura), Attach(Targeted(0), Some(other)))
    )


@written("Sinister Concierge", "762ec019be02")
def sinister_concierge() -> Ability:
    waiting = (ArrivesWithCounters("time", Num(3)),)
    other = Put(said("target", "up to one target creature"), EXILE, how=waiting)
    both = sequence(other, gains_suspend(Recall(Verb.EXILED)))
    return Triggered(dies(THIS), Attempt(Put(THIS, EXILE, how=waiting), then=both))


@written("Sinister Waltz", "f203da7fe6d5")
def sinister_waltz() -> Ability:
    cards = said("object", "three target creature cards in your graveyard")
    two = Put(Some(Targeted(0), Num(2), Num(2), at_random=True), BATTLEFIELD)
    return Spell(
        sequence(Choose(cards), two, Put(Within(Targeted(0), GRAVEYARD), LIBRARY, position=-1))
    )


@written("Sin Prodder", "1d8c67969064")
def sin_prodder() -> Ability:
    bin_it = sequence(
        Put(PILE, GRAVEYARD),
        DealDamage(THIS, ACTOR, StatOf(Stat.MANA_VALUE, Recall(Verb.REVEALED))),
    )
    offer = AnyoneMay(bin_it, OPPONENTS, otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), sequence(look_at(reveal=True), offer))


@written("Sin, Unending Cataclysm", "92e25408dd3c")
def sin_unending_cataclysm() -> Ability:
    laden = any_of_them(All(all_of(HasType(ARTIFACT | CREATURE | ENCHANTMENT), HasCounter())))
    return own(
        AsEnters(
            THIS,
            sequence(
                TakeCounters(laden, "", None),
                EnterWith(PLUS_ONE, times(Num(2), Recalled(Verb.COUNTERS_REMOVED))),
            ),
        )
    )


@written("Siren's Call", "16497feae2f1")
def sirens_call() -> Ability:
    must = ruling_for(held("creature", ActivePlayer()), RuleKey.MUST_ATTACK)
    return Spell(sequence(must, at_next(END, Destroy(Those(veterans(), IDLE_THIS_TURN)))))


@written("Sita Varma, Masked Racer", "9e71e62b7201")
def sita_varma_masked_racer() -> Ability:
    power = StatOf(Stat.POWER, THIS)
    match = Attempt(
        Apply(
            All(all_of(IS_CREATURE, YOURS, Non(Among(THIS)))), (SetStats(power, power),), THIS_TURN
        )
    )
    return exhaust(
        Activated(said("cost", "{X}{G}{G}{U}"), sequence(AddCounters(THIS, PLUS_ONE, X()), match))
    )


@written("Sivitri, Dragon Master", "200bc16e9396")
def sivitri_dragon_master() -> Ability:
    toll = Toll(RuleKey.ATTACK_COST, YOU_OR_YOUR_PLANESWALKERS, cost=said("cost", "Pay 2 life"))
    return loyalty(said("loyalty cost", "+1"), Apply(CREATURES, (toll,), UntilNext()))


@written("Sizzling Soloist", "781a0d80603f")
def sizzling_soloist() -> Ability:
    second = said("condition", "this is the second time this ability has resolved this turn")
    ban = said("clause", "target creature an opponent controls can't block this turn")
    arrival = said("trigger", "whenever another creature you control enters")
    return Triggered(arrival, sequence(ban, If(second, attacks_next_combat(Targeted(0)))))
