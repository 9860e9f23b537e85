"""Entries for cards under S, from So to before Sp."""

from __future__ import annotations

from apnap.engine.casting.costs import Spending, UseObjects
from apnap.engine.mechanics.actions.destroy import Regenerate
from apnap.engine.mechanics.actions.reveal import DigUntil
from apnap.engine.mechanics.continuous.abilities import Grant, LoseAbilities
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetTypes
from apnap.engine.mechanics.instructions.chosen_players import ChoosePlayers, ChosenPlayers
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.noting import (
    NotedNumber,
    NotedPlayers,
    NoteNumber,
    NoteTarget,
    TriggeredBy,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.mana.spending import SpendOnAny, SpendOnLevels
from apnap.engine.mechanics.one_shot.blocks import ExchangeBlocks
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.next_spell import NextSpell
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Keyword,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    BLACK,
    BLUE,
    CREATURE,
    ENCHANTMENT,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Gap,
    Half,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    X,
)
from apnap.engine.phrases.arithmetic import Least
from apnap.engine.phrases.caused_events import UntilCast
from apnap.engine.phrases.characteristics import OwnStats
from apnap.engine.phrases.conditions import Compare, Either, Exists, Is, IsOneOf
from apnap.engine.phrases.counters import CantGetCounters, CountersOn, HasCounter
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, UntilNext, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, enters
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import SpentOnX
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import OtherPlayers, OwnerOf
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasType, IsA, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import FromSource
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.zones import GoesTo
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    YOUR_CREATURES,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, ThisWay
from apnap.oracle.written.building import held, minus, said, sole_leader
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    exile_from_top,
    kind_of,
    may_cast_free,
)


@written("Sokenzan Renegade", "f1b784055e3d")
def sokenzan_renegade() -> Ability:
    leader = sole_leader(CountOf(cards_in(HAND)))
    return Triggered(AtStep(UPKEEP, YOU), Apply(THIS, (SetController(leader),)), Exists(leader))


@written("Sokrates, Athenian Teacher", "e4ea0fd386c4")
def sokrates_athenian_teacher() -> Ability:
    half = Half(Recalled(Memory.AMOUNT), up=False)
    talk = Prevent(
        damage_to(EVERYONE, THIS, combat=True),
        also=as_part_of_it(Draw(Union((YOU, SUBJECT)), half)),
    )
    return Activated(
        said("cost", "{T}"), Apply(Target(0, CREATURES), (Grant((own(talk),)),), THIS_TURN)
    )


@written("Soldevi Adnate", "bf2a1b7bafb8")
def soldevi_adnate() -> Ability:
    victim = UseObjects(
        Spending.SACRIFICE,
        All(all_of(HasType(CREATURE), any_of(HasColor(BLACK), HasType(ARTIFACT)))),
    )
    return Activated(
        said("cost", "{T}").plus(paying(victim)),
        AddMana(YOU, ((BLACK,),), amount=StatOf(Stat.MANA_VALUE, Recall(Verb.SACRIFICED))),
    )


@written("Soldevi Sentry", "bae41f759932")
def soldevi_sentry() -> Ability:
    thanks = Triggered(WhenDone(), Attempt(Draw(ACTOR, ONE), Targeted(0)))
    effect = sequence(Choose(Target(0, OPPONENTS)), Regenerate(THIS, thanks))
    return Finished(Activated(said("cost", "{1}"), effect))


@written("Solemnity", "67c962d44bed")
def solemnity() -> Ability:
    return Static(All(HasType(ARTIFACT | CREATURE | ENCHANTMENT | LAND)), (CantGetCounters(),))


@written("Solstice Revelations", "0ba36bf3d276")
def solstice_revelations() -> Ability:
    cheap = all_of(
        IsA(Sort.SPELL),
        HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, CountOf(held("Mountain", YOU))),
    )
    cast = changed(may_cast_free(THE_FOUND, cheap), otherwise=Put(THE_FOUND, HAND))
    return Spell(sequence(DigUntil(YOU, kind_of("nonland card"), exile=True), cast))


