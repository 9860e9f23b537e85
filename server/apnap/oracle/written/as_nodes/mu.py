"""Entries for cards under M, from Mu on."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.imposed_copies import EnterAsCopyOf
from apnap.engine.mechanics.continuous.types_and_colors import SetColors, SetTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.coins import HEADS, TAILS, FlipForEach
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import SpendAs, SpendOnlyFrom
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith, ExileUntil
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.activating import HasAbility
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import CommanderCasts, ControllerOf
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, THIS_ENTERS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import ALL_IN_EVERY_ZONE, everywhere
from apnap.oracle.written.building import held, said
from apnap.oracle.written.copying_parts import STILL_EXILED, may_cast_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_CHOSEN,
    THE_EXILED,
    exile_from_top,
    in_pile,
    kind_of,
    may_cast_free,
    to_bottom,
)


@written("Muck Drubb", "45b24787315a")
def muck_drubb() -> Ability:
    return Triggered(
        THIS_ENTERS,
        ChangeSoleTarget(said("target", "target spell that targets only a creature"), THIS),
    )


@written("Multani's Presence", "fa75a97e37f7")
def multanis_presence() -> Ability:
    return Triggered(
        On(EventKind.COUNTER, All(all_of(IsA(Sort.SPELL), CastBy(YOU)), STACK)), Draw(YOU, ONE)
    )


@written("Multiple Choice", "3fcf23e949c9")
def multiple_choice() -> Ability:
    bounce = Put(Some(All(all_of(IS_CREATURE, ControlledBy(ACTOR)))), HAND, who=ChosenPlayer())
    parts = (
        said("effect", "scry 1, then draw a card"),
        Attempt(ChoosePlayer(EVERYONE), then=bounce),
        said("effect", "create a 4/4 blue and red Elemental creature token"),
    )
    cases = [
        Either((Compare(X(), Comparison.EXACTLY, Num(n)), at_least(X(), Num(4)))) for n in (1, 2, 3)
    ]
    return Spell(sequence(*map(If, cases, parts)))


@written("Murasa Sproutling", "f4546a3ca76a")
def murasa_sproutling() -> Ability:
    kicker = all_of(IsA(Sort.CARD), any_of(HasKeyword("kicker"), HasKeyword("multikicker")))
    back = Put(Target(0, cards_in(GRAVEYARD, YOU, kicker)), HAND)
    return Triggered(enters(THIS), back, said("condition", "~ was kicked"))


@written("Murderous Spoils", "e71209f2ca06")
def murderous_spoils() -> Ability:
    gear = Choose(All(all_of(HasSubtype("Equipment"), AttachedTo(Targeted(0)))))
    kill = said("instructions", "Destroy target nonblack creature. It can't be regenerated.")
    return Spell(
        sequence(gear, kill, Apply(Recall(Memory.SET_ASIDE, "those chosen"), (SetController(YOU),)))
    )


@written("Muse Vortex", "8b458d004aca")
def muse_vortex() -> Ability:
    cast = may_cast_free(PILE, kind_of("instant or sorcery spell with mana value X or less"))
    return Spell(
        sequence(
            exile_from_top(X()),
            cast,
            Put(in_pile("instant or sorcery card"), HAND),
            to_bottom(PILE),
        )
    )


@written("Musician", "21ab225cd1df")
def musician() -> Ability:
    toll = Attempt(Pay(said("cost", "{1}"), CountersOn("music", THIS)), otherwise=Destroy(THIS))
    upkeep = Triggered(AtStep(UPKEEP, YOU), toll)
    gift = If(Not(Is(Targeted(0), HasAbility(upkeep))), Apply(Targeted(0), (Grant((upkeep,)),)))
    return Activated(
        said("cost", "{T}"), sequence(AddCounters(said("target", "target creature"), "music"), gift)
    )


@written("Mutalith Vortex Beast", "5959dedc1366")
def mutalith_vortex_beast() -> Ability:
    flips = FlipForEach(YOU, OPPONENTS, called=True)
    return Triggered(
        enters(THIS), sequence(flips, Draw(YOU, CountOf(HEADS)), DealDamage(THIS, TAILS, Num(3)))
    )


@written("Mutated Cultist", "e7a526282b33")
def mutated_cultist() -> Ability:
    holder = Target(0, Union((held("permanent", EVERYONE), OPPONENTS)), ZERO)
    less = said(
        "clause",
        "the next spell you cast this turn costs {1} less to cast for each counter"
        " removed this way",
    )
    cast = said("trigger", "when you cast this spell")
    return Triggered(cast, sequence(TakeCounters(holder, "", None), less))


@written("Mycosynth Lattice", "25efff507252")
def mycosynth_lattice() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (SetColors(0),)),)


@written("Mycosynth Lattice", "3b37e0b60c0f")
def mycosynth_lattice_2() -> Ability:
    return Static(EVERYONE, (SpendAs(),))


@written(
    "Myrkul, Lord of Bones", "e7548ac852f6", overrides="it would copy the creature, not the card"
)
def myrkul_lord_of_bones() -> Ability:
    copy = CreateCopy(YOU, STILL_EXILED, (SetTypes(ENCHANTMENT),))
    exile = Attempt(Put(Within(SUBJECT, GRAVEYARD), EXILE), then=copy)
    return Triggered(said("event", "another nontoken creature you control dies"), exile)


@written("Myr Superion", "10315927aa3b")
def myr_superion() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(CREATURES)))


@written("Mysterio, Master of Illusion", "0cdadbe649e0")
def mysterio_master_of_illusion() -> Ability:
    make = said(
        "clause",
        "create a 3/3 blue Illusion Villain creature token for each nontoken Villain you control",
    )
    later = Delay(Triggered(Moves(THIS, BATTLEFIELD), Put(Recall(Verb.CREATED), EXILE)))
    return Triggered(THIS_ENTERS, sequence(make, later))


@written("Mysterious Limousine", "dc635e2a868d")
def mysterious_limousine() -> Ability:
    exile = ExileUntil(said("object", "up to one other target creature"))
    new = Within(THE_EXILED, EXILE)
    back = Put(Those(ExiledWith(), Non(Among(new))), BATTLEFIELD, owner_controls=True)
    return Triggered(said("event", "~ enters or attacks"), sequence(exile, If(Exists(new), back)))


@written("Mysterious Stranger", "1d06476e678d")
def mysterious_stranger() -> Ability:
    cards = Target(
        0,
        All(all_of(kind_of("instant or sorcery card"), OnePerPlayer(required=True)), GRAVEYARD),
        ZERO,
        None,
    )
    lucky = sequence(Choose(Some(STILL_EXILED, at_random=True)), may_cast_copies(THE_CHOSEN))
    return Triggered(
        THIS_ENTERS, sequence(Put(cards, EXILE), If(at_least(CountOf(STILL_EXILED), Num(2)), lucky))
    )


@written("Mystic Reflection", "2e151859a024")
def mystic_reflection() -> Ability:
    next_ones = EnterAsCopyOf(
        said("group", "each creature or planeswalker"),
        Targeted(0, "the chosen creature"),
        once=True,
    )
    return Spell(
        sequence(
            Choose(said("target", "target nonlegendary creature")),
            Apply(YOU, (next_ones,), THIS_TURN),
        )
    )


@written("Mythos of Snapdax", "f41ca0b26ad6")
def mythos_of_snapdax() -> Ability:
    each, kept = Recall(Memory.EACH), Recall(Memory.SET_ASIDE)
    picks = sequence(
        *[
            Choose(Some(All(all_of(HasType(bit), Non(HasType(LAND)), ControlledBy(each)))))
            for bit in (ARTIFACT, CREATURE, ENCHANTMENT, PLANESWALKER)
        ]
    )
    choosing = ForEach(
        each.name,
        EVERYONE,
        If(
            said("condition", "{B}{R} was spent to cast this spell"),
            As(ControllerOf(THIS), picks),
            picks,
        ),
    )
    return Spell(
        sequence(choosing, Sacrifice(EVERYONE, All(all_of(Non(HasType(LAND)), Non(Among(kept))))))
    )


@written("Myth Unbound", "3c17c3b74c58")
def myth_unbound() -> Ability:
    yours = all_of(IsA(Sort.COMMANDER), OwnedBy(YOU))
    return Static(EVERYONE, (ChangeCost(ManaCost(1), CommanderCasts(RECIPIENT), spells=yours),))


@written("Myth Unbound", "4d32b9c92ad9")
def myth_unbound_2() -> Ability:
    return Triggered(
        Moves(All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND), to=COMMAND), Draw(YOU, ONE)
    )
