"""Entries for cards under Y."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.coins import FlipCoins
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.remembering import ChooseNumber
from apnap.engine.mechanics.instructions.repetition import Repeat
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.model.abilities import Triggered
from apnap.engine.model.event_terms import EventKind, Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.phrases.amounts import ONE, Num, Plus, Recalled, X, times
from apnap.engine.phrases.conditions import at_least
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.event_patterns import On
from apnap.engine.phrases.selectors import THIS, YOU
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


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