@written("Sorcerer Class", "fda8a282ac5d")
def sorcerer_class() -> Ability:
    only = SpendOnAny((SpendOnly(said("priced", "instant or sorcery spell")), SpendOnLevels()))
    return Static(
        YOUR_CREATURES,
        (
            Grant(
                (Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,), (RED,)), riders=(only,))),)
            ),
        ),
    )


@written("Sorceress's Schemes", "350f177ee187")
def sorceresss_schemes() -> Ability:
    buried = cards_in(GRAVEYARD, YOU, HasType(INSTANT | SORCERY))
    card = Target(0, Union((buried, cards_in(EXILE, YOU, HasKeyword("flashback")))))
    return Spell(sequence(Put(card, HAND), AddMana(YOU, ((RED,),))))


@written("Sorin of House Markov // Sorin, Ravenous Neonate", "276205943dd7")
def sorin_of_house_markov() -> Ability:
    theft = said("instructions", "Gain control of target creature.")
    vampire = Apply(Targeted(0), (AddTypes(0, ("Vampire",)),))
    white = all_of(HasColor(WHITE), ControlledBy(YOU), Non(Among(Union((THIS, Targeted(0))))))
    lifelink = If(Exists(All(white)), AddCounters(Targeted(0), "lifelink"))
    return loyalty(said("loyalty cost", "-6"), sequence(theft, vampire, lifelink))


@written("Sorrow's Path", "92ef8f352e36")
def sorrows_path() -> Ability:
    pair = said("object", "two target blocking creatures controlled by the same opponent")
    return Activated(said("cost", "{T}"), ExchangeBlocks(pair))


@written("Soul Burn", "e05c53b9a41a")
def soul_burn() -> Ability:
    victim, dealt = Targeted(0), Recalled(Verb.DAMAGED)
    before = Plus(LifeOf(victim), CountersOn("loyalty", victim))
    limited = Either((IsOneOf(victim, EVERYONE), Is(victim, HasType(PLANESWALKER))))
    toughness = Depending(Is(victim, IS_CREATURE), StatOf(Stat.TOUGHNESS, victim), dealt)
    gain = Least((dealt, SpentOnX(BLACK), Depending(limited, NotedNumber(), dealt), toughness))
    target = Choose(changed(said("recipient", "any target"), slot=0))
    return Finished(
        Spell(
            sequence(target, NoteNumber(before), DealDamage(THIS, victim, X()), GainLife(YOU, gain))
        )
    )


@written("Soul Echo", "d7c4150e2c35")
def soul_echo() -> Ability:
    fade = Instead(
        damage_to(YOU), as_part_of_it(TakeCounters(THIS, "echo", Recalled(Memory.AMOUNT)))
    )
    offer = Attempt(Apply(YOU, (fade,), UntilNext(YOU, UPKEEP)), Target(0, OPPONENTS))
    return Triggered(AtStep(UPKEEP, YOU), If(Is(THIS, HasCounter("echo")), offer, SACRIFICE_SELF))


@written("Soulfire Eruption", "4ba893e3c0b9")
def soulfire_eruption() -> Ability:
    each = Memory.EACH
    victims = Target(0, Union((All(HasType(CREATURE | PLANESWALKER)), EVERYONE)), ZERO, None)
    burn = sequence(exile_from_top(), DealDamage(THIS, Recall(each), StatOf(Stat.MANA_VALUE, PILE)))
    play = Apply(THE_EXILED, (MayPlay(lands=True),), UntilNext(through=True))
    return Spell(sequence(ForEach(each, InChosenOrder(victims), burn), play))


@written("Soulfire Grand Master", "d84fa7267700")
def soulfire_grand_master() -> Ability:
    back = Static(THIS, (GoesTo(HAND, GRAVEYARD, Verb.RESOLVED),), zone=STACK)
    spells = said("priced", "instant or sorcery spell you cast from your hand")
    return Activated(said("cost", "{2}{U/R}{U/R}"), NextSpell(spells, (Grant((back,)),)))


