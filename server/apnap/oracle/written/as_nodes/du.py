"""Entries for cards under D, from Du on."""

from __future__ import annotations

from apnap.engine.casting.activations import PaidWithAtLeast
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.from_cards import TakeCreatureTypes
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.mechanics.spells.used_permissions import SpellFrom
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    EXILE,
    LIBRARY,
    PERMANENT,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, StatOf, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Not
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, WhileThere
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.exiled_cards import Latest
from apnap.engine.phrases.filters import ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.notes import Designated
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.quotients import Quotient
from apnap.engine.phrases.references import Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.additional_triggers import Retrigger
from apnap.engine.rules.dungeons import HasRooms
from apnap.oracle.grammar.keywords.parts import GROW, IS_CREATURE, YOURS
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.written.building import held, said, yours_and_another
from apnap.oracle.written.copying_parts import copy_next, you_activate
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THEN_SHUFFLE,
    in_pile,
    kind_of,
    look_at,
    no_more_than,
    spells_gain,
    to_bottom,
)


@written("Dubious Challenge", "a769f1dd6aa5")
def dubious_challenge() -> Ability:
    exile = Put(no_more_than(2, in_pile("creature card")), EXILE)
    left = Within(THE_EXILED, EXILE)
    theirs = Attempt(Put(Some(left), BATTLEFIELD, who=ACTOR), Target(0, OPPONENTS))
    return Spell(sequence(look_at(Num(10)), exile, THEN_SHUFFLE, theirs, Put(left, BATTLEFIELD)))


@written("Duel for Dominance", "c643d77b1800")
def duel_for_dominance() -> Ability:
    grow = If(
        said("condition", "you control three or more creatures with different powers"),
        AddCounters(Targeted(0), PLUS_ONE),
    )
    return Spell(
        sequence(
            yours_and_another("target creature you don't control"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Due Respect", "163f73c19b4b")
def due_respect() -> Ability:
    return Spell(
        sequence(
            Apply(YOU, (AsEnters(All(HasType(PERMANENT)), EnterTapped()),), THIS_TURN),
            Draw(YOU, ONE),
        )
    )


@written("Dune Chanter", "c74d2505c3da")
def dune_chanter() -> tuple[Ability, ...]:
    cards = OffBattlefield(all_of(kind_of("land card"), OwnedBy(YOU)))
    return tuple(everywhere((held("land", YOU), cards), (AddTypes(0, ("Desert",)),)))


@written("Dúnedain Rangers", "df7632859c8d")
def dunedain_rangers() -> Ability:
    bearer = All(all_of(Designated(Designation.RING_BEARER), YOURS))
    return Triggered(
        said("trigger", "whenever a land you control enters"),
        said("instructions", "The Ring tempts you."),
        Not(Exists(bearer)),
    )


@written("Dungeon Delver", "8dbfcf3ce024")
def dungeon_delver() -> Ability:
    again = Static(YOU, (Retrigger(All(all_of(HasRooms(), OwnedBy(YOU)), COMMAND), None),))
    return Static(said("object", "commander creatures you own"), (Grant((again,)),))


@written("Duplicant", "ea418305d178")
def duplicant() -> Ability:
    last = Latest(Those(ExiledWith(), HasType(CREATURE)))
    size = SetStats(StatOf(Stat.POWER, last), StatOf(Stat.TOUGHNESS, last))
    mods = (TakeCreatureTypes(last), AddTypes(subtypes=("Shapeshifter",)), size)
    return Static(THIS, mods, Exists(last))


@written("Durnan of the Yawning Portal", "fb246803c921")
def durnan_of_the_yawning_portal() -> Ability:
    exile = Attempt(Put(Some(in_pile("creature card")), EXILE))
    may = Apply(THE_EXILED, (MayPlay(),), WhileThere())
    lasts = AsLongAs(Exists(Union((Within(THE_EXILED, EXILE), All(SpellFrom(THE_EXILED), STACK)))))
    gain = spells_gain(all_of(SpellFrom(THE_EXILED), YOURS), said("keyword", "undaunted"), lasts)
    look = sequence(look_at(Num(4)), exile, to_bottom(PILE, Arrangement.ANY))
    return Triggered(On(EventKind.ATTACK, THIS), sequence(look, may, gain))


@written("Dutiful Knowledge Seeker", "3d1cd99cc778")
def dutiful_knowledge_seeker() -> Ability:
    return Triggered(Moves(All(IsA(Sort.CARD), ANYWHERE), to=LIBRARY, batch=True), GROW)


@written("Dwarven Catapult", "d7dca21fcad0")
def dwarven_catapult() -> Ability:
    share = Quotient(X(), CountOf(All(all_of(IS_CREATURE, ControlledBy(Targeted(0))))))
    return Spell(DealDamage(THIS, said("object", "creatures target opponent controls"), share))


@written("Dyadrine, Synthesis Amalgam", "3991961f3056")
def dyadrine_synthesis_amalgam() -> Ability:
    two = Some(held("creature with a +1/+1 counter on it", YOU), Num(2), Num(2))
    gain = said(
        "instructions", "Draw a card and create a 2/2 colorless Robot artifact creature token."
    )
    return Triggered(
        said("trigger", "whenever you attack"), Attempt(TakeCounters(two, PLUS_ONE), then=gain)
    )


@written("Dynaheir, Invoker Adept", "08aac52c6c28")
def dynaheir_invoker_adept() -> Ability:
    return Activated(said("cost", "{T}"), copy_next(PaidWithAtLeast(you_activate(), 4)))
