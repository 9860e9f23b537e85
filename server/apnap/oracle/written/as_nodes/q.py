"""Entries for cards under Q."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.debts import UnlessPaidBefore
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import Colors
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendAs, SpendOnManifested
from apnap.engine.mechanics.mana.types import ProducesInstead
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.instead import Adjust, Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    NO_COST,
    Activated,
    CastWay,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BLUE,
    COLORLESS,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    NOWHERE,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Recalled
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Either, Exists, Is
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import SingleTarget, Targets
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.zones import BOTTOM
from apnap.oracle.grammar.keywords.parts import CREATURES, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import mana_only_for
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import kind_of


@written("Qarsi Deceiver", "af8f595e967a")
def qarsi_deceiver() -> Ability:
    morphing = SpendOnly(abilities=AbilityKind(tag=Tag.FACE_UP, keyword="morph"))
    hiding = SpendOnly(kind_of("face-down creature spell"))
    return mana_only_for("add {C}", hiding, SpendOnManifested(), morphing)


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


@written("Quantum Riddler", "9ff467cd9359")
def quantum_riddler() -> Ability:
    one_more = Adjust(On(EventKind.DRAW_CARDS, player=YOU), 1, ONE)
    return Static(YOU, (one_more,), said("condition", "you have one or fewer cards in hand"))


@written("Quarantine Field", "4971aae5e228")
def quarantine_field() -> Ability:
    targets = Target(0, held("nonland permanent", OPPONENTS), ZERO, CountersOn("isolation", THIS))
    return Triggered(THIS_ENTERS, ExileUntil(targets))


@written("Quarum Trench Gnomes", "9eb405dcc941")
def quarum_trench_gnomes() -> Ability:
    tapped = On(EventKind.MANA, Targeted(0), manner=Manner.TAPPED)
    colorless = Apply(Targeted(0), (ProducesInstead(tapped, Colors(COLORLESS), WHITE),))
    return Activated(
        said("cost", "{T}"), sequence(Choose(said("target", "target Plains")), colorless)
    )


@written("Queen Kayla bin-Kroog", "c7d93a731aff")
def queen_kayla_bin_kroog() -> Ability:
    cards = Within(Recall(Verb.DISCARDED), GRAVEYARD | EXILE)
    kinds = [kind_of(f"artifact or creature card with mana value {value}") for value in (1, 2, 3)]
    back = Put(Union(tuple([Some(Those(cards, kind), ZERO) for kind in kinds])), BATTLEFIELD)
    effect = sequence(Discard(YOU, cards_in(HAND)), Draw(YOU, Recalled(Verb.DISCARDED)), back)
    return Activated(said("cost", "{4}, {T}"), effect, activation=AS_A_SORCERY)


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


@written("Quintorius, Loremaster", "32d26d74177e")
def quintorius_loremaster() -> Ability:
    card = Target(0, All(Among(ExiledWith()), EXILE))
    way = FREE_CAST.provided(gains=(Reroute(Moves(THIS, STACK, GRAVEYARD), LIBRARY, BOTTOM),))
    cost = said("cost", "{1}{R}{W}, {T}, Sacrifice a Spirit")
    return Activated(cost, Apply(card, (MayPlay(how=way),), THIS_TURN))
