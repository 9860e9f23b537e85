"""Entries for cards under S, before Sp."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.actions.voting import Vote
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.game.emblems import GetEmblem
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, InExtraTurn, ThroughExtraTurn
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, HasChosen, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.entering import (
    ArrivesWithCountersIf,
    EnterWith,
    WillEnterWith,
)
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import CastWay, Costs, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Effect, Selector
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    COMMAND,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    PLANESWALKER,
    RED,
    SORCERY,
    STACK,
    WHITE,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    CountOf,
    Half,
    Num,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import THIS_TURN, WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies, enters
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    OwnedBy,
    State,
    Status,
    all_of,
)
from apnap.engine.phrases.narrowed_events import ByOpponent
from apnap.engine.phrases.players import ControllerOf, OwnerOf
from apnap.engine.phrases.qualities import (
    ColorCount,
    HasAdventure,
    HasColor,
    HasSubtype,
    HasType,
    IsA,
    Sort,
)
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.abilities.casting_later import gains_suspend
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Sanctifier en-Vec", "2888973effae")
def sanctifier_en_vec() -> Ability:
    dark = All(HasColor(BLACK | RED), ANYWHERE)
    return Static(YOU, (Reroute(Moves(dark, to=GRAVEYARD), EXILE),))


@written("Sacred Ground", "bb9d0c9dafcc")
def sacred_ground() -> Ability:
    dying = Moves(All(HasType(LAND)), BATTLEFIELD, GRAVEYARD, owner=YOU)
    return Triggered(ByOpponent(dying), Put(Within(SUBJECT, GRAVEYARD), BATTLEFIELD))


@written("Sailors' Bane", "2b5911299675")
def sailors_bane() -> Ability:
    fits = all_of(IsA(Sort.CARD), AnyOf((HasType(INSTANT | SORCERY), HasAdventure())))
    return OwnCost(ChangeCost(ManaCost(1), CountOf(cards_in(EXILE | GRAVEYARD, YOU, fits))))


@written("Sanctuary Blade", "ec61c4df615d")
def sanctuary_blade() -> Ability:
    attached = said("event", "~ becomes attached to a creature")
    return Triggered(attached, ChooseWord(WordSort.COLOR), immediate=True)


@written("Sarkhan, Dragon Ascendant", "4f98c9143b3d")
def sarkhan_dragon_ascendant() -> Ability:
    dragons = Union(
        (said("group", "Dragons you control"), cards_in(HAND, YOU, HasSubtype("Dragon")))
    )
    treasure = said("instructions", "Create a Treasure token.")
    return Triggered(enters(THIS), Attempt(Look(YOU, Some(dragons), reveal=True), then=treasure))


@written("Savage Summoning", "ecc041799524")
def savage_summoning() -> Ability:
    spells = said("next spell", "the next creature spell you cast this turn")
    flash = said(
        "clause", "the next creature spell you cast this turn can be cast as though it had flash"
    )
    cast = On(EventKind.CAST, All(spells, STACK), player=YOU)
    grows = Triggered(cast, WillEnterWith(SUBJECT, PLUS_ONE, ONE), immediate=True)
    uncounterable = changed(flash, mods=(Ruling(RuleKey.CANT_BE_COUNTERED),))
    return Spell(sequence(uncounterable, Delay(grows, THIS_TURN)))


@written("Savor the Moment", "199111c496b6")
def savor_the_moment() -> Ability:
    skip = Ruling(RuleKey.SKIPS_UNTAP, condition=InExtraTurn(own=True))
    return Spell(sequence(ExtraTurns(YOU), Apply(YOU, (skip,), ThroughExtraTurn())))


@written("Saw in Half", "aadbe09c1257")
def saw_in_half() -> Ability:
    creature = said("target", "target creature")
    power, toughness = [
        Half(StatOf(stat, Targeted(0)), up=True) for stat in (Stat.POWER, Stat.TOUGHNESS)
    ]
    halves = CreateCopy(
        ControllerOf(Targeted(0)), Targeted(0), (SetStats(power, toughness),), Num(2)
    )
    return Spell(
        sequence(Destroy(creature), If(said("fact", "that creature dies this way"), halves))
    )


@written("Search Party Captain", "e4d4accf6ba3")
def search_party_captain() -> Ability:
    attackers = Tally(On(EventKind.ATTACK, player=YOU), distinct=True)
    return OwnCost(ChangeCost(ManaCost(1), attackers))


@written("Selective Obliteration", "a7c3404d1fb6")
def selective_obliteration() -> Ability:
    spared = All(all_of(ControlledBy(ACTOR), ColorCount(1), HasChosen(Chosen.COLOR)))
    choices = As(EVERYONE, sequence(ChooseWord(WordSort.COLOR), Choose(spared)))
    rest = All(all_of(Non(ColorCount(0)), Non(Among(Recall(Memory.SET_ASIDE, "the chosen")))))
    return Spell(sequence(choices, Put(rest, EXILE)))


@written("Selfless Squire", "f3367097cf63")
def selfless_squire() -> Ability:
    prevented = On(EventKind.PREVENT, YOU, once_per=Per.SUBJECT)
    return Triggered(prevented, AddCounters(THIS, PLUS_ONE, Recalled(Memory.AMOUNT)))


@written("Selvala's Stampede", "509d9de34e74")
def selvalas_stampede() -> Ability:
    wild, free = [Recalled((Memory.VOTE, word)) for word in ("wild", "free")]
    dig = DigUntil(YOU, said("one", "creature card").what(), wild)
    permanents = Some(said("group", "permanent cards in your hand"), ZERO, free)
    found = sequence(dig, Put(Recall(Verb.FOUND), BATTLEFIELD), Shuffle(YOU))
    return Spell(
        sequence(Vote(("wild", "free")), If(at_least(wild), found), Put(permanents, BATTLEFIELD))
    )


@written("Selvala, Heart of the Wilds", "9523b1bd1924")
def selvala_heart_of_the_wilds() -> Ability:
    as_strong = HasStat(Stat.POWER, Comparison.AT_LEAST, StatOf(Stat.POWER, SUBJECT))
    rivals = All(all_of(HasType(CREATURE), Non(Among(SUBJECT)), as_strong))
    draw = Attempt(Draw(ACTOR, ONE), ControllerOf(SUBJECT))
    return Triggered(said("event", "another creature enters"), If(Not(Exists(rivals)), draw))


@written("Semester's End", "6e76280e8531")
def semesters_end() -> Ability:
    exile = said(
        "instructions", "Exile any number of target creatures and/or planeswalkers you control."
    )
    more = (
        ArrivesWithCountersIf(HasType(CREATURE), EnterWith(PLUS_ONE, ONE)),
        ArrivesWithCountersIf(HasType(PLANESWALKER), EnterWith("loyalty", ONE)),
    )
    back = Put(Within(ThisWay(Verb.EXILED), EXILE), BATTLEFIELD, owner_controls=True, how=more)
    return Spell(sequence(exile, Delay(Triggered(AtStep(END, EVERYONE), back))))


@written("Sephiroth, Fabled SOLDIER // Sephiroth, One-Winged Angel", "91588b73e175")
def sephiroth_fabled_soldier() -> Ability:
    drain = said(
        "ability", "Whenever a creature dies, target opponent loses 1 life and you gain 1 life."
    )
    emblem = GetEmblem(YOU, Face("Emblem", abilities=(changed(drain, zone=COMMAND),)))
    return Triggered(On(EventKind.TRANSFORM, THIS), emblem, immediate=True)


@written("Serra Paragon", "ce09c60f5ae3")
def serra_paragon() -> Ability:
    leaving = said(
        "ability",
        "When this permanent is put into a graveyard from the battlefield,"
        " exile it and you gain 2 life.",
    )
    cheap = said("spells", "a permanent spell with mana value 3 or less")
    how = PERMITTED.provided(gains=(Grant((leaving,)),))
    once = MayPlay(YOU, how, cheap, lands=True, condition=TurnOf(YOU), once=True)
    return Static(cards_in(GRAVEYARD, YOU), (once,))


@written("Shatterskull Smashing // Shatterskull, the Hammer Pass", "ab8b9aa4aa3b")
def shatterskull_smashing() -> Ability:
    total = Depending(at_least(X(), Num(6)), times(Num(2), X()), X())
    targets = said("target", "up to two target creatures and/or planeswalkers")
    return Spell(DealDamage(THIS, changed(targets, divide=total), total))


@written("Siege Behemoth", "244298c8b247")
def siege_behemoth() -> Ability:
    attacking = Is(THIS, Status(State.ATTACKING))
    through = Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED, condition=attacking)
    return Static(said("group", "creatures you control"), (through,))


@written("Sinister Concierge", "762ec019be02")
def sinister_concierge() -> Ability:
    waiting = (ArrivesWithCounters("time", Num(3)),)
    other = Put(said("target", "up to one target creature"), EXILE, how=waiting)
    both = sequence(other, gains_suspend(Recall(Verb.EXILED)))
    return Triggered(dies(THIS), Attempt(Put(THIS, EXILE, how=waiting), then=both))


@written("Sorin of House Markov // Sorin, Ravenous Neonate", "276205943dd7")
def sorin_of_house_markov() -> Ability:
    theft = said("instructions", "Gain control of target creature.")
    vampire = Apply(Targeted(0), (AddTypes(0, ("Vampire",)),))
    white = all_of(HasColor(WHITE), ControlledBy(YOU), Non(Among(Union((THIS, Targeted(0))))))
    lifelink = If(Exists(All(white)), AddCounters(Targeted(0), "lifelink"))
    return loyalty(said("loyalty cost", "-6"), sequence(theft, vampire, lifelink))


@written("Soul Partition", "5b885b15d293")
def soul_partition() -> Ability:
    def playable(owner: Selector, how: CastWay) -> Effect:
        card = Those(Within(ThisWay(Verb.EXILED), EXILE), OwnedBy(owner))
        return Apply(card, (MayPlay(OwnerOf(RECIPIENT), how, lands=True),), WhileThere())

    exile = said("instructions", "Exile target nonland permanent.")
    dearer = changed(PERMITTED, extra=Costs(ManaCost(2)))
    return Spell(sequence(exile, playable(YOU, PERMITTED), playable(OPPONENTS, dearer)))