@written("Soulgorger Orgg", "e420873c39cf")
def soulgorger_orgg() -> Ability:
    loss = LoseLife(YOU, minus(LifeOf(YOU), ONE))
    return Triggered(
        enters(THIS), sequence(loss, NoteNumber(Plus(NotedNumber(), Recalled(Verb.LIFE_LOST))))
    )


@written("Soulgorger Orgg", "06aa6cd14b39")
def soulgorger_orgg_2() -> Ability:
    return Triggered(Moves(THIS, BATTLEFIELD), GainLife(YOU, NotedNumber()))


@written("Soul Immolation", "80f65ad919c6")
def soul_immolation() -> tuple[Ability, ...]:
    most = Requirement(
        Compare(X(), Comparison.AT_MOST, StatOf(Stat.TOUGHNESS, YOUR_CREATURES, greatest=True))
    )
    return AdditionalCost((said("cost act", "blight X").plus(paying(most)),)), Spell(
        said("instructions", "~ deals X damage to each opponent and each creature they control.")
    )


@written("Soul Partition", "5b885b15d293")
def soul_partition() -> Ability:
    def playable(owner: Selector, how: CastWay) -> Effect:
        card = Those(Within(ThisWay(Verb.EXILED), EXILE), OwnedBy(owner))
        return Apply(card, (MayPlay(OwnerOf(RECIPIENT), how, lands=True),), WhileThere())

    exile = said("instructions", "Exile target nonland permanent.")
    dearer = changed(PERMITTED, extra=Costs(ManaCost(2)))
    return Spell(sequence(exile, playable(YOU, PERMITTED), playable(OPPONENTS, dearer)))


@written("Soul Scourge", "b761827fb27e")
def soul_scourge() -> tuple[Ability, ...]:
    entry = All(all_of(TriggeredBy(enters(THIS)), FromSource(Among(THIS))), STACK)
    note = Triggered(On(EventKind.TARGET, EVERYONE, entry), NoteTarget(), immediate=True)
    return note, Triggered(Moves(THIS, BATTLEFIELD), GainLife(NotedPlayers(), Num(3)))


@written("Soul Sculptor", "ec834005672d")
def soul_sculptor() -> Ability:
    still = Apply(
        said("target", "target creature"),
        (SetTypes(ENCHANTMENT), LoseAbilities()),
        UntilCast(said("priced", "creature spell")),
    )
    return Activated(said("cost", "{1}{W}, {T}"), still)


@written("Soul Separator", "4f591ee9da0a")
def soul_separator() -> Ability:
    card = Targeted(0, "that card")
    away = Put(said("target", "target creature card from your graveyard"), EXILE)
    soul = CreateCopy(
        YOU, card, (SetStats(ONE, ONE), AddTypes(subtypes=("Spirit",)), Grant((Keyword("flying"),)))
    )
    size = (StatOf(Stat.POWER, card), StatOf(Stat.TOUGHNESS, card))
    body = changed(said("tokens", "a 0/0 black Zombie creature token"), who=YOU, size=size)
    return Activated(said("cost", "{5}, {T}, Sacrifice this artifact"), sequence(away, soul, body))


@written("Sovereign Okinec Ahau", "38a023d1c6cf")
def sovereign_okinec_ahau() -> Ability:
    grown = All(
        all_of(IS_CREATURE, YOURS, OwnStats(Stat.POWER, Comparison.GREATER_THAN, Stat.BASE_POWER))
    )
    difference = Gap(StatOf(Stat.POWER, RECIPIENT), StatOf(Stat.BASE_POWER, RECIPIENT))
    return Triggered(THIS_ATTACKS, AddCounters(grown, PLUS_ONE, difference))


@written("Sower of Discord", "b7caa451affd")
def sower_of_discord() -> Ability:
    return own(AsEnters(THIS, ChoosePlayers(2)))


@written("Sower of Discord", "c036b2bdbb0a")
def sower_of_discord_2() -> Ability:
    hurt = On(EventKind.DAMAGE, ChosenPlayers(), once_per=Per.SUBJECT)
    return Triggered(
        hurt, LoseLife(OtherPlayers(SUBJECT, ChosenPlayers()), Recalled(Memory.AMOUNT))
    )
