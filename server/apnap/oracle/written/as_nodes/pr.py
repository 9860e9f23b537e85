"""Entries for cards under P, from Pr on."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.abilities import Grant
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.repetition import OnceEachTurn, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import ExchangeLife, GainLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.barred_entry import ExiledUnless
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.instead import Reroute
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import (
    AS_A_SORCERY,
    Activated,
    AdditionalCost,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    HAND,
    LIBRARY,
    PERMANENT,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, Gap, LifeOf, Num, Plus, Recalled, StatOf, Tally, times
from apnap.engine.phrases.caused_events import Compelled
from apnap.engine.phrases.characteristics import Aspect, Extreme, Shares
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import CameSinceLastTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies, enters
from apnap.engine.phrases.filters import AnyOf, all_of
from apnap.engine.phrases.how_cast import ManaSpent, TimesPaid
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import HighestOf, LowestOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stack import AbilityOfKind, Targets
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import NotDoneYet
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.face_down import TurnFaceUp
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE, YOUR_CREATURES
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, WhereX
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    exile_from_top,
    kind_of,
    look_at,
    search_into,
    to_bottom,
)


@written("Premature Burial", "d6de463300c0")
def premature_burial() -> Ability:
    fresh = All(all_of(said("one", "nonblack creature").what(), CameSinceLastTurn()))
    return Spell(Destroy(Target(0, fresh)))


@written("Primal Clay", "ce6998283dc6")
def primal_clay() -> Ability:
    wall = (AddTypes(0, ("Wall",)), *said("mods", "has defender"))
    forms = [(3, 3, ()), (2, 2, said("mods", "has flying")), (1, 6, wall)]
    ways = [
        EnterDefined((AddTypes(ARTIFACT | CREATURE), SetStats(Num(p), Num(t)), *more))
        for p, t, more in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Primal Plasma", "5a8fa518f2b7")
def primal_plasma() -> Ability:
    forms = [
        ((3, 3), ()),
        ((2, 2), said("mods", "has flying")),
        ((1, 6), said("mods", "has defender")),
    ]
    ways = [
        EnterDefined((SetStats(Num(power), Num(toughness)), *more))
        for (power, toughness), more in forms
    ]
    return own(AsEnters(THIS, OneWay(tuple(ways))))


@written("Primeval Spawn", "f41efb8d0e23")
def primeval_spawn() -> Ability:
    return Static(THIS, (ExiledUnless(at_least(ManaSpent())),))


@written("Primeval Spawn", "a066c2ac34eb")
def primeval_spawn_2() -> Ability:
    left = Plus(Num(10), times(Num(-1), StatOf(Stat.MANA_VALUE, Recall(Verb.CAST))))
    cast = CastNow(
        PILE, FREE_CAST, HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, left), several=True
    )
    return Triggered(Moves(THIS, BATTLEFIELD), sequence(exile_from_top(Num(10)), Attempt(cast)))


@written("Primitive Justice", "7b54a7dfa54e")
def primitive_justice() -> tuple[Ability, ...]:
    red, green = [
        AdditionalCost((said("cost", mana),), optional=True, repeatable=True, label=mana)
        for mana in ("{1}{R}", "{1}{G}")
    ]
    count = Plus(ONE, TimesPaid(ExtraCost.ADDITIONAL))
    life = Repeat(TimesPaid(ExtraCost.ADDITIONAL, label=green.label), GainLife(YOU, ONE))
    return (
        red,
        green,
        Spell(sequence(Destroy(Target(0, All(HasType(ARTIFACT)), count, count)), life)),
    )


@written("Priority Boarding", "d9f8d79b5fd9")
def priority_boarding() -> Ability:
    cheap = Those(PILE, HasStat(Stat.MANA_VALUE, Comparison.LESS_THAN, Recalled(Memory.AMOUNT)))
    exile = Attempt(Put(PILE, EXILE), then=Apply(THE_EXILED, (MayPlay(lands=True),), THIS_TURN))
    later = If(Exists(cheap), Reflexive(Triggered(WhenDone(), exile)))
    show = Attempt(OnceEachTurn(look_at(reveal=True)), then=later)
    return Finished(Triggered(While(said("event", "you roll a die"), NotDoneYet()), show))


@written("Prishe's Wanderings", "12c95552225e")
def prishes_wanderings() -> Ability:
    land = AnyOf((kind_of("basic land card"), kind_of("Town card")))
    grow = Reflexive(
        Triggered(WhenDone(), said("clause", "put a +1/+1 counter on target creature you control"))
    )
    return Spell(
        sequence(
            search_into(land, BATTLEFIELD, tapped=True),
            If(said("fact", "you searched your library this way"), grow),
        )
    )


@written("Prisoner's Dilemma", "2bec19696518")
def prisoners_dilemma() -> Ability:
    silent, snitches = Answered("silence"), Answered("snitch")
    mixed = If(
        Exists(silent), DealDamage(THIS, silent, Num(12)), DealDamage(THIS, OPPONENTS, Num(8))
    )
    verdict = If(Exists(snitches), mixed, DealDamage(THIS, OPPONENTS, Num(4)))
    return Spell(sequence(Poll(OPPONENTS, ("silence", "snitch"), secret=True), verdict))


@written("Profaner of the Dead", "4ab19be03b3e")
def profaner_of_the_dead() -> Ability:
    frail = all_of(
        said("object", "creatures your opponents control").what,
        HasStat(Stat.TOUGHNESS, Comparison.LESS_THAN, StatOf(Stat.TOUGHNESS, SOURCE)),
    )
    return Triggered(said("trigger", "when ~ exploits a creature"), Put(All(frail), HAND))


@written("Profane Transfusion", "ec7ec5c95810")
def profane_transfusion() -> Ability:
    players = said("player", "two target players")
    life = LifeOf(ACTOR)
    gap = Gap(HighestOf(Targeted(0), life), LowestOf(Targeted(0), life))
    horror = said("clause", "create an X/X colorless Horror artifact creature token")
    return Spell(sequence(ExchangeLife(players), WhereX(horror, gap)))


@written("Professor Hojo", "5dfeaf213050")
def professor_hojo() -> Ability:
    aimed = All(all_of(AbilityOfKind(triggered=False), Targets(YOUR_CREATURES)), STACK)
    first = Not(at_least(Tally(On(EventKind.ACTIVATE, source=aimed, player=YOU))))
    kind = AbilityKind(targets=YOUR_CREATURES)
    return Static(
        YOU,
        (
            ChangeCost(
                ManaCost(2), abilities=kind, condition=Both((TurnOf(YOU), first)), aimed=True
            ),
        ),
    )


@written("Protection Racket", "5aea93250d09")
def protection_racket() -> Ability:
    price = Pay(paying(PayLife(StatOf(Stat.MANA_VALUE, PILE))))
    offer = Attempt(price, ACTOR, then=Put(PILE, EXILE), otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), InTurn(sequence(look_at(reveal=True), offer), OPPONENTS))


@written("Psychic Pickpocket", "bb117499b1d0")
def psychic_pickpocket() -> Ability:
    bounce = said("clause", "return up to one target nonland permanent to its owner's hand")
    return Triggered(
        enters(THIS), sequence(Connive(THIS), Reflexive(Triggered(WhenDone(), bounce)))
    )


@written("Psychic Surgery", "2b2e19e546f9")
def psychic_surgery() -> Ability:
    sort = sequence(Attempt(Put(Some(PILE), EXILE)), Put(PILE, LIBRARY, order=Arrangement.ANY))
    look = Attempt(Look(YOU, TopCards(PLAYER, Num(2))), then=sort)
    return Triggered(On(EventKind.SHUFFLE, player=OPPONENTS), look)


@written("Psychotic Episode", "d8b48bdf1b74")
def psychotic_episode() -> Ability:
    show = Look(Target(0, EVERYONE), Union((cards_in(HAND), TopCards(ACTOR))), reveal=True)
    return Spell(sequence(show, to_bottom(Some(Recall(Verb.REVEALED)), None)))


@written("Puca's Mischief", "23ab1fa01a82")
def pucas_mischief() -> Ability:
    cheaper = all_of(
        said("object", "nonland permanents your opponents control").what,
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, Targeted(0))),
    )
    pair = Union(
        (Target(0, said("object", "nonland permanents you control")), Target(1, All(cheaper)))
    )
    return Triggered(AtStep(UPKEEP, YOU), Attempt(ExchangeControl(pair)))


@written("Pulmonic Sliver", "b34e104aa95c")
def pulmonic_sliver() -> Ability:
    home = own(Reroute(Moves(THIS, BATTLEFIELD, GRAVEYARD), LIBRARY, optional=True))
    return Static(said("object", "Slivers"), (Grant((home,)),))


@written("Puppet Master", "cbba3a403475")
def puppet_master() -> Ability:
    again = Attempt(Pay(said("cost", "{U}{U}{U}")), then=Put(Within(THIS, GRAVEYARD), HAND))
    effect = sequence(
        Put(Within(SUBJECT, GRAVEYARD), HAND), If(Exists(Recall(Verb.PUT_IN_HAND)), again)
    )
    return Finished(Triggered(dies(Attached("enchanted creature")), effect))


@written("Pure Intentions", "ef5a42778b3f")
def pure_intentions() -> Ability:
    discarded = Compelled(
        Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU, batch=True)
    )
    return Spell(
        Delay(Triggered(discarded, Put(Within(SUBJECT, GRAVEYARD), HAND)), THIS_TURN, once=False)
    )


@written("Purging Scythe", "f9ba9a828d7d")
def purging_scythe() -> Ability:
    frailest = All(all_of(IS_CREATURE, Extreme(Stat.TOUGHNESS, greatest=False, among=CREATURES)))
    return Triggered(AtStep(UPKEEP, YOU), DealDamage(THIS, Some(frailest), Num(2)))


@written("Pyre of Heroes", "55e84d5db08b")
def pyre_of_heroes() -> Ability:
    victim = Recall(Verb.SACRIFICED)
    bigger = HasStat(
        Stat.MANA_VALUE, Comparison.EXACTLY, Plus(ONE, StatOf(Stat.MANA_VALUE, victim))
    )
    kin = all_of(kind_of("creature card"), bigger, Shares(Aspect.CREATURE_TYPE, victim))
    cost = said("cost", "{2}, {T}, Sacrifice a creature")
    return Activated(cost, search_into(kin, BATTLEFIELD), activation=AS_A_SORCERY)


@written("Pyxis of Pandemonium", "9c96f438d191")
def pyxis_of_pandemonium() -> Ability:
    put = Put(Those(ExiledWith(), HasType(PERMANENT)), BATTLEFIELD, owner_controls=True)
    return Activated(
        said("cost", "{7}, {T}, Sacrifice this artifact"), sequence(TurnFaceUp(ExiledWith()), put)
    )
