"""Entries for cards under A."""

from __future__ import annotations

from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.venture import HasCompleted
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.effects import DuringNextTurn
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.ending import WinGame
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.paradigm import CountNamed, TimesNamed
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import CopyCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import ExchangeLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, PayInstead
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
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, LifeOf, Num, Tally, X, times
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import AnOpponent, HighestOf, PlayersWho, StartingLife
from apnap.engine.phrases.qualities import HasColor, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Within,
)
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import arriving
from apnap.oracle.grammar.events.patterns import ATTACKERS
from apnap.oracle.grammar.keywords.abilities.additional_costs import ON_CAST
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.keywords.abilities.protection_and_evasion import ward
from apnap.oracle.grammar.keywords.actions.as_costs import collect_evidence
from apnap.oracle.grammar.keywords.parts import GROW, THIS_ENTERS, YOURS, keyword
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Aluren", "d8dde892bad2")
def aluren() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, NO_COST, flash=True)
    return Static(
        EVERYONE, (PayInstead(said("spells", "creature spells with mana value 3 or less"), way),)
    )


@written("Ashiok, Dream Render", "d9d79b1635d5")
def ashiok_dream_render() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.CANT_SEARCH_UNPROMPTED),))


@written("Aven Mindcensor", "e4efb4550433")
def aven_mindcensor() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_TOP, amount=Num(4)),))


@written("Animate Dead", "b7f1982fb490")
def animate_dead() -> Ability:
    return reanimating_aura(Within(Attached(), GRAVEYARD), LoseAbilities(("enchant",)))


@written("Agatha's Soul Cauldron", "eae1588ee8d8")
def agathas_soul_cauldron() -> Ability:
    creatures = said("object", "creatures you control")
    return Static(YOU, (Ruling(RuleKey.SPENDS_MANA_AS_ANY_COLOR_ON_ABILITIES, creatures),))


@written("Acererak the Archlich", "31d89f7cb735")
def acererak_the_archlich() -> Ability:
    return Triggered(
        THIS_ENTERS,
        said("instructions", "Return ~ to its owner's hand and venture into the dungeon."),
        Not(HasCompleted("Tomb of Annihilation")),
    )


@written("Arachne, Psionic Weaver", "21e0c00cabd7")
def arachne_psionic_weaver() -> Ability:
    looking = sequence(Choose(AnOpponent()), Look(YOU, cards_in(HAND, AnOpponent())))
    return own(
        AsEnters(THIS, sequence(looking, ChooseWord(WordSort.CARD_TYPE, barred=("creature",))))
    )


@written("Approach of the Second Sun", "93c9c653ae90")
def approach_of_the_second_sun() -> tuple[Ability, ...]:
    again = Both(
        (Is(THIS, all_of(CastFrom(HAND), OwnedBy(YOU))), at_least(TimesNamed(Verb.CAST), Num(2)))
    )
    first = said(
        "instructions", "Put ~ into its owner's library seventh from the top and you gain 7 life."
    )
    count = Triggered(ON_CAST, CountNamed(Verb.CAST), zone=STACK, immediate=True)
    return (Spell(If(again, WinGame(YOU), first)), count)


@written("Adeline, Resplendent Cathar", "223bfcc63254")
def adeline_resplendent_cathar() -> Ability:
    foe = Recall(Memory.EACH)
    human = changed(said("tokens", "a tapped 1/1 white Human creature token"), who=YOU)
    attacking = arriving(
        human, ArrivesAttacking(Union((foe, All(all_of(HasType(PLANESWALKER), ControlledBy(foe))))))
    )
    return Triggered(
        said("trigger", "whenever you attack"), ForEach(Memory.EACH, OPPONENTS, attacking)
    )


@written("Ainok Strike Leader", "7cdc3280ce77")
def ainok_strike_leader() -> Ability:
    leaders = Union((THIS, said("any object", "your commander")))
    effect = said(
        "instructions",
        "For each opponent, you create a 1/1 red Goblin creature token that's tapped and"
        " attacking that player.",
    )
    return Triggered(On(EventKind.ATTACK, leaders, player=YOU, once_per=Per.PLAYER), effect)


@written("Ancient Adamantoise", "c4cd8b857bba")
def ancient_adamantoise() -> Ability:
    return own(Ruling(RuleKey.KEEPS_DAMAGE))


@written("Abundance", "6c42be5ffbb8")
def abundance() -> Ability:
    effect = said(
        "instructions",
        "Choose land or nonland and reveal cards from the top of your library until you reveal"
        " a card of the chosen kind. Put that card into your hand and put all other cards"
        " revealed this way on the bottom of your library in any order.",
    )
    draw = On(EventKind.DRAW, player=YOU)
    return Static(YOU, (Instead(draw, Triggered(draw, effect), optional=True),))


@written("Ashiok, Nightmare Muse", "d9024db3153e")
def ashiok_nightmare_muse() -> Ability:
    cards = All(all_of(IsA(Sort.CARD), Non(Status(State.FACE_DOWN)), OwnedBy(OPPONENTS)), EXILE)
    return loyalty(said("loyalty cost", "−7"), Repeat(Num(3), Attempt(CastNow(cards, FREE_CAST))))


