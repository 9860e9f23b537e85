"""Entries for cards under M, from Mo on."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import SetColors
from apnap.engine.mechanics.game.day_and_night import TimeIs
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChoosePlayer, ChosenPlayer
from apnap.engine.mechanics.instructions.coins import HEADS, TAILS, FlipCoins, FlipForEach, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.spending import SpendAs, SpendOnlyFrom
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeWithLibrary
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.mechanics.spells.retargeting import ChangeSoleTarget
from apnap.engine.model.abilities import Activated, CastWay, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Designation
from apnap.engine.model.terms import (
    ARTIFACT,
    BASIC,
    BEGIN_COMBAT,
    COMMAND,
    CREATURE,
    ENCHANTMENT,
    END,
    GRAVEYARD,
    HAND,
    LAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, X, times
from apnap.engine.phrases.characteristics import Aspect, Variety
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy, ManaSpent, cast_with
from apnap.engine.phrases.narrowed_events import AmountAtLeast, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import CommanderCasts, ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasKeyword, HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
    Within,
)
from apnap.engine.phrases.stack import ThisAbility
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    OTHER_CREATURES,
    THIS_ENTERS,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.every_zone import ALL_IN_EVERY_ZONE, everywhere
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THEN_SHUFFLE,
    exile_from_top,
    in_pile,
    kind_of,
    may_cast_free,
    search_into,
    to_bottom,
)


@written("Mob Mentality", "82e8a4846652")
def mob_mentality() -> Ability:
    idle = Exists(said("object", "nonattacking non-Wall creatures you control"))
    attack = While(
        On(EventKind.ATTACK, said("object", "non-Wall creatures you control"), once_per=Per.ALL),
        Not(idle),
    )
    return Triggered(
        attack,
        pump(
            Attached("enchanted creature"),
            said("amount", "the number of attacking creatures"),
            ZERO,
        ),
    )


@written("Mob Verdict", "0a47551591b5")
def mob_verdict() -> Ability:
    damage = times(Num(2), VotesFor(ControllerOf(RECIPIENT)))
    verdict = DealDamage(THIS, Union((OPPONENTS, held("creature", OPPONENTS))), damage)
    return Spell(
        sequence(Vote((), OtherPlayers(ACTOR), secret=True), verdict, Draw(YOU, VotesFor(YOU)))
    )


@written("Modify Memory", "e4a1267a7c2b")
def modify_memory() -> Ability:
    swap = said(
        "clause", "exchange control of two target creatures controlled by different players"
    )
    return Spell(sequence(swap, If(Not(Is(Targeted(0), ControlledBy(YOU))), Draw(YOU, Num(3)))))


@written("Mogg Assassin", "6f2e62a9e3f0")
def mogg_assassin() -> Ability:
    first = Target(0, held("creature", OPPONENTS))
    second = Target(1, said("group", "creatures"), chooser=ControllerOf(Targeted(0)))
    outcome = If(Flipped(won=True), Destroy(Targeted(0)), Destroy(Targeted(1)))
    effect = sequence(Choose(first), Choose(second), FlipCoins(YOU), outcome)
    return Finished(Activated(said("cost", "{T}"), effect))


@written("Mogg Infestation", "4f9910654229")
def mogg_infestation() -> Ability:
    dead = CountOf(Those(Recall(Verb.DESTROYED), Did(dies(Tested()))))
    goblins = changed(
        said("tokens", "a 1/1 red Goblin creature token"),
        who=Targeted(0),
        amount=times(Num(2), dead),
    )
    return Spell(
        sequence(said("instructions", "Destroy all creatures target player controls."), goblins)
    )


@written("Molten Exhale", "35159a2d1ace")
def molten_exhale() -> tuple[Ability, ...]:
    way = CastWay(WayToCast.FLASH, NOWHERE, extra=said("cost act", "behold a Dragon"), flash=True)
    return way, said("spell", "~ deals 4 damage to target creature or planeswalker.")


@written("Monastery Raid", "864847da7356")
def monastery_raid() -> Ability:
    count = Depending(cast_with(WayToCast.FREERUNNING), X(), Num(2))
    return Finished(
        Spell(
            sequence(
                exile_from_top(count),
                Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True)),
            )
        )
    )


@written("Monoxa, Midway Manager", "dbcaa0c59f9a")
def monoxa_midway_manager() -> Ability:
    roll = Recalled(Memory.AMOUNT)
    gifts = [
        If(at_least(roll, Num(n)), Apply(THIS, (Grant((Keyword(name),)),), THIS_TURN))
        for n, name in ((4, "menace"), (5, "lifelink"))
    ]
    return Triggered(
        AmountAtLeast(On(EventKind.ROLL, player=YOU), 3),
        sequence(Apply(THIS, said("mods", "gains first strike"), THIS_TURN), *gifts),
    )


@written("Monstrous War-Leech", "8a0e11ca8962")
def monstrous_war_leech() -> Ability:
    return Static(THIS, (AsEnters(THIS, If(cast_with(ExtraCost.KICKER), Mill(YOU, Num(4)))),))


@written("Monument to Perfection", "cf68bd4350d5")
def monument_to_perfection() -> Ability:
    kinds = AnyOf((HasSupertype(BASIC), HasSubtype("Sphere"), HasSubtype("Locus")))
    return Activated(
        said("cost", "{3}, {T}"),
        search_into(all_of(kind_of("land card"), kinds), HAND, reveal=True),
    )


@written("Monument to Perfection", "0760bf0c3c89")
def monument_to_perfection_2() -> Ability:
    lands = all_of(
        HasType(LAND),
        AnyOf((HasSupertype(BASIC), HasSubtype("Sphere"), HasSubtype("Locus"))),
        YOURS,
    )
    words = (
        "this artifact becomes a 9/9 Phyrexian Construct artifact creature, loses all"
        " abilities, and gains indestructible and toxic 9."
    )
    ability = Activated(said("cost", "{3}"), said("instructions", words))
    return ability.instructed(condition=at_least(Variety(Aspect.NAME, All(lands)), Num(9)))


@written("Moonhold", "5507d1f772c8")
def moonhold() -> Ability:
    def barred(color: str, ban: str) -> Effect:
        paid = said("condition", f"{color} was spent to cast this spell")
        return If(paid, Apply(Targeted(0), said("player mod", ban), THIS_TURN))

    bans = barred("{R}", "can't play lands"), barred("{W}", "can't cast creature spells")
    return Spell(sequence(Choose(Target(0, EVERYONE)), *bans))


@written("Moonrager's Slash", "0b7456e05244")
def moonragers_slash() -> tuple[Ability, ...]:
    return OwnCost(ChangeCost(ManaCost(2), condition=TimeIs(Designation.NIGHT))), Spell(
        said("instructions", "~ deals 3 damage to any target.")
    )


@written("Morality Shift", "348d16e41faf")
def morality_shift() -> Ability:
    return Spell(sequence(ExchangeWithLibrary(YOU, GRAVEYARD), THEN_SHUFFLE))


@written("Mordenkainen", "e575ac925ec0")
def mordenkainen() -> Ability:
    emblem = said("instructions", 'you get an emblem with "You have no maximum hand size."')
    return loyalty(
        said("loyalty cost", "-10"), sequence(ExchangeWithLibrary(YOU, HAND), THEN_SHUFFLE, emblem)
    )


@written("Mortarion, Daemon Primarch", "cdc9214dc401")
def mortarion_daemon_primarch() -> Ability:
    lost = said("amount", "the amount of life you lost this turn")
    token = said("clause", "create a 2/2 black Astartes Warrior creature token with menace")
    army = changed(token, amount=Recalled(Verb.PAID))
    return Triggered(
        AtStep(END, YOU), Attempt(PayChosenAmount(YOU, Currency.MANA, most=lost), then=army)
    )


@written("Mossbridge Troll", "f4fafc6c0416")
def mossbridge_troll() -> Ability:
    return Activated(
        paying(UseTotal(Spending.TAP, OTHER_CREATURES, Stat.POWER, Num(10))), pump(THIS, Num(20))
    )


@written("Mosswood Dreadknight // Dread Whispers", "e0e1e298231e")
def mosswood_dreadknight() -> Ability:
    adventure = MayPlay(YOU, spells=HasSubtype("Adventure"))
    lasts = said("duration", "until the end of your next turn")
    return Triggered(dies(THIS), Apply(Within(THIS, GRAVEYARD), (adventure,), lasts))


@written("Mount Velus Manticore", "a120fbe2f336")
def mount_velus_manticore() -> Ability:
    types = Variety(Aspect.CARD_TYPE, Recall(Verb.DISCARDED))
    sting = Reflexive(
        Triggered(WhenDone(), DealDamage(THIS, said("mixed target", "any target"), types))
    )
    return Triggered(
        AtStep(BEGIN_COMBAT, YOU), Attempt(said("clause", "discard a card"), then=sting)
    )


@written("Mr. House, President and CEO", "136eb932eea1")
def mr_house_president_and_ceo() -> Ability:
    robot = said("tokens", "a 3/3 colorless Robot artifact creature token")
    both = said(
        "instructions", "Create a 3/3 colorless Robot artifact creature token and a Treasure token."
    )
    return Triggered(
        AmountAtLeast(On(EventKind.ROLL, player=YOU), 4),
        If(at_least(Recalled(Memory.AMOUNT), Num(6)), both, robot),
    )


@written("Mr. House, President and CEO", "c4001510e7c5")
def mr_house_president_and_ceo_2() -> Ability:
    dice = Plus(ONE, ManaSpent(ThisAbility(), source="Treasure"))
    return Activated(said("cost", "{4}, {T}"), RollDice(YOU, 6, dice))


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


@written("Mutalith Vortex Beast", "5959dedc1366")
def mutalith_vortex_beast() -> Ability:
    flips = FlipForEach(YOU, OPPONENTS, called=True)
    return Triggered(
        enters(THIS), sequence(flips, Draw(YOU, CountOf(HEADS)), DealDamage(THIS, TAILS, Num(3)))
    )


@written("Mycosynth Lattice", "25efff507252")
def mycosynth_lattice() -> tuple[Ability, ...]:
    return (*everywhere(ALL_IN_EVERY_ZONE, (SetColors(0),)),)


@written("Mycosynth Lattice", "3b37e0b60c0f")
def mycosynth_lattice_2() -> Ability:
    return Static(EVERYONE, (SpendAs(),))


@written("Myr Superion", "10315927aa3b")
def myr_superion() -> Ability:
    return OwnCost(SpendOnlyFrom(Among(CREATURES)))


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
