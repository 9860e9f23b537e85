"""Entries for cards under G, before Gl."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.voting import VillainousChoice
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl, SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.locking import LockOrUnlock
from apnap.engine.mechanics.one_shot.arrivals import ArrivesAttacking
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.newcomers import ComesToYou
from apnap.engine.mechanics.spells.activating import AbilityKind, ActivateForFree
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.node import changed
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COMMAND,
    CREATURE,
    END_COMBAT,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    SNOW,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Half, LifeOf, Num, StatOf, Tally, X, times
from apnap.engine.phrases.characteristics import OwnStats
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import (
    Both,
    Compare,
    Either,
    Exists,
    Is,
    IsOneOf,
    Not,
    TurnOf,
    at_least,
)
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import (
    Among,
    AnyOf,
    ControlledBy,
    Non,
    Other,
    OwnedBy,
    Provided,
    all_of,
)
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import PlayersWho, StartingLife
from apnap.engine.phrases.positions import LibraryTop, TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.relations import AttachedTo
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import Arrived, CastBefore, Did, SubjectsOf, Tested
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    SACRIFICE_SELF,
    THIS_ATTACKS,
    THIS_DIES,
    THIS_ENTERS,
    YOURS,
)
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import said, sole_leader
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    EACH_REVEALS_TOP,
    THE_ENTERED,
    in_pile,
    look_at,
    to_bottom,
)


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


@written("Garruk, Cursed Huntsman", "6abd1e916b95")
def garruk_cursed_huntsman() -> Ability:
    wolves = said("tokens", "two 2/2 black and green Wolf creature tokens")
    loyal = Triggered(THIS_DIES, AddCounters(All(all_of(HasSubtype("Garruk"), YOURS)), "loyalty"))
    return loyalty(said("loyalty cost", "0"), with_abilities(wolves, (loyal,)))


@written("Gather Specimens", "b36ef619d7ff")
def gather_specimens() -> Ability:
    return Spell(
        Apply(YOU, (ComesToYou(Moves(CREATURES, to=BATTLEFIELD, player=OPPONENTS)),), THIS_TURN)
    )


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


@written("Gemini Engine", "310a66f64d68")
def gemini_engine() -> Ability:
    twin = changed(
        said("tokens", "a 0/0 colorless Construct artifact creature token named Twin"),
        size=(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
        how=(ArrivesAttacking(),),
    )
    later = Delay(Triggered(AtStep(END_COMBAT, EVERYONE), Sacrifice(YOU, Recall(Verb.CREATED))))
    return Triggered(THIS_ATTACKS, sequence(twin, later))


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


@written("Ghazbán Ogre", "fd93d082a0f1")
def ghazban_ogre() -> Ability:
    leader = sole_leader(LifeOf(ACTOR))
    return Triggered(AtStep(UPKEEP, YOU), Apply(THIS, (SetController(leader),)), Exists(leader))


@written("Ghired's Belligerence", "c7dd661c6f97")
def ghireds_belligerence() -> Ability:
    burn = said(
        "instructions",
        "~ deals X damage divided as you choose among any number of target creatures.",
    )
    watch = Delay(
        Triggered(dies(Recall(Verb.DAMAGED)), said("instructions", "Populate.")),
        THIS_TURN,
        once=False,
    )
    return Spell(sequence(burn, watch))


@written("Ghostfire Blade", "ee92f7f67682")
def ghostfire_blade() -> Ability:
    kind = AbilityKind(Among(THIS), Tag.EQUIP, targets=said("object", "colorless creatures"))
    return Static(EVERYONE, (ChangeCost(ManaCost(2), abilities=kind, aimed=True),))


@written("Ghostly Keybearer", "d4e6a62e5f45")
def ghostly_keybearer() -> Ability:
    room = said("object", "up to one target Room you control")
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        LockOrUnlock(room, locks=False),
    )


@written("Ghost of Ramirez DePietro", "1873929861c7")
def ghost_of_ramirez_depietro() -> Ability:
    lost = any_of(Did(Moves(Tested(), HAND, verb=Verb.DISCARDED)), Arrived(LIBRARY))
    card = Target(0, All(all_of(IsA(Sort.CARD), lost), GRAVEYARD), ZERO)
    return Triggered(said("event", "~ deals combat damage to a player"), Put(card, HAND))


@written("Ghyrson Starn, Kelermorph", "3349cdb8b8e7")
def ghyrson_starn_kelermorph() -> Ability:
    ping = On(
        EventKind.DAMAGE,
        Union((said("object", "permanents"), EVERYONE)),
        All(all_of(Other(), YOURS), ANYWHERE),
        amount=1,
    )
    return Triggered(ping, DealDamage(THIS, SUBJECT, Num(2)))


@written("Gilded Drake", "11868c3900a9")
def gilded_drake() -> Ability:
    other = changed(
        said("object", "up to one target creature an opponent controls"), dispensable=True
    )
    return Triggered(
        THIS_ENTERS,
        Attempt(ExchangeControl(Union((THIS, other))), optional=False, otherwise=SACRIFICE_SELF),
    )


@written("Gilgamesh, Master-at-Arms", "f21b62bb3c49")
def gilgamesh_master_at_arms() -> Ability:
    put = Put(Some(in_pile("Equipment card"), ZERO, None), BATTLEFIELD)
    equip = Attempt(Attach(Some(THE_ENTERED), Some(All(all_of(HasSubtype("Samurai"), YOURS)))))
    later = If(Exists(THE_ENTERED), Reflexive(Triggered(WhenDone(), equip)))
    trigger = said("trigger", "whenever ~ enters or attacks")
    return Triggered(trigger, sequence(look_at(Num(6)), put, to_bottom(PILE), later))


@written("Gilt-Leaf Winnower", "89236c75fbb1")
def gilt_leaf_winnower() -> Ability:
    uneven = all_of(
        HasType(CREATURE),
        Non(HasSubtype("Elf")),
        Non(OwnStats(Stat.POWER, Comparison.EXACTLY, Stat.TOUGHNESS)),
    )
    return Triggered(THIS_ENTERS, Attempt(Destroy(Target(0, All(uneven)))))