@written("Angel of Serenity", "e7708b246648")
def angel_of_serenity() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(THIS_ENTERS, Attempt(Put(Target(0, creatures, ZERO, Num(3)), EXILE)))


@written("Anya, Merciless Angel", "7496e0f029a2")
def anya_merciless_angel() -> Ability:
    low = CountOf(
        PlayersWho(
            OPPONENTS, Compare(times(Num(2), LifeOf(ACTOR)), Comparison.LESS_THAN, StartingLife())
        )
    )
    return own(Pump(times(Num(3), low), times(Num(3), low)))


@written("Anya, Merciless Angel", "5882d579c86c")
def anya_merciless_angel_2() -> Ability:
    low = PlayersWho(
        OPPONENTS, Compare(times(Num(2), LifeOf(ACTOR)), Comparison.LESS_THAN, StartingLife())
    )
    return Static(THIS, said("mod", "has indestructible"), Exists(low))


@written("Aetheric Amplifier", "aa58e2b8ba73")
def aetheric_amplifier() -> Ability:
    modes = (
        said("instructions", "Double the number of each kind of counter on target permanent."),
        CopyCounters(YOU, None),
    )
    return Activated(said("cost", "{4}, {T}"), Modal(modes), activation=AS_A_SORCERY)


@written("Avalanche of Sector 7", "931614335d70")
def avalanche_of_sector_() -> Ability:
    activating = On(EventKind.ACTIVATE, All(HasType(ARTIFACT)), player=OPPONENTS)
    return Triggered(
        While(activating, Is(SUBJECT, ControlledBy(PLAYER))), DealDamage(THIS, PLAYER, ONE)
    )


@written("Arcane Bombardment", "fac4ff8dea4b")
def arcane_bombardment() -> Ability:
    exile = said("instructions", "Exile an instant or sorcery card at random from your graveyard.")
    casting = Attempt(CastNow(ExiledWith(), FREE_CAST, several=True, copies=True))
    return Triggered(
        said("trigger", "whenever you cast your first instant or sorcery spell each turn"),
        sequence(exile, casting),
    )


@written("Adamaro, First to Desire", "397927ce1497")
def adamaro_first_to_desire() -> Ability:
    most = HighestOf(OPPONENTS, CountOf(cards_in(HAND)))
    return Static(THIS, (SetStats(most, most, defines=True),), zone=ANYWHERE)


@written("Akron Legionnaire", "d5a31678e674")
def akron_legionnaire() -> Ability:
    others = all_of(
        HasType(CREATURE), YOURS, Non(HasType(ARTIFACT)), Non(Named("Akron Legionnaire"))
    )
    return Static(All(others), (Ruling(RuleKey.CANT_ATTACK),))


@written("All Suns' Dawn", "c3979f3a3990")
def all_suns_dawn() -> Ability:
    cards = [
        Target(slot, cards_in(GRAVEYARD, YOU, HasColor(bit)), ZERO)
        for slot, bit in enumerate(COLOR_NAMES)
    ]
    return Spell(sequence(Put(Union(tuple(cards)), HAND), Put(THIS, EXILE)))


@written("Alluring Suitor // Deadly Dancer", "127ae913f228")
def alluring_suitor() -> Ability:
    two = Compare(CountOf(ATTACKERS), Comparison.EXACTLY, Num(2))
    return Triggered(While(said("trigger", "whenever you attack"), two), Transform(THIS))


@written("Arashin War Beast", "ab7c3f7f9186")
def arashin_war_beast() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "blocking creatures"),
        THIS,
        manner=Manner.COMBAT,
        once_per=Per.ALL,
    )
    return Triggered(hit, said("instructions", "Manifest the top card of your library."))


@written("Arcbound Tracker", "b571f012fcb4")
def arcbound_tracker() -> Ability:
    cast = On(EventKind.CAST, player=YOU)
    return Triggered(While(cast, at_least(Tally(cast), Num(2))), GROW)


@written("Ashiok, Nightmare Weaver", "1ec9ed464e76")
def ashiok_nightmare_weaver() -> Ability:
    return loyalty(said("loyalty cost", "−10"), Put(cards_in(HAND | GRAVEYARD, OPPONENTS), EXILE))


@written("Athreos, Shroud-Veiled", "a3cb7e67a6a7")
def athreos_shroud_veiled() -> Ability:
    leaves = Moves(
        said("object", "creatures with a coin counter on them"), BATTLEFIELD, GRAVEYARD | EXILE
    )
    return Triggered(leaves, Put(SUBJECT, BATTLEFIELD))


@written("Aurelia's Vindicator", "a02ee2bb9f5f")
def aurelias_vindicator() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(
        said("trigger", "when ~ is turned face up"), Put(Target(0, creatures, ZERO, X()), EXILE)
    )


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


@written("Axebane Ferox", "7fead0b443f6")
def axebane_ferox() -> Ability:
    warded = ward(collect_evidence(4))
    assert warded is not None
    return keyword("ward", *warded.parts, detail="— collect evidence 4")
