"""Entries for cards under A, from An to before Ar."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.mill import Mill
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.continuous.abilities import LoseAbilities
from apnap.engine.mechanics.continuous.copying import BecomeCopy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import Pump, SetStats
from apnap.engine.mechanics.game.ending import LoseGame, WinGame
from apnap.engine.mechanics.game.variants import OnlyIn, Variant
from apnap.engine.mechanics.instructions.choices import ChoiceMade, HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.paradigm import CountNamed, TimesNamed
from apnap.engine.mechanics.one_shot.arrivals import ExiledFaceDown
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.spells.cost_limits import CostBan
from apnap.engine.mechanics.spells.matched_costs import ChooseSharedType
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import GENERIC
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANY_TYPE,
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    STACK,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    LifeOf,
    Num,
    Plus,
    Recalled,
    Tally,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per
from apnap.engine.phrases.filters import AnyOf, Other, OwnedBy, Provided, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.players import (
    ControllerOf,
    OtherPlayers,
    OwnerOf,
    PlayersWho,
    StartingLife,
)
from apnap.engine.phrases.qualities import HasSubtype, HasType, Named
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.stack import OwnTargets
from apnap.engine.phrases.stats import Comparison
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.abilities.additional_costs import ON_CAST
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, HASTE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import another_of_each_kind, held, players_to_whom, said
from apnap.oracle.written.combat_parts import RULED
from apnap.oracle.written.copying_parts import STILL_EXILED, UNTIL_FACE_DOWN
from apnap.oracle.written.entries import written
from apnap.oracle.written.expansions import HOMELANDS
from apnap.oracle.written.library_parts import THE_ENTERED, exile_from_top, in_pile, kind_of


@written("Ancient Adamantoise", "c4cd8b857bba")
def ancient_adamantoise() -> Ability:
    return own(Ruling(RuleKey.KEEPS_DAMAGE))


@written("Angelic Arbiter", "300aa5f17f1d")
def angelic_arbiter() -> Ability:
    casters = players_to_whom(OPPONENTS, On(EventKind.CAST, player=ACTOR))
    return Static(
        CREATURES, (Ruling(RuleKey.CANT_ATTACK, condition=IsOneOf(ControllerOf(RULED), casters)),)
    )


@written("Angelic Arbiter", "abf3575490fe")
def angelic_arbiter_2() -> Ability:
    attackers = players_to_whom(OPPONENTS, On(EventKind.ATTACK, player=ACTOR))
    return Static(attackers, said("player mod", "can't cast spells"))


@written("Angel of Destiny", "1f1adef248bb")
def angel_of_destiny() -> Ability:
    attacked = players_to_whom(EVERYONE, On(EventKind.ATTACK, THIS, ACTOR))
    ahead = said("condition", "you have at least 15 life more than your starting life total")
    return Triggered(AtStep(END, YOU), LoseGame(attacked), ahead)


@written("Angel of Jubilation", "895f3780d3c0")
def angel_of_jubilation() -> Ability:
    return Static(EVERYONE, (CostBan(HasType(CREATURE)),))


@written("Angel of Serenity", "e7708b246648")
def angel_of_serenity() -> Ability:
    creatures = Union(
        (said("object", "other creatures"), said("object", "creature cards in graveyards"))
    )
    return Triggered(THIS_ENTERS, Attempt(Put(Target(0, creatures, ZERO, Num(3)), EXILE)))


@written("Angry Mob", "2ea936707aa5")
def angry_mob() -> tuple[Ability, ...]:
    size = Plus(Num(2), CountOf(held("Swamp", OPPONENTS)))
    yours, others = SetStats(size, size), SetStats(Num(2), Num(2))
    return Static(THIS, (yours,), TurnOf(YOU)), Static(THIS, (others,), Not(TurnOf(YOU)))


@written("Animate Dead", "b7f1982fb490")
def animate_dead() -> Ability:
    return reanimating_aura(Within(Attached(), GRAVEYARD), LoseAbilities(("enchant",)))


@written("Animation Module", "3acee366ba66")
def animation_module() -> Ability:
    target = Choose(said("mixed target", "target permanent or player"))
    return Activated(
        said("cost", "{3}, {T}"),
        sequence(target, changed(another_of_each_kind(Targeted(0)), chosen=True)),
    )


@written("Animus of Predation", "2dc9955c84c6")
def animus_of_predation() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Animus of Predation", "7abde311bb30")
def animus_of_predation_2() -> Ability:
    return OnlyIn(Variant.DRAFT)


@written("Anowon, the Ruin Thief", "3dd53f6d36cd")
def anowon_the_ruin_thief() -> Ability:
    rogues = All(all_of(HasSubtype("Rogue"), YOURS))
    hit = On(EventKind.DAMAGE, EVERYONE, source=rogues, manner=Manner.COMBAT, once_per=Per.SUBJECT)
    draw = If(Exists(Those(Recall(Verb.MILLED), kind_of("creature card"))), Draw(YOU, ONE))
    return Triggered(hit, sequence(Mill(SUBJECT, Recalled(Memory.AMOUNT)), draw))


@written("Antagonism", "fee85d34fb95")
def antagonism() -> Ability:
    fought = at_least(Tally(On(EventKind.DAMAGE, OtherPlayers(PLAYER))))
    return Triggered(AtStep(END, EVERYONE), If(Not(fought), DealDamage(THIS, PLAYER, Num(2))))


@written("Anti-Magic Aura", "1658f3ad4f82")
def anti_magic_aura() -> Ability:
    others = All(all_of(HasSubtype("Aura"), Other()), ANYWHERE)
    return Static(
        Attached(),
        (*said("mod", "can't be the target of spells"), Ruling(RuleKey.CANT_BE_ATTACHED, others)),
    )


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


@written("Anzrag's Rampage", "6dc4bce2955d")
def anzrags_rampage() -> Ability:
    fallen = Tally(Moves(All(HasType(ARTIFACT)), BATTLEFIELD, GRAVEYARD))
    back = Delay(Triggered(AT_END, Put(THE_ENTERED, HAND)))
    put = Attempt(
        Put(Some(in_pile("creature card")), BATTLEFIELD),
        then=sequence(Apply(THE_ENTERED, (HASTE,)), back),
    )
    return Spell(
        sequence(
            said("clause", "destroy all artifacts you don't control"), exile_from_top(fallen), put
        )
    )


@written("Aphetto Dredging", "b14cbc9d06f1")
def aphetto_dredging() -> tuple[Ability, ...]:
    some = SuchThat(Is(Tested(), Shares(Aspect.CREATURE_TYPE, Tested())))
    typed = any_of(Provided(Not(ChoiceMade(Chosen.TYPE))), HasChosen(Chosen.TYPE))
    kin = all_of(said("one", "creature card").what(), some, typed, Alike(Aspect.CREATURE_TYPE))
    choice = AdditionalCost((Costs(parts=(ChooseSharedType(OwnTargets()),)),))
    return choice, Spell(Put(Target(0, cards_in(GRAVEYARD, YOU, kin), ZERO, Num(3)), HAND))


@written("Apocalypse Chime", "83ffccf95f9f")
def apocalypse_chime() -> Ability:
    names = AnyOf(tuple([Named(name) for name in HOMELANDS]))
    return Activated(
        said("cost", "{2}, {T}, Sacrifice ~"),
        Destroy(All(all_of(said("object", "nontoken permanents").what, names)), regeneration=False),
    )


@written("Apple of Eden, Isu Relic", "e5e65eb92757")
def apple_of_eden_isu_relic() -> Ability:
    hand = cards_in(HAND, Targeted(0))
    away = sequence(
        Choose(Target(0, OPPONENTS)),
        Look(YOU, hand),
        Put(hand, EXILE, how=(ExiledFaceDown(),)),
        Look(YOU, STILL_EXILED),
    )
    play = MayPlay(how=PERMITTED.provided(any_mana=ANY_TYPE | GENERIC), lands=True, linked=True)
    amends = Triggered(On(EventKind.PERMITTED, source=THIS), Draw(OwnerOf(SUBJECT), ONE))
    back = Delay(Triggered(AtStep(END, EVERYONE), Put(STILL_EXILED, HAND)))
    effect = sequence(
        away, Apply(STILL_EXILED, (play,), THIS_TURN), Delay(amends, THIS_TURN, once=False), back
    )
    return Activated(said("cost", "{T}, Pay 4 life, Sacrifice ~"), effect, activation=AS_A_SORCERY)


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


@written("Aquamorph Entity", "6c0e124d1521")
def aquamorph_entity() -> tuple[Ability, ...]:
    sizes = [(SetStats(Num(power), Num(6 - power)),) for power in (5, 1)]
    entering = OneWay(tuple([EnterDefined(size) for size in sizes]))
    turning = OneWay(
        tuple([Apply(THIS, (BecomeCopy(THIS, size),), UNTIL_FACE_DOWN) for size in sizes])
    )
    return own(AsEnters(THIS, entering)), Triggered(
        On(EventKind.TURN_FACE_UP, THIS), turning, immediate=True
    )
