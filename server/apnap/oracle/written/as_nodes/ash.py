"""Entries for cards under A, from Ash on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.attach import Attach, CanBear
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Search, Searchers, Shuffle
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.continuous.power_and_toughness import Pump
from apnap.engine.mechanics.continuous.types_and_colors import IsChosen
from apnap.engine.mechanics.game.ending import LoseGame
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.life import ExchangeLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Half, Num, X
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Attached
from apnap.engine.phrases.stack import OnTop
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.abilities.combat import mobilize
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.actions.as_costs import collect_evidence
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_ENTERS, keyword
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_FOUND


@written("Ashes of the Fallen", "b3eccd481291")
def ashes_of_the_fallen() -> Ability:
    return Static(
        cards_in(GRAVEYARD, YOU, IS_CREATURE), (IsChosen(HasChosen(Chosen.TYPE), add=True),)
    )


@written("Ashiok, Dream Render", "d9d79b1635d5")
def ashiok_dream_render() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_SEARCH_UNPROMPTED),))


@written("Ashiok, Nightmare Muse", "d9024db3153e")
def ashiok_nightmare_muse() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), Non(Status(State.FACE_DOWN)), OwnedBy(OPPONENTS)), EXILE)
    return loyalty(said("loyalty cost", "−7"), Repeat(Num(3), Attempt(CastNow(cards, FREE_CAST))))


@written("Ashiok, Nightmare Weaver", "1ec9ed464e76")
def ashiok_nightmare_weaver() -> Ability:
    return loyalty(said("loyalty cost", "−10"), Put(cards_in(HAND | GRAVEYARD, OPPONENTS), EXILE))


@written("Aspect of Wolf", "d277856bd14a")
def aspect_of_wolf() -> Ability:
    forests = said("amount", "the number of Forests you control")
    return Static(
        Attached("enchanted creature"), (Pump(Half(forests, up=False), Half(forests, up=True)),)
    )


@written("Atemsis, All-Seeing", "4da9dc2634cc")
def atemsis_all_seeing() -> Ability:
    varied = at_least(Variety(Aspect.MANA_VALUE, Recall(Verb.REVEALED)), Num(6))
    show = Attempt(Look(YOU, cards_in(HAND, YOU), reveal=True), then=If(varied, LoseGame(SUBJECT)))
    return Triggered(said("event", "~ deals damage to an opponent"), show)


@written("Athreos, Shroud-Veiled", "a3cb7e67a6a7")
def athreos_shroud_veiled() -> Ability:
    leaves = Moves(
        said("object", "creatures with a coin counter on them"), BATTLEFIELD, GRAVEYARD | EXILE
    )
    return Triggered(leaves, Put(SUBJECT, BATTLEFIELD))


@written("Auditore Ambush", "2a8a0514b130")
def auditore_ambush() -> Ability:
    who = Targeted(1)
    wanted = Some(All(Named("Ezio, Blade of Vengeance")))
    search = Search(Target(1, EVERYONE), ACTOR, (wanted,), LIBRARY | GRAVEYARD, optional=True)
    fetch = sequence(
        search, Look(who, THE_FOUND, reveal=True), Put(THE_FOUND, HAND), Shuffle(Searchers())
    )
    return Spell(Modal((Put(Target(0, CREATURES), HAND), fetch), 1, 2))


@written("Aura Barbs", "ecb330ba7e2a")
def aura_barbs() -> Ability:
    aura = Recall(Memory.EACH)
    host = All(all_of(IS_CREATURE, SuchThat(Is(aura, AttachedTo(Tested())))))
    auras = ForEach(Memory.EACH, said("object", "Auras"), DealDamage(aura, host, Num(2)))
    return Spell(
        sequence(said("instructions", "Each enchantment deals 2 damage to its controller."), auras)
    )


@written("Aura Graft", "24090e8ff725")
def aura_graft() -> Ability:
    aura = Target(0, All(all_of(HasSubtype("Aura"), AttachedTo(said("object", "permanents")))))
    hosts = All(
        all_of(
            HasType(PERMANENT),
            SuchThat(Not(Is(Targeted(0), AttachedTo(Tested())))),
            CanBear(Targeted(0)),
        )
    )
    return Spell(sequence(Apply(aura, (SetController(YOU),)), Attach(Targeted(0), Some(hosts))))


@written("Aurelia's Vindicator", "a02ee2bb9f5f")
def aurelias_vindicator() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(
        said("trigger", "when ~ is turned face up"), Put(Target(0, creatures, ZERO, X()), EXILE)
    )


@written("Autumn's Veil", "f4d0fda1e785")
def autumns_veil() -> Ability:
    foes = All(all_of(said("priced", "blue or black spell"), OnTop()), STACK)
    safe = Apply(
        said("object", "spells you control"), (Ruling(RuleKey.CANT_BE_COUNTERED, foes),), THIS_TURN
    )
    return Spell(
        sequence(
            safe,
            said(
                "instructions",
                "Creatures you control can't be the targets of blue or black spells this turn.",
            ),
        )
    )


@written("Autumn Willow", "7e6ef1400f2f")
def autumn_willow() -> Ability:
    exposed = Ruling(RuleKey.TARGETABLE_DESPITE_SHROUD, Targeted(0))
    return Activated(
        said("cost", "{G}"),
        sequence(Choose(Target(0, EVERYONE)), Apply(THIS, (exposed,), THIS_TURN)),
    )


@written("Avalanche of Sector 7", "931614335d70")
def avalanche_of_sector_() -> Ability:
    activating = On(EventKind.ACTIVATE, All(HasType(ARTIFACT)), player=OPPONENTS)
    return Triggered(
        While(activating, Is(SUBJECT, ControlledBy(PLAYER))), DealDamage(THIS, PLAYER, ONE)
    )


@written("Avenger of the Fallen", "60cb15583bca")
def avenger_of_the_fallen() -> Ability:
    return mobilize(said("amount", "the number of creature cards in your graveyard"))


@written("Aven Mindcensor", "e4efb4550433")
def aven_mindcensor() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_TOP, amount=Num(4)),))


@written("Axebane Ferox", "7fead0b443f6")
def axebane_ferox() -> Ability:
    warded = ward(collect_evidence(4))
    assert warded is not None
    return keyword("ward", *warded.parts, detail="— collect evidence 4")


@written("Axis of Mortality", "c21571c8c39c")
def axis_of_mortality() -> Ability:
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(ExchangeLife(Target(0, EVERYONE, Num(2), Num(2))))
    )


@written("Azor, the Lawbringer", "83d2608749a2")
def azor_the_lawbringer() -> Ability:
    ban = Ruling(RuleKey.CANT_CAST, said("object", "instant or sorcery spells"))
    foe = Recall(Memory.EACH)
    return Triggered(THIS_ENTERS, ForEach(Memory.EACH, OPPONENTS, DuringNextTurn(foe, foe, (ban,))))
