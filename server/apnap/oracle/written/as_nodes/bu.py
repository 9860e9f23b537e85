"""Entries for cards under B, from Bu on."""

from __future__ import annotations

from apnap.engine.mechanics.actions.search import Search
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.game.turn_structure import InAddedPhase
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose, ChooseNumber
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Spell, Static, Triggered
from apnap.engine.model.casting import ExtraCost
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import EXILE, GRAVEYARD, HAND
from apnap.engine.phrases.amounts import CountOf, Num, Plus, times
from apnap.engine.phrases.characteristics import Aspect
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.conditions import Exists, Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN, UntilNext
from apnap.engine.phrases.filters import ControlledBy, Non, all_of
from apnap.engine.phrases.how_cast import TimesPaid
from apnap.engine.phrases.piles import PILE
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.positions import TopCards
from apnap.engine.phrases.qualities import HasSubtype, IsA, Named, Sort
from apnap.engine.phrases.references import RECIPIENT, Recall
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Attached, Those, Within
from apnap.engine.phrases.set_limits import Alike
from apnap.engine.phrases.this_turn import SuchThat, Tested
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.keywords.parts import THIS_ENTERS, YOURS
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written
from apnap.oracle.written.library_parts import REVEAL_FOUND, THE_CHOSEN, THEN_SHUFFLE, no_more_than


@written("Builder's Bane", "b9612f447829")
def builders_bane() -> Ability:
    lost = Those(
        Those(Recall(Verb.DESTROYED), ControlledBy(RECIPIENT)),
        SuchThat(Exists(Within(Tested(), GRAVEYARD))),
    )
    return Spell(
        sequence(
            said("instructions", "Destroy X target artifacts."),
            DealDamage(THIS, EVERYONE, CountOf(lost)),
        )
    )


@written("Bumi, Unleashed", "44102fc31e20")
def bumi_unleashed() -> Ability:
    more = said(
        "instructions",
        "Untap all lands you control. After this phase, there is an additional combat phase.",
    )
    ban = Apply(
        said("group", "nonland creatures"),
        (Ruling(RuleKey.CANT_ATTACK, condition=InAddedPhase()),),
        THIS_TURN,
    )
    return Triggered(said("event", "~ deals combat damage to a player"), sequence(more, ban))


@written("Burden of Proof", "a2653ed6618d")
def burden_of_proof() -> tuple[Ability, ...]:
    friend = Is(Attached("enchanted creature"), all_of(HasSubtype("Detective"), YOURS))
    burden = said("mods", "has base power and toughness 1/1 and can't block Detectives")
    return Static(Attached("enchanted creature"), said("mods", "gets +2/+2"), friend), Static(
        Attached("enchanted creature"), burden, Not(friend)
    )


@written("Burn at the Stake", "f5db64cfb665")
def burn_at_the_stake() -> Ability:
    return Spell(
        DealDamage(
            THIS, said("mixed target", "any target"), times(Num(3), CountOf(Recall(Verb.TAPPED)))
        )
    )


@written("Burning Curiosity", "b832e22db347")
def burning_curiosity() -> Ability:
    count = Plus(Num(2), TimesPaid(ExtraCost.ADDITIONAL))
    return Spell(
        sequence(
            Put(TopCards(YOU, count), EXILE),
            Apply(Recall(Verb.EXILED), (MayPlay(lands=True),), UntilNext(through=True)),
        )
    )


@written("Burning-Rune Demon", "0834a77b22f2")
def burning_rune_demon() -> Ability:
    others = all_of(
        IsA(Sort.CARD), Non(Named("Burning-Rune Demon")), Alike(Aspect.NAME, differ=True)
    )
    search = Search(YOU, YOU, (no_more_than(2, All(others)),))
    pick = As(AnOpponent(), Choose(Some(PILE)))
    share = If(
        at_least(CountOf(PILE), Num(2)),
        sequence(REVEAL_FOUND, pick, Put(THE_CHOSEN, HAND), Put(PILE, GRAVEYARD)),
    )
    return Triggered(THIS_ENTERS, Attempt(sequence(search, share, THEN_SHUFFLE)))


@written("Butcher Orgg", "40324b58c1f1")
def butcher_orgg() -> Ability:
    return own(Ruling(RuleKey.MAY_DIVIDE_DAMAGE))


@written("By Invitation Only", "c5f64c41683c")
def by_invitation_only() -> Ability:
    return Spell(
        sequence(ChooseNumber(13), said("instructions", "Each player sacrifices X creatures."))
    )
