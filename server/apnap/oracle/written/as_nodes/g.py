"""Entries for cards under G."""

from __future__ import annotations

from apnap.engine.mechanics.actions.sacrifice_and_discard import SacrificeFor
from apnap.engine.mechanics.continuous.control import ExchangeControl
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.zone_changes import Arrangement, Put
from apnap.engine.mechanics.spells.permissions import FREE_CAST, CastNow, MayPlay
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import changed
from apnap.engine.model.terms import ARTIFACT, BATTLEFIELD, COMMAND, END, EXILE, GRAVEYARD, LIBRARY
from apnap.engine.phrases.amounts import CountOf, Tally
from apnap.engine.phrases.conditions import Both, Exists, Is, Not, TurnOf
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.event_patterns import AtStep, Moves
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasType, IsA, Sort
from apnap.engine.phrases.references import Recall, Target, Targeted
from apnap.engine.phrases.selectors import THIS, YOU, All, Within
from apnap.engine.phrases.this_turn import Arrived
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.effects.tokens import with_abilities
from apnap.oracle.grammar.keywords.parts import AT_END, SACRIFICE_SELF, THIS_ENTERS
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Glimpse the Impossible", "b4e701a28d8b")
def glimpse_the_impossible() -> Ability:
    left = Within(ThisWay(Verb.EXILED), EXILE)
    spawn = said("tokens", "a 0/1 colorless Eldrazi Spawn creature token")
    spawn = with_abilities(spawn, said("line", "Sacrifice this token: Add {C}."))
    buried = CountOf(Within(ThisWay(Verb.PUT), GRAVEYARD))
    ending = Triggered(
        AT_END, sequence(Put(left, GRAVEYARD), changed(spawn, amount=buried)), Exists(left)
    )
    return Spell(
        sequence(
            said(
                "instructions",
                "Exile the top three cards of your library. You may play those cards this turn.",
            ),
            Delay(ending),
        )
    )


@written("Goblin Welder", "02e771d19c08")
def goblin_welder() -> Ability:
    artifact = Target(0, All(HasType(ARTIFACT)))
    card = Target(1, cards_in(GRAVEYARD, ControllerOf(Targeted(0)), HasType(ARTIFACT)))
    swap = If(Exists(Targeted(1)), SacrificeFor(Targeted(0), Targeted(1)))
    return Activated(said("cost", "{T}"), sequence(Choose(artifact), Choose(card), swap))


@written("Gilded Drake", "11868c3900a9")
def gilded_drake() -> Ability:
    other = changed(
        said("object", "up to one target creature an opponent controls"), dispensable=True
    )
    return Triggered(
        THIS_ENTERS,
        Attempt(ExchangeControl(Union((THIS, other))), optional=False, otherwise=SACRIFICE_SELF),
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


@written("Geode Golem", "c0d04678d052")
def geode_golem() -> Ability:
    commander = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), COMMAND)
    return Triggered(
        said("trigger", "whenever ~ deals combat damage to a player"),
        Attempt(CastNow(commander, FREE_CAST)),
    )


@written("Gyome, Master Chef", "8e636c443cad")
def gyome_master_chef() -> Ability:
    entered = Tally(Moves(said("object", "nontoken creatures"), to=BATTLEFIELD, player=YOU))
    return Triggered(AtStep(END, YOU), changed(said("tokens", "a Food token"), amount=entered))


@written("Gomazoa", "bf9bbcf4996a")
def gomazoa() -> Ability:
    foes = Union((Within(THIS, BATTLEFIELD), said("object", "creatures that ~ is blocking")))
    return Activated(
        said("cost", "{T}"), Put(foes, LIBRARY, owner_controls=True, order=Arrangement.SHUFFLED)
    )
