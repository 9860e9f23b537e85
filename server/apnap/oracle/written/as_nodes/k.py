"""Entries for cards under K, before Ki."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.actions.connive import Connive
from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.actions.reveal import DigUntil, Look
from apnap.engine.mechanics.actions.sacrifice_and_discard import Discard, Sacrifice
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.polls import Answered
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.repetition import ForEach
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.restrictions import SpendOnly
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.activating import AbilityKind
from apnap.engine.mechanics.spells.cost_limits import LegalOnlyIf, LifeBan
from apnap.engine.mechanics.spells.particular_costs import GenericMana
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay, PayInstead
from apnap.engine.model.abilities import Activated, CastWay, Spell, Static, Triggered
from apnap.engine.model.casting import WayToCast
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.notes import Note
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.tags import Tag
from apnap.engine.model.terms import (
    ANYWHERE,
    BATTLEFIELD,
    BLACK,
    BLUE,
    CREATURE,
    END,
    EXILE,
    GRAVEYARD,
    GREEN,
    HAND,
    INSTANT,
    LAND,
    LEGENDARY,
    LIBRARY,
    NOWHERE,
    PERMANENT,
    PLANESWALKER,
    SORCERY,
    UPKEEP,
)
from apnap.engine.phrases.amounts import ONE, ZERO, CountOf, Num, Plus, StatOf, Tally
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, Not, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.earlier_turns import HeldAllTurn
from apnap.engine.phrases.event_patterns import AtStep, Moves, On, Per, dies
from apnap.engine.phrases.filters import ControlledBy, Non, OwnedBy, State, Status, all_of
from apnap.engine.phrases.how_cast import CastFrom
from apnap.engine.phrases.narrowed_events import LookingBack, While
from apnap.engine.phrases.notes import Noted
from apnap.engine.phrases.ordering import InChosenOrder
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasColor, HasSupertype, HasType, IsA, Sort
from apnap.engine.phrases.references import PLAYER, RECIPIENT, SUBJECT, Recall, Target, Targeted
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
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.grammar.keywords.parts import CREATURES, IS_CREATURE
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import any_of_them, held, said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import in_pile, to_bottom


@written("Kaboom!", "642b0b89289b")
def kaboom() -> Ability:
    each = Memory.EACH
    victims = Target(0, Union((All(HasType(PLANESWALKER)), EVERYONE)), ZERO, None)
    burn = DealDamage(THIS, Recall(each), StatOf(Stat.MANA_VALUE, in_pile("nonland card")))
    once = sequence(DigUntil(YOU, Non(HasType(LAND))), burn, to_bottom(PILE, Arrangement.ANY))
    return Spell(ForEach(each, InChosenOrder(victims), once))


@written("Kaervek's Hex", "50b72ec9f51c")
def kaerveks_hex() -> Ability:
    hits = Plus(
        CountOf(Those(RECIPIENT, Non(HasColor(BLACK)))), CountOf(Those(RECIPIENT, HasColor(GREEN)))
    )
    return Spell(DealDamage(THIS, CREATURES, hits))


@written("Kagha, Shadow Archdruid", "34502943e27f")
def kagha_shadow_archdruid() -> Ability:
    may = MayPlay(spells=HasType(PERMANENT), lands=True, condition=TurnOf(YOU), once=True)
    return Static(cards_in(GRAVEYARD, YOU, Arrived(LIBRARY)), (may,))


@written("Kalitas, Bloodchief of Ghet", "1930f4475719")
def kalitas_bloodchief_of_ghet() -> Ability:
    size = (StatOf(Stat.POWER, Targeted(0)), StatOf(Stat.TOUGHNESS, Targeted(0)))
    vampire = changed(said("tokens", "a 0/0 black Vampire creature token"), size=size)
    died = at_least(Tally(dies(Targeted(0))))
    return Activated(
        said("cost", "{B}{B}{B}, {T}"),
        sequence(said("instructions", "Destroy target creature."), If(died, vampire)),
    )


@written("Kamahl's Summons", "c1d36244ced1")
def kamahls_summons() -> Ability:
    shown = Look(
        EVERYONE,
        any_of_them(cards_in(HAND, ACTOR, said("one", "creature card").what())),
        reveal=True,
    )
    bear = said("clause", "each player creates a 2/2 green Bear creature token")
    return Spell(
        sequence(shown, changed(bear, amount=CountOf(Those(Recall(Verb.REVEALED), OwnedBy(ACTOR)))))
    )


@written("Kamiz, Obscura Oculus", "93212d5e3468")
def kamiz_obscura_oculus() -> Ability:
    first = said("instructions", "Target attacking creature can't be blocked this turn.")
    weaker = all_of(
        HasType(CREATURE),
        Status(State.ATTACKING),
        HasStat(Stat.POWER, Comparison.LESS_THAN, StatOf(Stat.POWER, Targeted(0))),
    )
    striking = Apply(Some(All(weaker)), said("mod", "gains double strike"), THIS_TURN)
    return Triggered(
        said("trigger", "whenever you attack"), sequence(first, Connive(Targeted(0)), striking)
    )


@written("Karakyk Guardian", "cd27cab1d461")
def karakyk_guardian() -> Ability:
    return Static(THIS, said("mods", "has hexproof"), Not(at_least(Noted(Note.DEALT_DAMAGE))))


@written("Karazikar, the Eye Tyrant", "5284a3bbf3f6")
def karazikar_the_eye_tyrant() -> Ability:
    both = Union((YOU, PLAYER))
    attack = On(EventKind.ATTACK, None, OPPONENTS, OPPONENTS, once_per=Per.SOURCE)
    return Triggered(attack, sequence(Draw(both, ONE), LoseLife(both, ONE)))


@written("Karfell Harbinger", "f615e90beb6d")
def karfell_harbinger() -> Ability:
    only = SpendOnly(HasType(INSTANT | SORCERY), AbilityKind(tag=Tag.FORETELL))
    return Activated(said("cost", "{T}"), AddMana(YOU, ((BLUE,),), riders=(only,)))


@written("Karmic Justice", "acaef3460998")
def karmic_justice() -> Ability:
    destroyed = On(
        EventKind.DESTROY, said("object", "noncreature permanents you control"), player=OPPONENTS
    )
    return Triggered(LookingBack(destroyed), Attempt(Destroy(Target(0, All(ControlledBy(PLAYER))))))


@written("Karn's Sylex", "c142cf657238")
def karns_sylex() -> Ability:
    return Static(EVERYONE, (LifeBan(HasType(0)),))


@written("Kaya's Ghostform", "b4fce0755e27")
def kayas_ghostform() -> Ability:
    return Triggered(Moves(Attached(), BATTLEFIELD, GRAVEYARD | EXILE), Put(SUBJECT, BATTLEFIELD))


@written("Keen Duelist", "2c092ec9315c")
def keen_duelist() -> Ability:
    both = Look(Union((YOU, Target(0, OPPONENTS))), TopCards(ACTOR), reveal=True)
    loss = LoseLife(
        Union((YOU, Targeted(0))), StatOf(Stat.MANA_VALUE, Those(PILE, Non(OwnedBy(ACTOR))))
    )
    return Triggered(AtStep(UPKEEP, YOU), sequence(both, loss, Put(PILE, HAND)))


@written("Keen-Eared Sentry", "4fe620307e8e")
def keen_eared_sentry() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.VENTURES_ONCE),))


@written("Keeper of the Dead", "a296da19dd7c")
def keeper_of_the_dead() -> Ability:
    theirs, yours = [CountOf(cards_in(GRAVEYARD, who, IS_CREATURE)) for who in (Targeted(0), YOU)]
    behind = OwnCost(LegalOnlyIf(at_least(yours, Plus(theirs, Num(2)))))
    victim = Target(1, All(all_of(Non(HasColor(BLACK)), IS_CREATURE, ControlledBy(Targeted(0)))))
    return Finished(
        Activated(
            said("cost", "{B}, {T}"),
            sequence(Choose(Target(0, OPPONENTS)), Destroy(victim)),
            modifiers=(behind,),
        )
    )


@written("Keldon Twilight", "55ac1d32a009")
def keldon_twilight() -> Ability:
    veteran = Some(All(all_of(held("creature").what, HeldAllTurn())))
    return Triggered(
        AtStep(END, EVERYONE),
        Sacrifice(PLAYER, veteran),
        Not(at_least(Tally(On(EventKind.ATTACK)))),
    )


@written("Kellan, the Kid", "30b8e410b89d")
def kellan_the_kid() -> Ability:
    cheap = all_of(
        HasType(PERMANENT),
        HasStat(Stat.MANA_VALUE, Comparison.AT_MOST, StatOf(Stat.MANA_VALUE, SUBJECT)),
    )
    land = said("instructions", "You may put a land card from your hand onto the battlefield.")
    cast = While(
        On(EventKind.CAST, player=YOU), Not(Is(SUBJECT, all_of(CastFrom(HAND), OwnedBy(YOU))))
    )
    return Triggered(cast, Attempt(CastNow(cards_in(HAND, YOU), FREE_CAST, cheap), otherwise=land))


@written("Kemba's Legion", "e02f8074bc62")
def kembas_legion() -> Ability:
    return own(
        Ruling(RuleKey.EXTRA_BLOCKS, amount=said("amount", "the number of Equipment attached to ~"))
    )


@written("Kentaro, the Smiling Cat", "d1db4618c87d")
def kentaro_the_smiling_cat() -> Ability:
    price = paying(GenericMana(StatOf(Stat.MANA_VALUE, THIS)))
    return Static(
        YOU,
        (
            PayInstead(
                said("priced", "Samurai spell"), CastWay(WayToCast.ALTERNATIVE, NOWHERE, price)
            ),
        ),
    )


@written("Kethis, the Hidden Hand", "185106662b9b")
def kethis_the_hidden_hand() -> Ability:
    legends = Those(cards_in(GRAVEYARD, YOU), HasSupertype(LEGENDARY))
    return Activated(
        said("cost", "Exile two legendary cards from your graveyard"),
        Apply(legends, (MayPlay(lands=True),), THIS_TURN),
    )


@written("Ketramose, the New Dawn", "d4bb597ed5d8")
def ketramose_the_new_dawn() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD | BATTLEFIELD, EXILE, batch=True)
    return Triggered(
        While(exiled, TurnOf(YOU)), said("instructions", "You draw a card and lose 1 life.")
    )


@written("Kher Keep", "3a7c7e3a6ef1")
def kher_keep() -> Ability:
    kobold = said("tokens", "a 0/1 red Kobold creature token")
    return Activated(
        said("cost", "{1}{R}, {T}"),
        changed(kobold, token=changed(kobold.token, name="Kobolds of Kher Keep")),
    )


@written("Khorvath's Fury", "4a9b456c48b0")
def khorvaths_fury() -> Ability:
    friends, gone = Answered("friend"), CountOf(Those(Recall(Verb.DISCARDED), OwnedBy(ACTOR)))
    fresh = sequence(Discard(friends, cards_in(HAND)), Draw(friends, Plus(gone, ONE)))
    burn = DealDamage(THIS, Answered("foe"), CountOf(cards_in(HAND, RECIPIENT)))
    return Spell(sequence(said("statement", "for each player, choose friend or foe"), fresh, burn))
