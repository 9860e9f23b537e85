"""Entries for cards under W, before Wh."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.scry import Scry
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.copying import EnterAsCopy
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn, OneOfMods
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, RemoveTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered, CountAs
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.matched_costs import UseMatched
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PayInstead
from apnap.engine.mechanics.spells.unusual_costs import GiveLife
from apnap.engine.model.abilities import Activated, Costs, Keyword, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    LIBRARY,
    SORCERY,
    STACK,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, Recalled, Tally
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.conditions import Both, Compare, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import LateAggressors
from apnap.engine.phrases.event_patterns import Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, Other, OwnedBy, Provided, all_of
from apnap.engine.phrases.narrowed_events import EachUnit, While
from apnap.engine.phrases.piles import PILE, REST
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, IdentityColors, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Targeted
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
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
from apnap.engine.phrases.stack import AimsAt
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.abilities.upkeep import upkeep_of
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, HASTE, THIS_ENTERS
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.combat_parts import as_part_of_it, creatures_that, damage_to
from apnap.oracle.written.entries import written
from apnap.oracle.written.exile_parts import opponent_picks
from apnap.oracle.written.library_parts import (
    THAT_CARD,
    THE_CHOSEN,
    THE_ENTERED,
    THE_FOUND,
    in_pile,
    may_cast_free,
    no_more_than,
    to_bottom,
)


@written("Wakandan Royal Guard", "11d2bdbf91a2")
def wakandan_royal_guard() -> Ability:
    hero = Is(Targeted(0), all_of(HasSubtype("Hero"), Non(Among(THIS))))
    return Triggered(
        THIS_ENTERS,
        AddCounters(said("target", "target creature"), PLUS_ONE, Depending(hero, Num(2), ONE)),
    )


@written("Wake to Slaughter", "439009ebc3cc")
def wake_to_slaughter() -> Ability:
    cards = Choose(said("object", "up to two target creature cards in your graveyard"))
    rise = Put(Those(Within(Targeted(0), GRAVEYARD), Non(Among(THAT_CARD))), BATTLEFIELD)
    later = Delay(Triggered(AT_END, Put(THE_ENTERED, EXILE)))
    return Spell(
        sequence(
            cards,
            opponent_picks(Targeted(0)),
            Put(THAT_CARD, HAND),
            rise,
            Apply(THE_ENTERED, (HASTE,)),
            later,
        )
    )


@written("Walking Sponge", "d50ac172de17")
def walking_sponge() -> Ability:
    losses = [LoseAbilities((name,)) for name in ("flying", "first strike", "trample")]
    return Activated(
        said("cost", "{T}"),
        Apply(said("object", "target creature"), (OneOfMods(tuple(losses)),), THIS_TURN),
    )


@written("Wall of Caltrops", "ef761254c4d5")
def wall_of_caltrops() -> Ability:
    with_it, wall = InCombatWith(CombatRelation.BLOCKING, SOURCE), HasSubtype("Wall")
    walls = Both(
        (
            Exists(creatures_that(with_it, wall, Other())),
            Not(Exists(creatures_that(with_it, Non(wall)))),
        )
    )
    return Triggered(
        said("event", "~ blocks a creature"),
        said("clause", "~ gains banding until end of turn"),
        walls,
    )


@written("Wall of Dust", "617a74172c6e")
def wall_of_dust() -> Ability:
    blocked = said("pronoun", "that creature")
    ban = DuringNextTurn(ControllerOf(blocked), blocked, (Ruling(RuleKey.CANT_ATTACK),))
    return Triggered(said("trigger", "whenever ~ blocks a creature"), ban)


@written("Wall of Shards", "98d75f7963c4")
def wall_of_shards() -> Ability:
    gift, age = Pay(Costs(parts=(GiveLife(1),))), CountersOn("age", THIS)
    return upkeep_of(sequence(gift, Repeat(minus(age, ONE), gift)), "An opponent gains 1 life")


@written("Wall of Stolen Identity", "6e1dcd139647")
def wall_of_stolen_identity() -> Ability:
    copied = Recall(Verb.COPIED, "the copied creature")
    held_down = Apply(
        copied,
        (Ruling(RuleKey.DOESNT_UNTAP),),
        said("duration", "for as long as you control this creature"),
    )
    theft = Reflexive(Triggered(WhenDone(), sequence(Tap(copied), held_down)))
    wall = (AddTypes(subtypes=("Wall",)), Grant((Keyword("defender"),)))
    return own(EnterAsCopy(CREATURES, wall, theft))


@written("Wandering Archaic // Explore the Vastlands", "804b0766de7a")
def wandering_archaic() -> Ability:
    picks = Union(
        tuple(
            [
                no_more_than(1, Those(in_pile(words), OwnedBy(ACTOR)))
                for words in ("land card", "instant or sorcery card")
            ]
        )
    )
    look = sequence(
        Look(EVERYONE, TopCards(ACTOR, Num(5))), As(EVERYONE, Look(ACTOR, picks, reveal=True))
    )
    return Spell(sequence(look, Put(THE_CHOSEN, HAND), to_bottom(PILE), GainLife(EVERYONE, Num(3))))


@written("Wanderwine Farewell", "1f4949150112")
def wanderwine_farewell() -> Ability:
    bounce = said("clause", "return one or two target nonland permanents to their owners' hands")
    token = said("clause", "create a 1/1 white and blue Merfolk creature token")
    school = changed(token, amount=CountOf(Recall(Verb.PUT_IN_HAND)))
    return Spell(sequence(bounce, If(Exists(held("Merfolk", YOU)), school)))


@written("Wand of Wonder", "73da4816ba26")
def wand_of_wonder() -> Ability:
    rolled = Recalled(Verb.ROLLED)
    count = Depending(
        at_least(rolled, Num(20)), Num(3), Depending(at_least(rolled, Num(10)), Num(2), ONE)
    )
    dig = DigUntil(OPPONENTS, HasType(INSTANT | SORCERY), exile=True)
    back = Put(Those(REST, OwnedBy(ACTOR)), LIBRARY, order=Arrangement.SHUFFLED, who=OPPONENTS)
    cast = Repeat(count, may_cast_free(THE_FOUND, HasType(INSTANT | SORCERY)))
    return Activated(said("cost", "{4}, {T}"), sequence(RollDice(YOU, 20), dig, back, cast))


@written("Wan Shi Tong, All-Knowing", "27d739ce466f")
def wan_shi_tong_all_knowing() -> Ability:
    shelved = Moves(All(IsA(Sort.CARD), ANYWHERE), ANYWHERE & ~LIBRARY, LIBRARY, batch=True)
    text = (
        "create two 1/1 colorless Spirit creature tokens with “This token can't block or be"
        " blocked by non-Spirit creatures.”"
    )
    return Triggered(shelved, said("clause", text))


@written("Ward of Bones", "ea36ca41bff5")
def ward_of_bones() -> Ability:
    kinds = [HasType(kind) for kind in (CREATURE, ARTIFACT, ENCHANTMENT)]
    bans = []
    for kind in kinds:
        theirs, yours = [
            CountOf(All(all_of(kind, ControlledBy(who)))) for who in (Recall(Memory.RULED), YOU)
        ]
        bans.append(
            Ruling(
                RuleKey.CANT_CAST, All(kind, STACK), Compare(theirs, Comparison.GREATER_THAN, yours)
            )
        )
    return Finished(Static(OPPONENTS, tuple(bans)))


@written("Warp World", "369263edf346")
def warp_world() -> Ability:
    away = Put(All(OwnedBy(ACTOR)), LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    count = CountOf(Those(Recall(Verb.PUT), OwnedBy(ACTOR)))
    show = Look(EVERYONE, TopCards(ACTOR, count), reveal=True)
    waves = [
        Put(Those(PILE, HasType(types)), BATTLEFIELD, owner_controls=True)
        for types in (ARTIFACT | CREATURE | LAND, ENCHANTMENT)
    ]
    return Spell(sequence(away, show, *waves, to_bottom(PILE, None)))


@written("War Room", "f9525be26fd9")
def war_room() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), ANYWHERE)
    cost = said("cost", "{3}, {T}").plus(paying(PayLife(IdentityColors(commanders))))
    return Activated(cost, Draw(YOU, ONE)).instructed(condition=Exists(commanders))  # 903.4f


@written("Watcher of Hours", "756ad515e3ff")
def watcher_of_hours() -> Ability:
    removed = EachUnit(On(EventKind.REMOVE_COUNTERS, THIS, player=YOU, counter="time"))
    return Triggered(removed, Scry(YOU, ONE, surveil=True), zone=EXILE)


@written("Wayta, Trainer Prodigy", "472d996473c4")
def wayta_trainer_prodigy() -> Ability:
    fight: Activated = said(
        "activated", "{2}{G}, {T}: Target creature you control fights another target creature."
    )
    both_yours = AimsAt(said("group", "creatures you control"), 2)
    return changed(
        fight, modifiers=(OwnCost(ChangeCost(ManaCost(2), condition=both_yours, aimed=True)),)
    )


@written("Weathered Sentinels", "55e3b9112124")
def weathered_sentinels() -> Ability:
    anyone = Ruling(RuleKey.CAN_ATTACK_DESPITE_DEFENDER, LateAggressors())
    return own(anyone)


@written("Wedding Ring", "3886128a7148")
def wedding_ring() -> Ability:
    wed = PlayersWho(OPPONENTS, said("standing", "controls an artifact named Wedding Ring"))
    return Triggered(While(On(EventKind.DRAW, player=wed), TurnOf(PLAYER)), Draw(YOU, ONE))


@written("Wedding Ring", "d9bddc0c5e71")
def wedding_ring_2() -> Ability:
    wed = PlayersWho(OPPONENTS, said("standing", "controls an artifact named Wedding Ring"))
    gain = While(On(EventKind.GAIN_LIFE, player=wed), TurnOf(PLAYER))
    return Triggered(gain, GainLife(YOU, Recalled(Memory.AMOUNT)))


@written("Weeping Angel", "1c6b7ab7ffd6")
def weeping_angel() -> Ability:
    banish = as_part_of_it(Put(SUBJECT, LIBRARY, order=Arrangement.SHUFFLED))
    return own(Prevent(damage_to(CREATURES, THIS, combat=True), also=banish))


@written("Weftwalking", "72bd7ed160b7")
def weftwalking() -> Ability:
    first = Provided(Not(at_least(Tally(On(EventKind.CAST, player=ActivePlayer())))))
    return Static(
        EVERYONE,
        (PayInstead(all_of(IsA(Sort.SPELL), first, ControlledBy(ActivePlayer())), FREE_CAST),),
    )


@written("Weight of Conscience", "5995ba61e1cc")
def weight_of_conscience() -> Ability:
    tap = UseMatched(Spending.TAP, held("untapped creature", YOU), 2, Aspect.CREATURE_TYPE)
    return Activated(paying(tap), Put(Attached(), EXILE))


@written("Welcome the Dead", "8fe04e99fa71")
def welcome_the_dead() -> Ability:
    buried = Tally(Moves(All(IsA(Sort.CARD), GRAVEYARD), HAND | LIBRARY, GRAVEYARD, owner=YOU))
    zombie = said("clause", "create a tapped 2/2 black Zombie Druid creature token")
    study = said("instructions", "Draw two cards, then discard a card and you lose 2 life.")
    return Spell(sequence(study, changed(zombie, amount=buried)))


@written("Well-Laid Plans", "c763d25e62ed")
def well_laid_plans() -> Ability:
    kin = Is(SUBJECT, all_of(Shares(Aspect.COLOR, SOURCE), Non(Among(SOURCE))))
    return Static(YOU, (Prevent(While(damage_to(CREATURES, CREATURES), kin)),))


@written("Well of Lost Dreams", "9b3167eedd8a")
def well_of_lost_dreams() -> Ability:
    payment = PayChosenAmount(YOU, Currency.MANA, most=Recalled(Memory.AMOUNT))
    return Triggered(
        said("event", "you gain life"), Attempt(payment, then=Draw(YOU, Recalled(Verb.PAID)))
    )


@written("Werewolf Pack Leader", "fc61cc5b993a")
def werewolf_pack_leader() -> Ability:
    mods = (
        *said("mods", "has base power and toughness 5/3 and gains trample"),
        RemoveTypes(creature_type="Human"),
    )
    return Activated(said("cost", "{3}{G}"), Apply(THIS, mods, THIS_TURN))


@written("Wernog, Rider's Chaplain", "b5f8a3665db5")
def wernog_riders_chaplain() -> Ability:
    investigate = said("act", "investigate")
    offer = Attempt(
        investigate, OPPONENTS, then=CountAs("to investigate"), otherwise=LoseLife(ACTOR, ONE)
    )
    yours = changed(investigate, who=YOU, amount=Plus(ONE, CountOf(Answered("to investigate"))))
    return Triggered(
        said("trigger", "when ~ enters or leaves the battlefield"), sequence(offer, yours)
    )
