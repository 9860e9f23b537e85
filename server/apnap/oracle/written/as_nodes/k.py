"""Entries for cards under K."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.continuous.effects import Apply, DuringNextTurn
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.spells.permissions import MayPlay
from apnap.engine.model.abilities import Activated, Triggered
from apnap.engine.model.event_terms import EventKind
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANYWHERE, BATTLEFIELD, END_COMBAT, EXILE, GRAVEYARD, LEGENDARY
from apnap.engine.phrases.amounts import CountOf, Num
from apnap.engine.phrases.conditions import Both, Is, TurnOf, at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import AtStep, Moves, On
from apnap.engine.phrases.filters import Among, ControlledBy
from apnap.engine.phrases.narrowed_events import LookingBack, While
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.qualities import HasSupertype, IsA, Sort
from apnap.engine.phrases.references import PLAYER, Target, Targeted
from apnap.engine.phrases.selectors import EVERYONE, OPPONENTS, THIS, YOU, All, Those
from apnap.engine.phrases.this_turn import DeclaredAttackers
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.sentences.verbs import cards_in
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Ketramose, the New Dawn", "d4bb597ed5d8")
def ketramose_the_new_dawn() -> Ability:
    exiled = Moves(All(IsA(Sort.CARD), ANYWHERE), GRAVEYARD | BATTLEFIELD, EXILE, batch=True)
    return Triggered(
        While(exiled, TurnOf(YOU)), said("instructions", "You draw a card and lose 1 life.")
    )


@written("Karmic Justice", "acaef3460998")
def karmic_justice() -> Ability:
    destroyed = On(
        EventKind.DESTROY, said("object", "noncreature permanents you control"), player=OPPONENTS
    )
    return Triggered(LookingBack(destroyed), Attempt(Destroy(Target(0, All(ControlledBy(PLAYER))))))


@written("Kytheon, Hero of Akros // Gideon, Battle-Forged", "6e009c57de4e")
def kytheon_hero_of_akros() -> Ability:
    attackers = DeclaredAttackers()
    led = Both((Is(THIS, Among(attackers)), at_least(CountOf(attackers), Num(3))))
    return Triggered(
        AtStep(END_COMBAT, EVERYONE),
        said(
            "instructions",
            "Exile ~, then return ~ to the battlefield transformed under his owner's control.",
        ),
        led,
    )


@written("Kytheon, Hero of Akros // Gideon, Battle-Forged", "5b6d5cf706dc")
def kytheon_hero_of_akros_2() -> Ability:
    creature = said("object", "up to one target creature an opponent controls")
    must = DuringNextTurn(
        ControllerOf(Targeted(0)), Targeted(0), (Ruling(RuleKey.MUST_ATTACK, THIS),)
    )
    return loyalty(said("loyalty cost", "+2"), sequence(Choose(creature), must))


@written("Kethis, the Hidden Hand", "185106662b9b")
def kethis_the_hidden_hand() -> Ability:
    legends = Those(cards_in(GRAVEYARD, YOU), HasSupertype(LEGENDARY))
    return Activated(
        said("cost", "Exile two legendary cards from your graveyard"),
        Apply(legends, (MayPlay(lands=True),), THIS_TURN),
    )
