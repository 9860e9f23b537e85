"""Entries for cards under W, from Wo on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.manifest import Manifest
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, ExtraSteps, SecondMainPhase
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import LoseMana
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.excess_and_healing import Heal
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put, TopOrBottom
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.replacement.damage_changes import ModifyDamage
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    MAIN2,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, StatOf
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stack import TimesTargeting
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.rules.zones import CantEnter
from apnap.oracle.grammar.events.patterns import ON_STACK
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS, YOUR_CREATURES
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, for_the_turn, in_that_combat
from apnap.oracle.written.copying_parts import copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import look_at, no_more_than


@written("Wolverine, Fierce Fighter", "9778e467456c")
def wolverine_fierce_fighter() -> Ability:
    return own(ModifyDamage(damage_to(THIS), also=as_part_of_it(Heal(THIS))))


@written("Wonderscape Sage", "f88cd44f9559")
def wonderscape_sage() -> Ability:
    nonbasic = [HasSubtype(name) for name in sorted(LAND_TYPES) if name not in BASIC_LAND_TYPES]
    plain = Not(Is(Recall(Verb.RETURNED, "that land"), any_of(*nonbasic)))
    effect = sequence(Draw(YOU, ONE), If(plain, said("clause", "discard a card")))
    return Activated(said("cost", "{T}, Return a land you control to its owner's hand"), effect)


@written("Woodcaller Automaton", "597fa6d4cea3")
def woodcaller_automaton() -> Ability:
    form = (
        *said("mod", "becomes a Treefolk creature with haste in addition to its other types"),
        SetStats(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
    )
    return Triggered(
        THIS_ENTERS,
        sequence(
            Tap(said("target", "target land you control"), untap=True), Apply(Targeted(0), form)
        ),
        said("condition", "you cast ~"),
    )


@written("Wood Elemental", "c9030c2f4c0f")
def wood_elemental() -> Ability:
    count = CountOf(OnEntry(sacrificed=True))
    return Static(THIS, (SetStats(count, count, defines=True),), zone=ANYWHERE)


@written("Woolly Razorback", "cae60a6b9ceb")
def woolly_razorback() -> Ability:
    iced = (Prevent(damage_to(None, THIS, combat=True)), *said("mods", "has defender"))
    return Static(THIS, iced, Is(THIS, HasCounter("ice")))


@written("Words of War", "2022ac56d79f")
def words_of_war() -> Ability:
    draw = On(EventKind.DRAW, player=YOU)
    strike = Instead(draw, Triggered(draw, DealDamage(THIS, Targeted(0), Num(2))), once=True)
    return Activated(
        said("cost", "{1}"),
        sequence(Choose(said("mixed target", "any target")), for_the_turn(strike)),
    )


@written("World at War", "6b8b70f322e1")
def world_at_war() -> Ability:
    untap = in_that_combat(
        said("clause", "untap all creatures that attacked this turn"), immediate=False
    )
    more = sequence(ExtraSteps((MAIN2,)), ExtraSteps(COMBAT_PHASE), untap)
    later = Delay(Triggered(AtStep(MAIN2, EVERYONE), more, immediate=True), THIS_TURN)
    return Spell(If(SecondMainPhase(), more, later))


@written("Worldfire", "e2a3d6c46ba4")
def worldfire() -> Ability:
    cards = Put(cards_in(HAND | GRAVEYARD, EVERYONE), EXILE)
    life = said("clause", "each player's life total becomes 1")
    return Spell(sequence(said("clause", "exile all permanents"), cards, life))


@written("Worldpurge", "22d786ef6752")
def worldpurge() -> Ability:
    rest = AllBut(cards_in(HAND), (no_more_than(7, cards_in(HAND)),))
    away = Put(rest, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(
        sequence(
            said("clause", "return all permanents to their owners' hands"), away, LoseMana(EVERYONE)
        )
    )


@written("Worms of the Earth", "9196b871f98a")
def worms_of_the_earth() -> tuple[Ability, ...]:
    lands = All(HasType(LAND))
    spell = Reroute(Moves(lands, STACK, BATTLEFIELD), GRAVEYARD)
    token = Instead(
        Moves(All(all_of(HasType(LAND), IsA(Sort.TOKEN))), to=BATTLEFIELD, verb=Verb.CREATED)
    )
    return Static(EVERYONE, (CantEnter(HasType(LAND), ANYWHERE),)), own(spell, token)


@written("Worms of the Earth", "e5fce5b05815")
def worms_of_the_earth_2() -> Ability:
    price = OneWay(
        (
            Sacrifice(ACTOR, Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))), Num(2), Num(2))),
            DealDamage(THIS, ACTOR, Num(5)),
        )
    )
    return Triggered(AtStep(UPKEEP, EVERYONE), AnyoneMay(price, EVERYONE, then=Destroy(THIS)))


@written("Write into Being", "8106681556cf")
def write_into_being() -> Ability:
    return Spell(sequence(look_at(Num(2)), Manifest(Some(PILE)), TopOrBottom(YOU, PILE)))


@written("Wurmquake", "118a818c0866")
def wurmquake() -> Ability:
    spent = ManaSpent()
    wurm = changed(
        said("tokens", "a 0/0 green Phyrexian Wurm creature token with trample and toxic 1"),
        size=(spent, spent),
    )
    return Spell(
        sequence(
            wurm,
            changed(
                wurm,
                amount=CountOf(
                    said("player", "each opponent who has three or more poison counters")
                ),
            ),
        )
    )


@written("Wyll's Reversal", "cd55cff8d556")
def wylls_reversal() -> Ability:
    aimed = Target(0, All(all_of(ON_STACK, SuchThat(at_least(TimesTargeting(Tested())))), STACK))
    roll = RollDice(YOU, 20, bonus=StatOf(Stat.POWER, YOUR_CREATURES, greatest=True))
    turn = If(said("results", "1+"), Attempt(ChangeTargets(Targeted(0))))
    return Spell(
        sequence(Choose(aimed), roll, turn, If(said("results", "15+"), copy_of(Targeted(0))))
    )
