"""Entries for cards under P, from Pr to before Ps."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.actions.voting import InTurn
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import ChosenSource
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay, Reflexive, WhenDone
from apnap.engine.mechanics.instructions.nominations import Nominate, Nominees
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.repetition import ForEach, OnceEachTurn, Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.layouts.double_faced import Transform
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.life import ExchangeLife, GainLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.as_it_enters import EnterDefined
from apnap.engine.mechanics.replacement.barred_entry import ExiledUnless
from apnap.engine.mechanics.replacement.entering import AsEnters
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay, PayInstead
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import ExtraCost, WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability, Filter
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.terms import (
    ANYWHERE,
    ARTIFACT,
    BATTLEFIELD,
    COLOR_NAMES,
    CREATURE,
    EXILE,
    HAND,
    NOWHERE,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import (
    ONE,
    CountOf,
    Gap,
    LifeOf,
    Num,
    Plus,
    Recalled,
    StatOf,
    Tally,
    times,
)
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Exists, Is, Not, TurnOf, at_least
from apnap.engine.phrases.counters import HasCounter
from apnap.engine.phrases.durations import THIS_TURN, AsLongAs
from apnap.engine.phrases.earlier_turns import CameSinceLastTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.exiled_cards import OfLinkedCard
from apnap.engine.phrases.filters import Among, AnyOf, ControlledBy, Non, Provided, all_of
from apnap.engine.phrases.how_cast import ManaSpent, TimesPaid
from apnap.engine.phrases.narrowed_events import EachUnit, While
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import HighestOf, LowestOf
from apnap.engine.phrases.qualities import HasColor, HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, SOURCE, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stack import AbilityOfKind, Targets, ThisAbility
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import NotDoneYet
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import AT_END, THIS_ENTERS, YOUR_CREATURES, YOURS
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished, WhereX
from apnap.oracle.written.building import held, said
from apnap.oracle.written.combat_parts import (
    EACH_ONE,
    SPARES_YOU,
    creatures_that,
    damage_to,
    for_the_turn,
)
from apnap.oracle.written.copying_parts import THAT_SPELL, copy_for_each_other, imprinted_for_x
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import (
    THE_EXILED,
    exile_from_top,
    kind_of,
    look_at,
    search_into,
)


@written("Precursor Golem", "0d77e580e316")
def precursor_golem() -> Ability:
    cast = said(
        "event", "a player casts an instant or sorcery spell that targets only a single Golem"
    )
    return Triggered(cast, copy_for_each_other(THAT_SPELL, HasSubtype("Golem"), PLAYER))


@written("Premature Burial", "d6de463300c0")
def premature_burial() -> Ability:
    fresh = All(all_of(said("one", "nonblack creature").what(), CameSinceLastTurn()))
    return Spell(Destroy(Target(0, fresh)))


@written("Price of Betrayal", "7ad180cc5af8")
def price_of_betrayal() -> Ability:
    target = Target(0, Union((All(HasType(ARTIFACT | CREATURE | PLANESWALKER)), OPPONENTS)))
    return Spell(TakeCounters(target, "", Num(5), up_to=True))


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


@written("Primal Prayers", "89d232e784cc")
def primal_prayers() -> Ability:
    way = CastWay(WayToCast.ALTERNATIVE, NOWHERE, said("cost", "Pay {E}"), flash=True)
    return Static(YOU, (PayInstead(kind_of("creature spell with mana value 3 or less"), way),))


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


@written("Primordial Mist", "887491cd25d2")
def primordial_mist() -> Ability:
    cost = UseObjects(Spending.EXILE, held("face-down permanent", YOU))
    return Activated(
        paying(cost), Apply(Within(THE_EXILED, EXILE), (MayPlay(lands=True),), THIS_TURN)
    )


@written("Printlifter Ooze", "fe37a1e85a16")
def printlifter_ooze() -> Ability:
    ooze = said("tokens", "a 0/0 green Ooze creature token with trample")
    counters = ArrivesWithCounters(
        PLUS_ONE, CountOf(YOUR_CREATURES)
    )  # all are other than the token
    turned = said("event", "this creature or another creature you control is turned face up")
    return Triggered(turned, changed(ooze, who=YOU, how=(counters,)))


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


@written("Promise of Loyalty", "c3af9a269415")
def promise_of_loyalty() -> Ability:
    choices = Nominate(EVERYONE, (Some(held("creature")),))
    vows = As(EVERYONE, AddCounters(Nominees(ACTOR), "vow"))
    rest = Sacrifice(EVERYONE, creatures_that(ControlledBy(ACTOR), Non(Among(Nominees()))))
    peace = Apply(EACH_ONE, (SPARES_YOU,), AsLongAs(Is(EACH_ONE, HasCounter("vow"))))
    return Finished(Spell(sequence(choices, vows, rest, ForEach(Memory.EACH, Nominees(), peace))))


@written("Protean Hydra", "9dcfb73fb989")
def protean_hydra() -> Ability:
    regrow = Delay(Triggered(AT_END, AddCounters(THIS, PLUS_ONE, Num(2))))
    return Triggered(EachUnit(On(EventKind.REMOVE_COUNTERS, THIS, counter=PLUS_ONE)), regrow)


@written("Protection Racket", "5aea93250d09")
def protection_racket() -> Ability:
    price = Pay(paying(PayLife(StatOf(Stat.MANA_VALUE, PILE))))
    offer = Attempt(price, ACTOR, then=Put(PILE, EXILE), otherwise=Put(PILE, HAND))
    return Triggered(AtStep(UPKEEP, YOU), InTurn(sequence(look_at(reveal=True), offer), OPPONENTS))


@written("Protective Sphere", "88c06745848d")
def protective_sphere() -> Ability:
    def paid_with(color: int) -> Filter:
        return all_of(HasColor(color), Provided(at_least(ManaSpent(ThisAbility(), color))))

    source = ChosenSource(All(AnyOf(tuple([paid_with(color) for color in COLOR_NAMES])), ANYWHERE))
    return Activated(said("cost", "{1}, Pay 1 life"), for_the_turn(Prevent(damage_to(YOU, source))))


@written("Protocol Knight", "c420dda17ef8")
def protocol_knight() -> Ability:
    stun = If(
        Exists(All(all_of(HasSubtype("Knight"), YOURS, Non(Among(THIS))))),
        AddCounters(Targeted(0), "stun"),
    )
    return Triggered(
        THIS_ENTERS, sequence(Tap(said("target", "target creature an opponent controls")), stun)
    )


@written("Prototype Portal", "210a973b34d0")
def prototype_portal() -> Ability:
    return imprinted_for_x(CreateCopy(YOU, ExiledWith()))


@written("Prowl, Stoic Strategist // Prowl, Pursuit Vehicle", "b21222da5480")
def prowl_stoic_strategist() -> Ability:
    played = OfLinkedCard(said("event", "a player plays a card from exile"))
    return Triggered(played, sequence(Draw(YOU, ONE), Transform(THIS)))
