"""Entries for cards under T, from Te to before The."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt, OpenOffer
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.particular_costs import ChangeFirstCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Selector, Trigger
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    HAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import CountOf, Num, Tally, X, times
from apnap.engine.phrases.conditions import Is
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs, Soonest
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, OwnedBy, all_of
from apnap.engine.phrases.off_battlefield import OffBattlefield
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import ActivePlayer, ControllerOf
from apnap.engine.phrases.positions import LibraryTop
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.engine.rules.shown_cards import Shown
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.grammar.statics.every_zone import everywhere
from apnap.oracle.written.building import minus, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    kind_of,
    look_at,
    may_take_from_top,
    no_more_than,
    to_bottom,
)


@written("Teferi, Mage of Zhalfir", "a6447ab2a260")
def teferi_mage_of_zhalfir() -> tuple[Ability, ...]:
    cards = all_of(HasType(CREATURE), IsA(Sort.CARD), OwnedBy(YOU))
    offered = Static(EVERYONE, (Ruling(RuleKey.MAY_CAST_WITH_FLASH, All(cards, STACK)),))
    return (*everywhere((OffBattlefield(cards),), said("mod", "have flash")), offered)


@written("Teferi's Realm", "4c096b3ffd3f")
def teferis_realm() -> Ability:
    kinds = ("artifact", "creature", "land", "non-Aura enchantment")
    phasing = [
        If(WasChosen(kind), said("clause", f"all nontoken {kind}s phase out")) for kind in kinds
    ]
    choice = As(ActivePlayer(), ChooseWord(WordSort.MODE, kinds))
    return Triggered(AtStep(UPKEEP, EVERYONE), sequence(choice, *phasing))


@written("Tegwyll's Scouring", "4a3d7d81cb94")
def tegwylls_scouring() -> tuple[Ability, ...]:
    fliers = said("cost act", "tap three untapped creatures you control with flying")
    wrath = said(
        "spell",
        "Destroy all creatures. Create three 1/1 black Faerie Rogue creature tokens with flying.",
    )
    return CastWay(WayToCast.FLASH, NOWHERE, extra=fliers, flash=True), wrath


@written("Temple of the Dragon Queen", "195e9ddd740f")
def temple_of_the_dragon_queen() -> Ability:
    reveal = said("instructions", "Reveal a Dragon card from your hand.")
    tapped = If(said("fact", "you don't control a Dragon"), EnterTapped())
    return own(AsEnters(THIS, Attempt(reveal, otherwise=tapped)))


@written("Temporal Aperture", "76567c4d3690")
def temporal_aperture() -> Ability:
    on_top = AsLongAs(Is(LibraryTop(YOU), Among(PILE)))
    free = (Shown(publicly=True), MayPlay(YOU, FREE_CAST, lands=True))
    reveal = said("instructions", "Shuffle your library, then reveal the top card.")
    return Activated(
        said("cost", "{5}, {T}"), sequence(reveal, Apply(PILE, free, Soonest((THIS_TURN, on_top))))
    )


@written("Temporary Truce", "049a79d1ac29")
def temporary_truce() -> Ability:
    drawn = CountOf(Those(Recall(Verb.DRAWN), OwnedBy(ACTOR)))
    life = GainLife(EVERYONE, times(Num(2), minus(Num(2), drawn)))
    return Spell(sequence(Draw(EVERYONE, Num(2), up_to=True), life))


@written("Tempt with Reflections", "96aecb2dff6b", overrides='"that creature" would be the token')
def tempt_with_reflections() -> Ability:
    copy = CreateCopy(YOU, Targeted(0))
    offer = OpenOffer(CreateCopy(ACTOR, Targeted(0)), OPPONENTS, then=copy)
    return Spell(sequence(Choose(said("target", "target creature you control")), copy, offer))


@written("Tenuous Truce", "33cd5ca35eda")
def tenuous_truce() -> Ability:
    def attacks(who: Selector, whom: Selector) -> Trigger:
        planeswalkers = All(all_of(HasType(PLANESWALKER), ControlledBy(whom)))
        return On(EventKind.ATTACK, None, Union((whom, planeswalkers)), who, once_per=Per.ALL)

    them = said("player", "enchanted opponent")
    return Triggered(EitherEvent((attacks(YOU, them), attacks(them, YOU))), Sacrifice(YOU, THIS))


@written("Terra, Magical Adept // Esper Terra", "80da5ebbc7e7")
def esper_terra() -> Ability:
    copy = said(
        "instructions",
        "Create a token that's a copy of target nonlegendary enchantment you control.",
    )
    token = Recall(Verb.CREATED)
    lore = ForEach(
        Memory.EACH,
        Those(token, HasSubtype("Saga")),
        sequence(ChooseNumber(3), AddCounters(Recall(Memory.EACH), "lore", X())),
    )
    ending = Delay(Triggered(AtStep(END, YOU), Sacrifice(YOU, Within(token, BATTLEFIELD))))
    haste = Apply(token, (Grant((Keyword("haste"),)),))
    return Triggered(WhenDone(), sequence(copy, haste, lore, ending))


@written("Tezzeret, Betrayer of Flesh", "f85544b348c3")
def tezzeret_betrayer_of_flesh() -> Ability:
    return Static(
        YOU, (ChangeFirstCost(ManaCost(2), abilities=AbilityKind(Among(All(HasType(ARTIFACT))))),)
    )


@written("Tezzeret's Gatebreaker", "82b1f5333f25")
def tezzerets_gatebreaker() -> Ability:
    return Triggered(
        THIS_ENTERS, may_take_from_top(5, AnyOf((kind_of("blue card"), kind_of("artifact card"))))
    )


@written("Thalisse, Reverent Medium", "24ebbfcb652a")
def thalisse_reverent_medium() -> Ability:
    made = Tally(Moves(said("object", "tokens"), to=BATTLEFIELD, verb=Verb.CREATED, owner=YOU))
    return Triggered(
        AtStep(END, EVERYONE),
        changed(said("tokens", "a 1/1 white Spirit creature token with flying"), amount=made),
    )


@written("Thassa's Intervention", "fcbb95e81662")
def thassas_intervention() -> Ability:
    look = sequence(look_at(X()), Put(no_more_than(2, PILE), HAND), to_bottom(PILE))
    spell = Target(0, All(IsA(Sort.SPELL), STACK))
    price = Pay(Costs(ManaCost(1)), times(Num(2), X()))
    return Spell(Modal((look, Attempt(price, ControllerOf(spell), otherwise=Counter(Targeted(0))))))
