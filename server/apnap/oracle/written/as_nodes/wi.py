"""Entries for cards under W, from Wi on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.search import Search, Shuffle
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.control import SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import BASIC_LAND_TYPES
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChooseWord, WordSort
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import AnyoneMay, Attempt, OneWay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import LoseMana
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import OnEntry
from apnap.engine.mechanics.replacement.instead import Instead, Reroute
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.cost_limits import CastableFromPool
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow
from apnap.engine.model.abilities import AS_A_SORCERY, Activated, Spell, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.subtypes import LAND_TYPES
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLUE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    STACK,
    UPKEEP,
    WHITE,
)
from apnap.engine.phrases.amounts import ONE, CountOf, Num, Plus, StatOf
from apnap.engine.phrases.characteristics import Aspect, Shares
from apnap.engine.phrases.choosing import AllBut, Some
from apnap.engine.phrases.conditions import Compare, Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, OwnedBy, all_of
from apnap.engine.phrases.how_cast import CastBy, CastFrom
from apnap.engine.phrases.players import ControllerOf, HighestOf, PlayersWho
from apnap.engine.phrases.qualities import HasColor, HasKeyword, HasSubtype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, THIS, YOU, All, Those
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.rules.zones import CantEnter
from apnap.oracle.grammar.keywords.parts import IS_CREATURE, THIS_ENTERS, YOURS
from apnap.oracle.grammar.phrases.nouns import any_of
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import players_to_whom, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    THE_FOUND,
    kind_of,
    no_more_than,
    search_into,
)


@written("Wicked Akuba", "5e2ce557bfd5")
def wicked_akuba() -> Ability:
    hurt = players_to_whom(EVERYONE, On(EventKind.DAMAGE, ACTOR, THIS))
    return Finished(Activated(said("cost", "{B}"), LoseLife(Target(0, hurt), ONE)))


@written("Widespread Panic", "2c153817930a")
def widespread_panic() -> Ability:
    shuffled = On(EventKind.SHUFFLE, player=EVERYONE, manner=Manner.OWN)
    return Triggered(shuffled, Put(Some(cards_in(HAND)), LIBRARY, who=PLAYER))


@written("Wild Evocation", "08ae21e48863")
def wild_evocation() -> Ability:
    card = Recall(Verb.REVEALED)
    casting = CastNow(card, FREE_CAST)
    spell = If(CastableFromPool(card), casting, Attempt(casting, ACTOR))
    shown = Look(ACTOR, Some(cards_in(HAND, ACTOR), at_random=True), reveal=True)
    return Triggered(
        AtStep(UPKEEP, EVERYONE),
        As(
            PLAYER,
            sequence(shown, If(Is(card, HasType(LAND)), Put(card, BATTLEFIELD, who=ACTOR), spell)),
        ),
    )


@written("Wild Mammoth", "0c3a73981782")
def wild_mammoth() -> Ability:
    count = CountOf(All(all_of(IS_CREATURE, ControlledBy(ACTOR))))
    leaders = PlayersWho(EVERYONE, at_least(count, HighestOf(EVERYONE, count)))
    return Triggered(
        AtStep(UPKEEP, YOU),
        Apply(THIS, (SetController(leaders),)),
        Compare(CountOf(leaders), Comparison.EXACTLY, ONE),
    )


@written("Wild Pair", "f3736b2f2516")
def wild_pair() -> Ability:
    found, entered = [
        Plus(StatOf(Stat.POWER, one), StatOf(Stat.TOUGHNESS, one)) for one in (Tested(), SUBJECT)
    ]
    match = all_of(kind_of("creature card"), SuchThat(Compare(found, Comparison.EXACTLY, entered)))
    cast = Is(SUBJECT, all_of(CastBy(YOU), CastFrom(HAND), OwnedBy(YOU)))
    return Triggered(
        Moves(All(IS_CREATURE), to=BATTLEFIELD), Attempt(search_into(match, BATTLEFIELD)), cast
    )


@written("Will, Scion of Peace", "80c9335f3a09")
def will_scion_of_peace() -> Ability:
    less = ChangeCost(
        ManaCost(1),
        said("amount", "the amount of life you gained this turn"),
        spells=all_of(IsA(Sort.SPELL), HasColor(WHITE | BLUE)),
    )
    return Activated(said("cost", "{T}"), Apply(YOU, (less,), THIS_TURN), activation=AS_A_SORCERY)


@written("Winds of Abandon", "662d50dc0ee3")
def winds_of_abandon() -> Ability:
    exile = Put(Target(0, All(all_of(IS_CREATURE, Non(YOURS)))), EXILE)
    theirs = CountOf(Those(THE_EXILED, ControlledBy(ACTOR)))
    victims = PlayersWho(EVERYONE, at_least(theirs))
    search = Search(victims, ACTOR, (Some(All(kind_of("basic land card")), theirs, theirs),))
    put = Put(THE_FOUND, BATTLEFIELD, tapped=True, owner_controls=True)
    return Spell(sequence(exile, search, put, Shuffle(victims)))


@written("Winnow", "f31019c06e8e")
def winnow() -> Ability:
    twin = All(all_of(Shares(Aspect.NAME, Targeted(0)), Non(Among(Targeted(0)))))
    destroy = If(Exists(twin), said("clause", "destroy target nonland permanent"))
    return Spell(sequence(destroy, Draw(YOU, ONE)))


@written("Winter Blast", "62c90e9d12d0")
def winter_blast() -> Ability:
    return Spell(
        sequence(
            said("instructions", "Tap X target creatures."),
            DealDamage(THIS, Those(Targeted(0), HasKeyword("flying")), Num(2)),
        )
    )


@written("Wishmonger", "3d2ba7733fd5")
def wishmonger() -> Ability:
    color = As(ControllerOf(said("target", "target creature")), ChooseWord(WordSort.COLOR))
    shield = Apply(Targeted(0), said("mod", "gains protection from the chosen color"), THIS_TURN)
    return Activated(said("cost", "{2}"), sequence(color, shield)).instructed(anyone=True)


@written("Withering Gaze", "487d2c844693")
def withering_gaze() -> Ability:
    counted = Those(Recall(Verb.REVEALED), any_of(HasSubtype("Forest"), HasColor(GREEN)))
    return Spell(
        sequence(said("clause", "target opponent reveals their hand"), Draw(YOU, CountOf(counted)))
    )


@written("Withering Wisps", "06bc0716dd5f")
def withering_wisps() -> Ability:
    blast = said("activated", "{B}: ~ deals 1 damage to each creature and each player.")
    return blast.instructed(
        per_turn=1, most_per_turn=said("amount", "the number of snow Swamps you control")
    )


@written("Wonderscape Sage", "f88cd44f9559")
def wonderscape_sage() -> Ability:
    nonbasic = [HasSubtype(name) for name in sorted(LAND_TYPES) if name not in BASIC_LAND_TYPES]
    plain = Not(Is(Recall(Verb.RETURNED, "that land"), any_of(*nonbasic)))
    effect = sequence(Draw(YOU, ONE), If(plain, said("clause", "discard a card")))
    return Activated(said("cost", "{T}, Return a land you control to its owner's hand"), effect)


@written("Woodcaller Automaton", "597fa6d4cea3")
def woodcaller_automaton() -> Ability:
    form = (
        *said("mod", "becomes a Treefolk creature with haste in addition to its other types"),
        SetStats(StatOf(Stat.POWER, THIS), StatOf(Stat.TOUGHNESS, THIS)),
    )
    return Triggered(
        THIS_ENTERS,
        sequence(
            Tap(said("target", "target land you control"), untap=True), Apply(Targeted(0), form)
        ),
        said("condition", "you cast ~"),
    )


@written("Wood Elemental", "c9030c2f4c0f")
def wood_elemental() -> Ability:
    count = CountOf(OnEntry(sacrificed=True))
    return Static(THIS, (SetStats(count, count, defines=True),), zone=ANYWHERE)


@written("Worldpurge", "22d786ef6752")
def worldpurge() -> Ability:
    rest = AllBut(cards_in(HAND), (no_more_than(7, cards_in(HAND)),))
    away = Put(rest, LIBRARY, order=Arrangement.SHUFFLED, who=EVERYONE)
    return Spell(
        sequence(
            said("clause", "return all permanents to their owners' hands"), away, LoseMana(EVERYONE)
        )
    )


@written("Worms of the Earth", "9196b871f98a")
def worms_of_the_earth() -> tuple[Ability, ...]:
    lands = All(HasType(LAND))
    spell = Reroute(Moves(lands, STACK, BATTLEFIELD), GRAVEYARD)
    token = Instead(
        Moves(All(all_of(HasType(LAND), IsA(Sort.TOKEN))), to=BATTLEFIELD, verb=Verb.CREATED)
    )
    return Static(EVERYONE, (CantEnter(HasType(LAND), ANYWHERE),)), own(spell, token)


@written("Worms of the Earth", "e5fce5b05815")
def worms_of_the_earth_2() -> Ability:
    price = OneWay(
        (
            Sacrifice(ACTOR, Some(All(all_of(HasType(LAND), ControlledBy(ACTOR))), Num(2), Num(2))),
            DealDamage(THIS, ACTOR, Num(5)),
        )
    )
    return Triggered(AtStep(UPKEEP, EVERYONE), AnyoneMay(price, EVERYONE, then=Destroy(THIS)))
