"""Entries for cards under G, before Gh."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana, Colors
from apnap.engine.mechanics.mana.types import ChosenMana, ForMana
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.blocks import ExchangeBlocks
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.newcomers import ComesToYou
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.card_copies import CastCopyByName
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, PERMITTED, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Keyword, Spell, Static, Triggered
from apnap.engine.model.card import Card, Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    DECLARE_BLOCKERS,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    INSTANT,
    LAND,
    SNOW,
    SORCERY,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    ZERO,
    Half,
    LifeOf,
    Num,
    Recalled,
    StatOf,
    Tally,
    X,
    times,
)
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    During,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, OwnedBy, Provided, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import PlayersWho, StartingLife
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.set_limits import OnePerPlayer
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived, CastBefore, SubjectsOf
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    YOUR_CREATURES,
    YOURS,
    pump,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.combat_parts import as_part_of_it, damage_to, for_the_turn, ruling_for
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_of
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import EACH_REVEALS_TOP, in_pile, kind_of


@written("Gaea's Balance", "88a726dd3c11")
def gaeas_balance() -> Ability:
    wanted = tuple(
        [Some(All(all_of(HasType(LAND), HasSubtype(name)))) for name in BASIC_LAND_TYPES]
    )
    return Spell(
        sequence(Search(YOU, YOU, wanted), Put(Recall(Verb.FOUND), BATTLEFIELD), Shuffle(YOU))
    )


@written("Galea, Kindler of Hope", "5b5aae5c4c02")
def galea_kindler_of_hope() -> tuple[Ability, ...]:
    spells = said("priced", "Aura or Equipment spell")
    gains = (
        Grant(
            (
                said(
                    "triggered",
                    "When this Equipment enters, attach it to target creature you control.",
                ),
            )
        ),
    )
    used = On(EventKind.PERMITTED, All(HasSubtype("Equipment"), STACK), THIS)
    return Static(LibraryTop(YOU), (MayPlay(spells=spells, linked=True),)), Triggered(
        used, Apply(SUBJECT, gains)
    )


@written("Gale, Waterdeep Prodigy", "edb97c1807b1")
def gale_waterdeep_prodigy() -> Ability:
    other = [
        all_of(HasType(one), Provided(Is(SUBJECT, HasType(cast))))
        for one, cast in ((INSTANT, SORCERY), (SORCERY, INSTANT))
    ]
    card = Target(0, cards_in(GRAVEYARD, YOU, AnyOf(tuple(other))), ZERO)
    trigger = said("event", "you cast an instant or sorcery spell from your hand")
    return Triggered(trigger, Attempt(CastNow(card, PERMITTED.provided(spent_to=EXILE))))


@written("Galvanic Relay", "ccdb4796446c")
def galvanic_relay() -> Ability:
    card = Recall(Verb.EXILED)
    later = Both((TurnOf(YOU), Not(Is(card, Arrived()))))
    return Spell(
        sequence(
            Put(TopCards(YOU), EXILE),
            Apply(card, (MayPlay(lands=True, condition=later),), UntilNext(through=True)),
        )
    )


@written("Game of Chaos", "65a7bfbd5ea4")
def game_of_chaos() -> Ability:
    rival, won = Targeted(0, "that opponent"), Flipped(won=True)
    stakes = If(
        won,
        sequence(GainLife(YOU, X()), LoseLife(rival, X())),
        sequence(LoseLife(YOU, X()), GainLife(rival, X())),
    )
    is_you = IsOneOf(ACTOR, YOU)
    winner = PlayersWho(
        Union((YOU, rival)), Either((Both((won, is_you)), Both((Not(won), Not(is_you)))))
    )
    game = Process(
        sequence(
            FlipCoins(YOU), stakes, DefineX(times(Num(2), X())), As(winner, Again(optional=True))
        )
    )
    return Finished(Spell(sequence(Choose(Target(0, OPPONENTS)), DefineX(ONE), game)))


@written("Game Over", "c7ef182f6336")
def game_over() -> tuple[Ability, ...]:
    low = Exists(
        PlayersWho(
            EVERYONE, Compare(LifeOf(ACTOR), Comparison.AT_MOST, Half(StartingLife(), up=False))
        )
    )
    return OwnCost(ChangeCost(ManaCost(2), condition=low)), Spell(
        said("instructions", "Destroy all creatures.")
    )


@written("Game Preserve", "d19c499a0b8d")
def game_preserve() -> Ability:
    enter = If(
        Not(Exists(in_pile("noncreature card"))), Put(PILE, BATTLEFIELD, owner_controls=True)
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(EACH_REVEALS_TOP, enter))


@written("Gandalf, Westward Voyager", "87c8176c8927")
def gandalf_westward_voyager() -> Ability:
    alike_one = Is(Recall(Verb.REVEALED), Shares(Aspect.CARD_TYPE, THAT_SPELL))
    outcome = If(alike_one, sequence(copy_of(THAT_SPELL), Draw(OPPONENTS, ONE)), Draw(YOU, ONE))
    cast = said("event", "you cast a spell with mana value 5 or greater")
    return Triggered(cast, sequence(Look(OPPONENTS, TopCards(ACTOR), reveal=True), outcome))


@written("Gargantuan Gorilla", "c00f7c5e6455")
def gargantuan_gorilla() -> Ability:
    snow = If(
        Is(Recall(Verb.SACRIFICED), HasSupertype(SNOW)),
        Apply(THIS, said("mods", "gains trample"), THIS_TURN),
    )
    revolt = sequence(SACRIFICE_SELF, DealDamage(THIS, YOU, Num(7)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Attempt(said("instructions", "Sacrifice a Forest."), then=snow, otherwise=revolt),
    )


@written("Garnet, Princess of Alexandria", "9ab553f8a90c")
def garnet_princess_of_alexandria() -> Ability:
    sagas = any_of_them(held("Saga with a lore counter on it", YOU))
    grow = AddCounters(THIS, PLUS_ONE, Recalled(Verb.COUNTERS_REMOVED))
    return Triggered(THIS_ATTACKS, sequence(Attempt(TakeCounters(sagas, "lore")), grow))


@written("Garruk, Cursed Huntsman", "6abd1e916b95")
def garruk_cursed_huntsman() -> Ability:
    wolves = said("tokens", "two 2/2 black and green Wolf creature tokens")
    loyal = Triggered(THIS_DIES, AddCounters(All(all_of(HasSubtype("Garruk"), YOURS)), "loyalty"))
    return loyalty(said("loyalty cost", "0"), with_abilities(wolves, (loyal,)))


@written("Garth One-Eye", "e3532e32104f")
def garth_one_eye() -> Ability:
    def card(name: str, cost: str, types: int, *abilities: Ability) -> Card:
        mana = said("mana", cost)
        finished = tuple([Finished(ability) for ability in abilities])
        return Card(name, (Face(name, mana, mana.colors(), 0, types, abilities=finished),))

    def destroy(words: str, *, regeneration: bool = True) -> Ability:
        return Spell(Destroy(Target(0, All(kind_of(words))), regeneration=regeneration))

    breath = Activated(said("cost", "{R}"), pump(THIS, ONE, ZERO))
    lotus = Activated(
        said("cost", "{T}, Sacrifice this artifact"), AddMana(YOU, palette=Colors(), amount=Num(3))
    )
    dragon = card("Shivan Dragon", "{4}{R}{R}", CREATURE, Keyword("flying"), breath)
    cards = (
        card("Disenchant", "{1}{W}", INSTANT, destroy("artifact or enchantment")),
        card("Braingeyser", "{X}{U}{U}", SORCERY, Spell(Draw(Target(0, EVERYONE), X()))),
        card(
            "Terror",
            "{1}{B}",
            INSTANT,
            destroy("nonartifact, nonblack creature", regeneration=False),
        ),
        Card(dragon.name, (changed(dragon.faces[0], subtypes=("Dragon",), power=5, toughness=5),)),
        card("Regrowth", "{1}{G}", SORCERY, Spell(Put(Target(0, cards_in(GRAVEYARD, YOU)), HAND))),
        card("Black Lotus", "{0}", ARTIFACT, lotus),
    )
    return Activated(said("cost", "{T}"), CastCopyByName(cards, once=True))


@written("Gather Specimens", "b36ef619d7ff")
def gather_specimens() -> Ability:
    return Spell(
        Apply(YOU, (ComesToYou(Moves(CREATURES, to=BATTLEFIELD, player=OPPONENTS)),), THIS_TURN)
    )


@written("Gatta and Luzzu", "dcf27e86d43c")
def gatta_and_luzzu() -> Ability:
    grow = as_part_of_it(AddCounters(SUBJECT, "+1/+1", Recalled(Memory.AMOUNT)))
    ward = for_the_turn(Prevent(damage_to(Targeted(0)), also=grow))
    return Triggered(enters(THIS), sequence(Choose(Target(0, YOUR_CREATURES)), ward))


@written("Gauntlet of Power", "e42272218616")
def gauntlet_of_power() -> Ability:
    bonus: Triggered = said(
        "mana trigger",
        "Whenever a basic land is tapped for mana, its controller adds an additional one"
        " mana of the chosen color.",
    )
    return changed(bonus, trigger=ForMana(bonus.trigger, ChosenMana()))


@written("Gauntlets of Chaos", "3e608819399b")
def gauntlets_of_chaos() -> Ability:
    kinds = (ARTIFACT, CREATURE, LAND)
    shared = AnyOf(
        tuple([all_of(HasType(kind), Provided(Is(Targeted(0), HasType(kind)))) for kind in kinds])
    )
    pair = Union(
        (
            Target(0, All(all_of(HasType(sum(kinds)), YOURS))),
            Target(1, All(all_of(shared, ControlledBy(OPPONENTS)))),
        )
    )
    auras = All(all_of(HasSubtype("Aura"), AttachedTo(Union((Targeted(0), Targeted(1))))))
    return Activated(
        said("cost", "{5}, Sacrifice ~"),
        Attempt(ExchangeControl(pair), optional=False, then=Destroy(auras)),
    )


@written("Gavi, Nest Warden", "b452ba4b7f57")
def gavi_nest_warden() -> Ability:
    first = Not(at_least(Tally(On(EventKind.CYCLE, player=YOU))))
    return Static(YOU, (ActivateForFree(AbilityKind(tag=Tag.CYCLING), first),))


@written("Gaze of Pain", "9261953866ed")
def gaze_of_pain() -> Ability:
    blow = DealDamage(SUBJECT, Target(0, CREATURES), StatOf(Stat.POWER, SUBJECT))
    swap = Attempt(blow, then=ruling_for(SUBJECT, RuleKey.ASSIGNS_NO_DAMAGE))
    return Spell(
        Delay(Triggered(On(EventKind.UNBLOCKED, YOUR_CREATURES), swap), THIS_TURN, once=False)
    )


@written("Gemini Engine", "310a66f64d68")
def gemini_engine() -> Ability:
    twin = changed(
        said("tokens", "a 0/0 colorless Construct artifact creature token named Twin"),
        size=(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
        how=(ArrivesAttacking(),),
    )
    later = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, Recall(Verb.CREATED))))
    return Triggered(THIS_ATTACKS, sequence(twin, later))


@written("General Jarkeld", "59184848bf17")
def general_jarkeld() -> Ability:
    swap = Activated(
        said("cost", "{T}"),
        ExchangeBlocks(said("object", "two target blocked attacking creatures")),
    )
    return swap.instructed(condition=During((DECLARE_BLOCKERS,)))


@written("Genesis of the Daleks", "8657b354f657")
def genesis_of_the_daleks() -> Ability:
    daleks = said("group", "Daleks")
    toll = LoseLife(OPPONENTS, StatOf(Stat.POWER, SubjectsOf(dies(daleks))))
    ours = sequence(said("clause", "destroy all Dalek creatures"), toll)
    choice = VillainousChoice(
        Target(0, OPPONENTS), (ours, said("clause", "destroy all non-Dalek creatures"))
    )
    return Triggered(WhenDone(), choice)


@written("Geode Golem", "c0d04678d052")
def geode_golem() -> Ability:
    commander = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND)
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Attempt(CastNow(commander, FREE_CAST)),
    )


@written("Geralf, the Fleshwright", "441f59532f84")
def geralf_the_fleshwright() -> Ability:
    later = While(
        said("trigger", "whenever you cast a spell during your turn"),
        at_least(CastBefore(None, SUBJECT)),
    )
    return Triggered(
        later, said("instructions", "Create a 2/2 blue and black Zombie Rogue creature token.")
    )


@written("Geth's Summons", "1c3a937f3ffa")
def geths_summons() -> Ability:
    own = Put(Target(0, cards_in(GRAVEYARD, YOU, IS_CREATURE), ZERO), BATTLEFIELD)
    corrupted = said("player", "each opponent who has three or more poison counters")
    chosen = any_of(OwnedBy(corrupted), Among(Targeted(1, "those chosen as it was cast")))
    theirs = Target(
        1, All(all_of(IS_CREATURE, IsA(Sort.CARD), OnePerPlayer(), chosen), GRAVEYARD), ZERO, None
    )
    return Spell(sequence(own, Put(theirs, BATTLEFIELD)))
