"""Entries for cards under M, from Mn to before Mu."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import Vote, VotesFor
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.copying import EnterAsCopy, ExceptIfItIs
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.turn_structure import COMBAT_PHASE, ExtraSteps
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exchanging_zones import ExchangeWithLibrary
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.chosen_costs import UseTotal
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Activated, CastWay, Keyword, Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect
from apnap.engine.model.mana_cost import GENERIC
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    BASIC,
    BATTLEFIELD,
    BEGIN_COMBAT,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LEGENDARY,
    NOWHERE,
    SNOW,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, Recalled, Tally, X, times
from apnap.engine.phrases.characteristics import Aspect, Shares, Variety
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, On, Per, dies
from apnap.engine.phrases.filters import AnyOf, ControlledBy, all_of
from apnap.engine.phrases.how_cast import ManaSpent, cast_with
from apnap.engine.phrases.narrowed_events import AmountAtLeast, While
from apnap.engine.phrases.players import ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType
from apnap.engine.phrases.references import RECIPIENT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    AT_END,
    IS_CREATURE,
    OTHER_CREATURES,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import in_that_combat, ruling_for
from apnap.oracle.written.copying_parts import first_tokens_are_copies
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THEN_SHUFFLE,
    exile_from_top,
    kind_of,
    search_into,
)


@written("Mnemonic Betrayal", "356c4b13e5e5")
def mnemonic_betrayal() -> Ability:
    cards = Within(THE_EXILED, EXILE)
    may = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC))
    later = Delay(Triggered(AT_END, Put(cards, GRAVEYARD), Exists(cards)))
    exile = Put(cards_in(GRAVEYARD, OPPONENTS), EXILE)
    return Spell(sequence(exile, Apply(cards, (may,), THIS_TURN), later, Put(THIS, EXILE)))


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


@written("Molten Sentry", "bfb783a5ab57")
def molten_sentry() -> Ability:
    heads = EnterDefined((SetStats(Num(5), Num(2)), *said("mod", "has haste")))
    tails = EnterDefined((SetStats(Num(2), Num(5)), *said("mod", "has defender")))
    flip = sequence(FlipCoins(YOU, called=False), If(Flipped(won=True), heads, tails))
    return own(AsEnters(THIS, flip))


@written("Moment of Silence", "4a63c1eef85d")
def moment_of_silence() -> Ability:
    return Spell(ruling_for(Target(0, EVERYONE), RuleKey.SKIPS_ONE_COMBAT))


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


@written("Moonlit Meditation", "b17440f9e847")
def moonlit_meditation() -> Ability:
    return first_tokens_are_copies(Attached("enchanted permanent"))


@written("Morality Shift", "348d16e41faf")
def morality_shift() -> Ability:
    return Spell(sequence(ExchangeWithLibrary(YOU, GRAVEYARD), THEN_SHUFFLE))


@written("Moratorium Stone", "18b792d548b6")
def moratorium_stone() -> Ability:
    card = said("object", "target nonland card from a graveyard")
    namesakes = All(Shares(Aspect.NAME, Targeted(0)), GRAVEYARD | BATTLEFIELD)
    return Activated(
        said("cost", "{2}{W}{B}, {T}, Sacrifice this artifact"),
        Put(Union((card, namesakes)), EXILE),
    )


@written("Moraug, Fury of Akoum", "61ad7cf105a5")
def moraug_fury_of_akoum() -> Ability:
    return Static(YOUR_CREATURES, (Pump(Tally(On(EventKind.ATTACK, RECIPIENT)), ZERO),))


@written("Moraug, Fury of Akoum", "f9fcad11a16f")
def moraug_fury_of_akoum_2() -> Ability:
    untap = in_that_combat(Tap(YOUR_CREATURES, untap=True), immediate=False)
    landfall = said("trigger", "whenever a land you control enters")
    return Triggered(
        landfall,
        sequence(ExtraSteps(COMBAT_PHASE), untap),
        said("condition", "it's your main phase"),
    )


@written("Mordenkainen", "e575ac925ec0")
def mordenkainen() -> Ability:
    emblem = said("instructions", 'you get an emblem with "You have no maximum hand size."')
    return loyalty(
        said("loyalty cost", "-10"), sequence(ExchangeWithLibrary(YOU, HAND), THEN_SHUFFLE, emblem)
    )


@written("Moritte of the Frost", "f56a20e3c11f")
def moritte_of_the_frost() -> Ability:
    changeling = ExceptIfItIs(IS_CREATURE, (Grant((Keyword("changeling"),)),))
    counters = If(Is(RECIPIENT, IS_CREATURE), EnterWith(PLUS_ONE, Num(2)))
    return own(
        EnterAsCopy(
            held("permanent", YOU), (AddTypes(supertypes=LEGENDARY | SNOW), changeling), counters
        )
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
