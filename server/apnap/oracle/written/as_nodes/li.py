"""Entries for cards under L, from Li to before Lo."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife, Spending, UseObjects
from apnap.engine.casting.paying import Pay
from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.reveal import Look
from apnap.engine.mechanics.actions.search import Shuffle
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.power_and_toughness import SetStats
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes, SetColors
from apnap.engine.mechanics.game.designations import HasStanding
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.choices import HasChosen
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.open_payments import PaidBy
from apnap.engine.mechanics.instructions.options import Attempt, OneWay
from apnap.engine.mechanics.instructions.polls import Answered, Poll
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.instructions.simultaneous import Together
from apnap.engine.mechanics.one_shot.arrivals import ArrivesWithCounters
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import GainLife, LoseLife, SetLife
from apnap.engine.mechanics.one_shot.token_copies import CreateCopy
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.replacement.discarding import MayHideOnTop
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterTapped
from apnap.engine.mechanics.replacement.instead import Instead
from apnap.engine.mechanics.spells.copying import ChangeTargets
from apnap.engine.mechanics.spells.cost_limits import Requirement
from apnap.engine.mechanics.spells.particular_costs import TaxPaidOtherwise
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import (
    Activated,
    AdditionalCost,
    CastWay,
    Costs,
    Spell,
    Static,
    Triggered,
)
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Chosen, Designation
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    CREATURE,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    LAND,
    LIBRARY,
    PLANESWALKER,
    STACK,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Plus, Recalled, StatOf, Times, X
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, Compare, Either, Exists, Is, Not, at_least
from apnap.engine.phrases.counters import CountersOn
from apnap.engine.phrases.depending import Depending
from apnap.engine.phrases.durations import WhileThere
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, dies
from apnap.engine.phrases.filters import Among, AnyOf, OwnedBy
from apnap.engine.phrases.players import ControllerOf, OwnerOf, PlayersWho
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, HasType, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, SUBJECT, Recall, Target, Targeted
from apnap.engine.phrases.selectors import ACTOR, EVERYONE, OPPONENTS, THIS, YOU, All, Those, Within
from apnap.engine.phrases.stats import Comparison, Stat
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import AT_END, CREATURES, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.trees import rewrite
from apnap.oracle.written.building import held, minus, said
from apnap.oracle.written.copying_parts import STILL_EXILED, THE_TOKENS
from apnap.oracle.written.entries import written


@written("Liar's Pendulum", "ae9c48c04b29")
def liars_pendulum() -> Ability:
    there = Exists(cards_in(HAND, YOU, HasChosen(Chosen.NAME)))
    yes, no = "it is in that hand", "it is not"
    wrong = Either((Both((there, Exists(Answered(no)))), Both((Not(there), Exists(Answered(yes))))))
    show = Attempt(Look(YOU, cards_in(HAND, YOU), reveal=True), then=If(wrong, Draw(YOU, ONE)))
    return Activated(
        said("cost", "{2}, {T}"),
        sequence(ChooseName(), Poll(Target(0, OPPONENTS), (yes, no)), show),
    )


@written("Library of Leng", "036fac6f46ca")
def library_of_leng() -> Ability:
    discard = Moves(All(IsA(Sort.CARD), ANYWHERE), HAND, verb=Verb.DISCARDED, player=YOU)
    return Static(YOU, (MayHideOnTop(discard),))


@written("Lich's Mastery", "d9e98f7c601c")
def lichs_mastery() -> Ability:
    yours, lost = (
        Union((held("permanent", YOU), cards_in(HAND | GRAVEYARD, YOU))),
        Recalled(Memory.AMOUNT),
    )
    return Triggered(said("event", "you lose life"), Put(Some(yours, lost, lost), EXILE))


@written("Lich's Mirror", "720261ca330c")
def lichs_mirror() -> Ability:
    away = Put(
        All(OwnedBy(YOU), BATTLEFIELD | HAND | GRAVEYARD), LIBRARY, order=Arrangement.SHUFFLED
    )
    losing = On(EventKind.LOSE_GAME, player=YOU)
    anew = sequence(away, Draw(YOU, Num(7)), SetLife(YOU, Num(20)))
    return Static(YOU, (Instead(losing, Triggered(losing, anew)),))


@written("Liege of the Hollows", "479f32e815a7")
def liege_of_the_hollows() -> Ability:
    pay = said("clause", "each player may pay any amount of mana")
    squirrel = said("clause", "each player creates a 1/1 green Squirrel creature token")
    return Triggered(dies(THIS), sequence(pay, changed(squirrel, amount=PaidBy(ACTOR))))


@written("Liesa, Shroud of Dusk", "42f2f0d16d7d")
def liesa_shroud_of_dusk() -> Ability:
    return OwnCost(TaxPaidOtherwise(PayLife(Num(2))))


@written("Life and Limb", "4c22078b30bf")
def life_and_limb() -> Ability:
    both = AddTypes(CREATURE | LAND, ("Saproling", "Forest"))
    return Static(
        All(AnyOf((HasSubtype("Forest"), HasSubtype("Saproling")))),
        (both, SetColors(GREEN), SetStats(ONE, ONE)),
    )


@written("Lifeline", "b0131df5233b")
def lifeline() -> Ability:
    back = Delay(Triggered(AT_END, Put(SUBJECT, BATTLEFIELD, owner_controls=True)))
    return Triggered(dies(CREATURES), back, Exists(CREATURES))


@written("Life of the Party", "2ccb2a01f1e3")
def life_of_the_party() -> Ability:
    guests = sequence(CreateCopy(OPPONENTS, THIS), Apply(THE_TOKENS, (Ruling(RuleKey.GOADED),)))
    return Triggered(THIS_ENTERS, guests, Not(Is(THIS, IsA(Sort.TOKEN))))


@written("Lightning Storm", "43eaafdee0d1")
def lightning_storm() -> Ability:
    charge = sequence(
        AddCounters(Within(THIS, STACK), "charge", Num(2)),
        Attempt(ChangeTargets(Within(THIS, STACK))),
    )
    return Activated(said("cost", "Discard a land card"), charge, STACK).instructed(anyone=True)


@written("Lightning Surge", "f9a7104c0241")
def lightning_surge() -> Ability:
    threshold = said("condition", "there are seven or more cards in your graveyard")
    blow = If(
        threshold,
        DealDamage(THIS, Targeted(0), Num(6), preventable=False),
        DealDamage(THIS, Targeted(0), Num(4)),
    )
    return Spell(sequence(Choose(said("mixed target", "any target")), blow))


@written("Lightstall Inquisitor", "25e96f5dd1d5")
def lightstall_inquisitor() -> Ability:
    owner = OwnerOf(RECIPIENT)
    spell = MayPlay(owner, changed(PERMITTED, extra=Costs(ManaCost(1))))
    slowly = PERMITTED.provided(gains=(AsEnters(All(Among(THIS)), EnterTapped()),))
    land = MayPlay(owner, slowly, HasType(LAND), lands=True)
    exile = Put(Some(cards_in(HAND)), EXILE, who=OPPONENTS)
    return Triggered(THIS_ENTERS, sequence(exile, Apply(STILL_EXILED, (spell, land), WhileThere())))


@written("Light Up the Night", "e03647575126")
def light_up_the_night() -> tuple[Ability, ...]:
    amount = Plus(X(), Depending(Is(Targeted(0), HasType(CREATURE | PLANESWALKER)), ONE, ZERO))
    flashback = said(
        "keyword",
        "Flashback—{3}{R}, Remove X loyalty counters from among planeswalkers you control",
    )
    limit = Costs(parts=(Requirement(at_least(X())),))
    flashback = rewrite(flashback, Costs, lambda cost: cost.plus(limit) if cost.parts else cost)
    return Spell(DealDamage(THIS, said("mixed target", "any target"), amount)), flashback


@written("Lightwheel Enhancements", "38ed229e9164")
def lightwheel_enhancements() -> Ability:
    return CastWay(WayToCast.PERMITTED, GRAVEYARD, condition=HasStanding(YOU, Designation.SPEED, 4))


@written("Liliana, Waker of the Dead", "050be02255c2")
def liliana_waker_of_the_dead() -> Ability:
    gave = Exists(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    toll = LoseLife(PlayersWho(OPPONENTS, Not(gave)), Num(3))
    return loyalty(
        said("loyalty cost", "+1"), sequence(said("clause", "each player discards a card"), toll)
    )


@written("Lily Bowen, Raging Grandma", "70034396ff08")
def lily_bowen_raging_grandma() -> Ability:
    count = CountersOn(PLUS_ONE, THIS)
    shrink = sequence(
        TakeCounters(THIS, PLUS_ONE, minus(count, ONE)),
        GainLife(YOU, Recalled(Verb.COUNTERS_REMOVED)),
    )
    return Triggered(
        AtStep(UPKEEP, YOU),
        If(
            Compare(StatOf(Stat.POWER, THIS), Comparison.AT_MOST, Num(16)),
            AddCounters(THIS, PLUS_ONE, count),
            shrink,
        ),
    )


@written("Lim-Dûl's Hex", "dbd17d7fd62c")
def lim_duls_hex() -> Ability:
    price = OneWay((Pay(said("cost", "{B}")), Pay(said("cost", "{3}"))))
    return Triggered(
        AtStep(UPKEEP, YOU), Attempt(price, EVERYONE, otherwise=DealDamage(THIS, ACTOR, ONE))
    )


@written("Lim-Dûl's Vault", "b8e988c0aedf")
def lim_duls_vault() -> Ability:
    five = TopCards(YOU, Num(5))
    again = sequence(Put(five, LIBRARY, position=-1, order=Arrangement.ANY), Again())
    dig = Process(sequence(Look(YOU, five), Attempt(Pay(said("cost", "Pay 1 life")), then=again)))
    return Finished(Spell(sequence(dig, Shuffle(YOU, five))))


@written("Linessa, Zephyr Mage", "5f372014ee07")
def linessa_zephyr_mage() -> Ability:
    kinds = ("creature", "artifact", "enchantment", "land")
    returns = sequence(*[Put(Some(held(kind)), HAND, who=ACTOR) for kind in kinds])
    namesake = UseObjects(Spending.DISCARD, cards_in(HAND, ACTOR, Named("Linessa, Zephyr Mage")))
    return Activated(Costs(parts=(namesake,)), As(Target(0, EVERYONE), returns))


@written("Liquid Fire", "49627d576897")
def liquid_fire() -> tuple[Ability, ...]:
    number = AdditionalCost((paying(Requirement(Compare(X(), Comparison.AT_MOST, Num(5)))),))
    blows = Together(
        (
            DealDamage(THIS, Target(0, All(HasType(CREATURE))), X()),
            DealDamage(THIS, ControllerOf(Targeted(0)), Plus(Num(5), Times(Num(-1), X()))),
        )
    )
    return Finished(number), Finished(Spell(blows))


@written("Littjara Mirrorlake", "ca7052915505")
def littjara_mirrorlake() -> Ability:
    copy = said(
        "ability",
        "{2}{G}{G}{U}, {T}, Sacrifice this land: Create a token that's a copy of target"
        " creature you control. Activate only as a sorcery.",
    )
    ability: Ability = rewrite(
        copy, CreateCopy, lambda made: changed(made, how=(ArrivesWithCounters(PLUS_ONE),))
    )
    return ability
