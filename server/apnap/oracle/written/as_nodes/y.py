"""Entries for cards under Y."""

from __future__ import annotations

from apnap.engine.casting.mana.unspent import WhenManaIsLost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.turn_order import FirstEndStep
from apnap.engine.mechanics.game.turn_structure import ExtraSteps
from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Reflexive, WhenDone
from apnap.engine.mechanics.instructions.modal import Modal
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.keywords.paradigm import CountNamed, TimesNamed
from apnap.engine.mechanics.mana.adding import AddMana
from apnap.engine.mechanics.mana.granted_actions import AllowForMana
from apnap.engine.mechanics.one_shot.counters import AddCounters
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.life import LoseLife
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.cost_limits import CostBan
from apnap.engine.mechanics.spells.granted_keywords import GainAsCast
from apnap.engine.model.abilities import Activated, Spell, Static, Triggered
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import (
    BATTLEFIELD,
    COLORLESS,
    END,
    EXILE,
    GRAVEYARD,
    HAND,
    LAND,
    LIBRARY,
    PERMANENT,
)
from apnap.engine.phrases.amounts import ONE, ZERO, Num, Plus, Recalled, X, times
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Is, TurnOf, at_least
from apnap.engine.phrases.counters import CountersOn, HasCounter
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, On, dies
from apnap.engine.phrases.filters import Non, Other, all_of
from apnap.engine.phrases.qualities import HasType
from apnap.engine.phrases.references import PLAYER, SUBJECT, Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Within
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.keywords.parts import YOURS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import give_away, said
from apnap.oracle.written.combat_parts import ruling_for, stand_down
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import THE_EXILED


@written("Yasharn, Implacable Earth", "f49aadde5be0")
def yasharn_implacable_earth() -> Ability:
    return Static(EVERYONE, (CostBan(Non(HasType(LAND))),))


@written("Yavimaya Bloomsage // Channel", "e5c35e41d51c")
def yavimaya_bloomsage() -> Ability:
    return Spell(AllowForMana(Activated(said("cost", "Pay 1 life"), AddMana(YOU, ((COLORLESS,),)))))


@written("Ydwen Efreet", "ffa15680512d")
def ydwen_efreet() -> Ability:
    flees = sequence(stand_down(THIS), ruling_for(THIS, RuleKey.CANT_BLOCK))
    return Triggered(
        said("event", "~ blocks"), sequence(FlipCoins(YOU), If(Flipped(won=False), flees))
    )


@written("Yes Man, Personal Securitron", "70db081aafea")
def yes_man_personal_securitron() -> Ability:
    gift = give_away(THIS, Targeted(0), sequence(Draw(YOU, Num(2)), AddCounters(THIS, "quest")))
    return Activated(said("cost", "{T}"), sequence(Choose(Target(0, OPPONENTS)), gift)).instructed(
        condition=TurnOf(YOU)
    )


@written("Yidaro, Wandering Monster", "b1c5ad09bd79")
def yidaro_wandering_monster() -> tuple[Ability, ...]:
    cycled, here = On(EventKind.CYCLE, THIS), Within(THIS, GRAVEYARD)
    count = Triggered(cycled, CountNamed(Verb.DISCARDED), zone=GRAVEYARD | EXILE, immediate=True)
    back = Put(here, LIBRARY, order=Arrangement.SHUFFLED)
    fate = If(at_least(TimesNamed(Verb.DISCARDED), Num(4)), Put(here, BATTLEFIELD), back)
    return count, Triggered(cycled, fate, zone=GRAVEYARD | EXILE)


@written("Yidris, Maelstrom Wielder", "d7302a9afa00")
def yidris_maelstrom_wielder() -> Ability:
    gain = GainAsCast(
        said("priced", "spell you cast from your hand"), (said("keyword", "cascade"),)
    )
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Apply(YOU, (gain,), THIS_TURN),
    )


@written("Yotia Declares War", "e51f42d1454b")
def yotia_declares_war() -> Ability:
    burn = DealDamage(
        THIS, said("object", "target creature or planeswalker"), Recalled(Verb.TAPPED)
    )
    tapping = said("instructions", "Tap any number of untapped artifacts you control.")
    return Triggered(WhenDone(), sequence(tapping, Reflexive(Triggered(WhenDone(), burn))))


@written("Y'shtola Rhul", "44ad136869bb")
def yshtola_rhul() -> Ability:
    flicker = sequence(
        said("clause", "exile target creature you control"),
        Put(Within(THE_EXILED, EXILE), BATTLEFIELD, owner_controls=True),
    )
    more = If(FirstEndStep(), ExtraSteps((END,), after_step=True))
    return Triggered(AtStep(END, YOU), sequence(flicker, more))


@written("Yuna, Grand Summoner", "a8fcb402ef12")
def yuna_grand_summoner() -> Ability:
    heir = AddCounters(said("target", "target creature"), PLUS_ONE, CountersOn("", SUBJECT))
    return Triggered(
        dies(All(all_of(HasType(PERMANENT), YOURS, Other()))),
        Attempt(heir),
        Is(SUBJECT, HasCounter()),
    )


@written("Yuna's Decision", "ea2c4133120b")
def yunas_decision() -> Ability:
    cards = [
        Some(cards_in(HAND, YOU, said("one", f"{kind} card").what()), ZERO)
        for kind in ("creature", "land")
    ]
    onward = sequence(Draw(YOU, ONE), Put(Union(tuple(cards)), BATTLEFIELD))
    pilgrimage = Attempt(said("clause", "sacrifice a creature"), optional=False, then=onward)
    return Spell(
        Modal(
            (
                pilgrimage,
                said(
                    "clause",
                    "return one or two target permanent cards from your graveyard to your hand",
                ),
            )
        )
    )


@written("Yurlok of Scorch Thrash", "1c9955ca99fd")
def yurlok_of_scorch_thrash() -> Ability:
    burn = Triggered(WhenDone(), LoseLife(PLAYER, Recalled(Memory.AMOUNT)), immediate=True)
    return Static(EVERYONE, (WhenManaIsLost(burn),))


@written("Yusri, Fortune's Flame", "80abc5f30782")
def yusri_fortunes_flame() -> Ability:
    won = Recalled(Verb.FLIPS_WON)
    (free,) = said(
        "plain static", "you may cast spells from your hand without paying their mana costs"
    )
    effect = sequence(
        ChooseNumber(5, 1),
        FlipCoins(YOU, X()),
        Repeat(won, Draw(YOU, ONE)),
        Repeat(Plus(X(), times(Num(-1), won)), DealDamage(THIS, YOU, Num(2))),
        If(at_least(won, Num(5)), Apply(free.affects, free.mods, THIS_TURN)),
    )
    return Triggered(On(EventKind.ATTACK, THIS), effect)
