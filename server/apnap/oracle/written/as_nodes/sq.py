"""Entries for cards under S, from Sq to before St."""

from __future__ import annotations

from apnap.engine.mechanics.instructions.coins import FlipCoins, Flipped
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.noting import ChosenNumber
from apnap.engine.mechanics.instructions.polls import ANY_NUMBER
from apnap.engine.mechanics.instructions.remembering import ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Again, Process
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.abilities import Spell, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.phrases.amounts import ONE, Num, Recalled, StatOf, X, times
from apnap.engine.phrases.conditions import Exists, at_least
from apnap.engine.phrases.filters import AnyOf
from apnap.engine.phrases.players import DefendingPlayer
from apnap.engine.phrases.references import SUBJECT
from apnap.engine.phrases.selectors import THIS, YOU, Those
from apnap.engine.phrases.stats import Comparison, HasStat, Stat
from apnap.oracle.resolving.pronouns import Finished
from apnap.oracle.written.building import minus, said
from apnap.oracle.written.entries import written


@written("Squall, Gunblade Duelist", "9335801b4feb")
def squall_gunblade_duelist() -> Ability:
    sized = AnyOf(
        tuple(
            [
                HasStat(stat, Comparison.EXACTLY, ChosenNumber())
                for stat in (Stat.POWER, Stat.TOUGHNESS)
            ]
        )
    )
    attack = said("trigger", "whenever one or more creatures attack one of your opponents")
    return Triggered(
        attack,
        DealDamage(THIS, DefendingPlayer(), StatOf(Stat.POWER, THIS)),
        Exists(Those(SUBJECT, sized)),
    )


@written("Squee's Revenge", "96d8262b236d")
def squees_revenge() -> Ability:
    wins = Recalled(Verb.FLIPS_WON)
    go_on = If(Flipped(won=True), Again(minus(X(), ONE)))
    flips = If(at_least(X()), Process(sequence(FlipCoins(YOU), go_on)))
    prize = If(at_least(wins, X()), Draw(YOU, times(Num(2), wins)))
    return Finished(Spell(sequence(ChooseNumber(ANY_NUMBER), flips, prize)))
