"""Entries for cards under Q."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.spending import SpendAs
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import NO_COST, Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner
from apnap.engine.model.kinds import Ability
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLUE,
    COLORLESS,
    CREATURE,
    GRAVEYARD,
    NOWHERE,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.conditions import Both, Either, Exists, Is
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.stack import SingleTarget, Targets
from apnap.oracle.grammar.keywords.parts import CREATURES
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written


@written("Qasali Ambusher", "c82bba2857a7")
def qasali_ambusher() -> Ability:
    attacked = Exists(All(all_of(HasType(CREATURE), InCombatWith(CombatRelation.ATTACKING, YOU))))
    return CastWay(
        WayToCast.FREE,
        NOWHERE,
        NO_COST,
        condition=Both((attacked, said("condition", "you control a Forest and a Plains"))),
        flash=True,
    )


@written("Quakebringer", "e175a9a0ea5d")
def quakebringer() -> Ability:
    awake = Either((Exists(Within(THIS, BATTLEFIELD)), Exists(held("Giant", YOU))))
    quake = DealDamage(THIS, OPPONENTS, Num(2))
    return Triggered(While(AtStep(UPKEEP, YOU), awake), quake, zone=BATTLEFIELD | GRAVEYARD)


@written("Quarum Trench Gnomes", "9eb405dcc941")
def quarum_trench_gnomes() -> Ability:
    tapped = On(EventKind.MANA, Targeted(0), manner=Manner.TAPPED)
    colorless = Apply(Targeted(0), (ProducesInstead(tapped, Colors(COLORLESS), WHITE),))
    return Activated(
        said("cost", "{T}"), sequence(Choose(said("target", "target Plains")), colorless)
    )


@written("Quenchable Fire", "a7ca8f4d9454")
def quenchable_fire() -> Ability:
    debt = UnlessPaidBefore(
        ControllerOf(Targeted(0)),
        said("cost", "{U}"),
        UPKEEP,
        DealDamage(THIS, Targeted(0), Num(3)),
        YOU,
    )
    return Spell(
        sequence(said("instructions", "~ deals 3 damage to target player or planeswalker."), debt)
    )


@written("Quicksilver Dragon", "3c96078594ce")
def quicksilver_dragon() -> Ability:
    single = Is(Targeted(0), all_of(SingleTarget(), Targets(THIS)))
    return Activated(
        said("cost", "{U}"),
        sequence(
            Choose(said("target", "target spell")),
            If(single, ChangeSoleTarget(Targeted(0), CREATURES)),
        ),
    )


@written("Quicksilver Elemental", "e12351a39abc")
def quicksilver_elemental() -> Ability:
    return Static(YOU, (SpendAs(BLUE, abilities=AbilityKind(Among(THIS))),))
