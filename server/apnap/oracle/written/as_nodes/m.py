"""Entries for cards under M, before Man."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.attach import Attach
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.actions.tap import Tap
from apnap.engine.mechanics.continuous.abilities import Borrow
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import WhenDone
from apnap.engine.mechanics.instructions.nominations import (
    Nominate,
    Nominees,
    PickPile,
    SeparateEach,
)
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import HIGH_BIDDER, BidLife, NumberOf
from apnap.engine.mechanics.instructions.remembering import Choose, DefineX
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.protection import LandwalkOfEach
from apnap.engine.mechanics.one_shot.counters import AddCounters, TakeCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage, Fight
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.replacement.damage_changes import PooledReflexive
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.mechanics.spells.activating import HasTapAbility
from apnap.engine.mechanics.spells.card_copies import ArrivesNoted, CastCopyByName
from apnap.engine.mechanics.spells.permissions import FREE_CAST
from apnap.engine.mechanics.spells.values_of_x import ActivatedWithX
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.card import Face
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    BEGIN_COMBAT,
    CREATURE,
    DRAW,
    END,
    EXILE,
    HAND,
    STACK,
)
from apnap.engine.phrases.amounts import CountOf, Recalled, StatOf, Tally, X
from apnap.engine.phrases.characteristics import HasX
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Both, During, Is, IsOneOf, Not, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import ExcessThisTurn
from apnap.engine.phrases.event_patterns import AtStep, EitherEvent, Moves, On, Per, enters
from apnap.engine.phrases.filters import ControlledBy, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, ControllerOf, OtherPlayers
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import PLAYER, SOURCE, SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import (
    ACTOR,
    EVERYONE,
    OPPONENTS,
    THIS,
    YOU,
    All,
    Attached,
    Those,
)
from apnap.engine.phrases.stats import Stat
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.damage import InExcess
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import (
    CREATURES,
    IS_CREATURE,
    OTHER_CREATURES,
    SACRIFICE_SELF,
    THIS_ENTERS,
)
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import held, said, surplus, yours_and_another
from apnap.oracle.written.combat_parts import (
    IDLE_THIS_TURN,
    SINGLED_OUT,
    as_part_of_it,
    at_next,
    damage_to,
    ruling_for,
    singling_out,
)
from apnap.oracle.written.copying_parts import copy_next, hands_set_aside, you_activate
from apnap.oracle.written.entries import written


@written("Maarika, Brutal Gladiator", "3b109a3266f9")
def maarika_brutal_gladiator() -> Ability:
    loser = ControllerOf(SUBJECT)
    spoils = Sacrifice(loser, Some(held("noncreature, nonland permanent")))
    return Triggered(damage_to(CREATURES, THIS), spoils, at_least(ExcessThisTurn(SUBJECT)))


@written("Madame Null, Power Broker", "41647745b514")
def madame_null_power_broker() -> Ability:
    offer = Attempt(Pay(paying(PayLife(X()))), then=AddCounters(SUBJECT, PLUS_ONE, X()))
    return Triggered(enters(OTHER_CREATURES), sequence(DefineX(StatOf(Stat.POWER, SUBJECT)), offer))


@written("Maddening Hex", "bb55523f02f2")
def maddening_hex() -> Ability:
    roll = said("instructions", "Roll a d6.")
    onward = Attach(THIS, Some(OtherPlayers(Attached(), OPPONENTS), at_random=True))
    return Triggered(
        said("trigger", "whenever enchanted player casts a noncreature spell"),
        sequence(roll, DealDamage(THIS, PLAYER, Recalled(Verb.ROLLED)), onward),
    )


@written("Maddening Imp", "94cadbddf726")
def maddening_imp() -> Ability:
    theirs = singling_out(held("non-Wall creature", ActivePlayer()))
    doom = at_next(END, Destroy(Those(SINGLED_OUT, IDLE_THIS_TURN)))
    imp = Activated(said("cost", "{T}"), sequence(ruling_for(theirs, RuleKey.MUST_ATTACK), doom))
    return imp.instructed(condition=Both((TurnOf(OPPONENTS), During(tuple(range(BEGIN_COMBAT))))))


@written("Mad Dog", "ee19c0d9b3c9")
def mad_dog() -> Ability:
    came = EitherEvent((Moves(THIS, to=BATTLEFIELD, player=YOU), On(EventKind.CONTROL, THIS, YOU)))
    idle = Both((said("condition", "~ didn't attack this turn"), Not(at_least(Tally(came)))))
    return Triggered(AtStep(END, YOU), SACRIFICE_SELF, idle)


@written("Magar of the Magic Strings", "fcf699af600e")
def magar_of_the_magic_strings() -> Ability:
    hit = said("event", "this creature deals combat damage to a player")
    leaving = said(
        "ability",
        "If this creature would leave the battlefield, exile it instead of putting it"
        " anywhere else.",
    )
    abilities = (Triggered(hit, CastCopyByName(how=FREE_CAST)), *leaving)
    puppet = Face("", types=CREATURE, abilities=abilities, power=3, toughness=3)
    card = said("target", "target instant or sorcery card in your graveyard")
    return Activated(said("cost", "{1}{B}{R}"), Put(card, BATTLEFIELD, how=(ArrivesNoted(puppet),)))


@written("Mages' Contest", "517e72ffde31")
def mages_contest() -> Ability:
    rival = ControllerOf(Targeted(0))
    won = If(IsOneOf(HIGH_BIDDER, YOU), Counter(Targeted(0)))
    bidding = BidLife(Union((YOU, rival)), 1), LoseLife(HIGH_BIDDER, NumberOf(HIGH_BIDDER))
    return Spell(sequence(Choose(said("target", "target spell")), *bidding, won))


@written("Magewright's Stone", "5cee75d9f52c")
def magewrights_stone() -> Ability:
    return Activated(
        said("cost", "{1}, {T}"),
        Tap(Target(0, All(all_of(HasType(CREATURE), HasTapAbility()))), untap=True),
    )


@written("Magma Pummeler", "7cae06e8376d")
def magma_pummeler() -> Ability:
    removed, victim = Recalled(Verb.COUNTERS_REMOVED), said("mixed target", "any target")
    blow = Triggered(WhenDone(), DealDamage(THIS, changed(victim, slot=0), removed))
    rest = sequence(
        TakeCounters(THIS, "+1/+1", Recalled(Memory.AMOUNT)),
        If(at_least(removed), PooledReflexive(blow)),
    )
    armored = While(damage_to(THIS), Is(THIS, HasCounter("+1/+1")))
    return Finished(own(Prevent(armored, also=as_part_of_it(rest))))


@written("Magmatic Galleon", "92a5a3eb20fb")
def magmatic_galleon() -> Ability:
    hit = On(
        EventKind.DAMAGE,
        said("object", "creatures your opponents control"),
        manner=Manner.NONCOMBAT,
        once_per=Per.ALL,
    )
    return Triggered(InExcess(hit), said("instructions", "Create a Treasure token."))


@written("Magnanimous Magistrate", "1e70d98e4cf3")
def magnanimous_magistrate() -> Ability:
    value = StatOf(Stat.MANA_VALUE, SUBJECT)
    pardon = Attempt(
        TakeCounters(THIS, "reprieve", value), then=Put(SUBJECT, BATTLEFIELD, owner_controls=True)
    )
    return Triggered(
        said("trigger", "whenever another nontoken creature you control dies"),
        pardon,
        at_least(value),
    )


@written("Magnigoth Treefolk", "899a72b8703e")
def magnigoth_treefolk() -> Ability:
    return own(LandwalkOfEach(said("object", "lands you control"), basic=True))


@written("Magus Lucea Kane", "d35e0b5a50e6")
def magus_lucea_kane() -> Ability:
    either_one = EitherEvent(
        (On(EventKind.CAST, All(HasX(), STACK), player=YOU), you_activate(ActivatedWithX()))
    )
    return Activated(
        said("cost", "{T}"), sequence(said("clause", "add {C}{C}"), copy_next(either_one))
    )


@written("Magus of the Balance", "48699b61dea7")
def magus_of_the_balance() -> Ability:
    lands, creatures = [Sacrifice(EVERYONE, surplus(held(kind))) for kind in ("land", "creature")]
    balance = sequence(lands, Discard(EVERYONE, surplus(cards_in(HAND))), creatures)
    return Activated(said("cost", "{4}{W}, {T}, Sacrifice this creature"), balance)


@written("Magus of the Jar", "fe0144a0c458")
def magus_of_the_jar() -> Ability:
    return hands_set_aside("{T}, Sacrifice this creature")


@written("Mairsil, the Pretender", "a8b044af2d38")
def mairsil_the_pretender() -> Ability:
    return Static(THIS, (Borrow(cards_in(EXILE, YOU, HasCounter("cage")), once=True),))


@written("Make an Example", "0f81ec219b2b")
def make_an_example() -> Ability:
    piles = SeparateEach(OPPONENTS, held("creature"))
    return Spell(sequence(piles, PickPile(OPPONENTS, YOU), Sacrifice(OPPONENTS, Nominees(ACTOR))))


@written("Malamet Battle Glyph", "f1bc5946421b")
def malamet_battle_glyph() -> Ability:
    grow = If(Is(Targeted(0), Arrived()), AddCounters(Targeted(0), PLUS_ONE))
    return Spell(
        sequence(
            yours_and_another("target creature you don't control"),
            grow,
            Fight(Targeted(0), Targeted(1)),
        )
    )


@written("Malcolm, Keen-Eyed Navigator", "4955b1c8376c")
def malcolm_keen_eyed_navigator() -> Ability:
    hits = On(EventKind.DAMAGE, OPPONENTS, held("Pirate", YOU), once_per=Per.ALL)
    return Triggered(
        hits, changed(said("clause", "create a Treasure token"), amount=CountOf(SUBJECT))
    )


@written("Malignant Growth", "b298c87afa49")
def malignant_growth() -> Ability:
    return Triggered(
        AtStep(DRAW, OPPONENTS),
        sequence(
            Draw(PLAYER, CountersOn("growth", THIS)), DealDamage(THIS, PLAYER, Recalled(Verb.DRAWN))
        ),
    )


@written("Malik, Grim Manipulator", "dad30e511c5c")
def malik_grim_manipulator() -> Ability:
    theirs = Some(All(all_of(IS_CREATURE, ControlledBy(Targeted(0)))))
    picks = Nominate(Union((YOU, Targeted(0))), (theirs,), secret=True)
    return Triggered(
        THIS_ENTERS,
        sequence(
            Choose(said("player", "target opponent")), picks, Sacrifice(Targeted(0), Nominees())
        ),
    )


@written("Mammoth Harness", "5b2a7285ed41")
def mammoth_harness() -> Ability:
    meets = said("event", "enchanted creature blocks or becomes blocked by a creature")
    return Triggered(meets, Apply(SOURCE, said("mods", "gains first strike"), THIS_TURN))
