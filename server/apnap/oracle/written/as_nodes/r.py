"""Entries for cards under R."""

from __future__ import annotations

from apnap.engine.casting.paying import Pay
from apnap.engine.mechanics.actions.counter import Counter
from apnap.engine.mechanics.game.turn_structure import ExtraTurns, SkipNext
from apnap.engine.mechanics.instructions.coins import FlipCoins
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.abilities import Costs, Spell
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.phrases.amounts import Num
from apnap.engine.phrases.players import ControllerOf
from apnap.engine.phrases.selectors import YOU
from apnap.engine.turn.steps import Skipped
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.resolving.pronouns import ThatMuch
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Repulsive Mutation", "6c8240a19f35")
def repulsive_mutation() -> Ability:
    grow = said("instructions", "Put X +1/+1 counters on target creature you control.")
    spell = said("target", "up to one target spell")
    toll = Pay(Costs(ManaCost(1)), said("amount", "the greatest power among creatures you control"))
    return Spell(sequence(grow, Attempt(toll, ControllerOf(spell), otherwise=Counter(spell))))


@written("Ral Zarek", "0deb53a8850e")
def ral_zarek() -> Ability:
    flips = FlipCoins(YOU, Num(5), called=False)
    return loyalty(
        said("loyalty cost", "-7"), sequence(flips, ExtraTurns(YOU, ThatMuch(Verb.FLIPS_WON)))
    )


@written("Ral Zarek, Guest Lecturer", "bb934615e575")
def ral_zarek_guest_lecturer() -> Ability:
    flips = FlipCoins(YOU, Num(5), called=False)
    skip = SkipNext(said("player", "target opponent"), Skipped.TURN, ThatMuch(Verb.FLIPS_WON))
    return loyalty(said("loyalty cost", "-7"), sequence(flips, skip))
