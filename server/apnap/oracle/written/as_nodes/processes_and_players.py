"""Cards that repeat a process in their own way, or that change who makes a choice."""

from __future__ import annotations

from apnap.engine.mechanics.actions.search import ExilesFinds
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.repetition import Again
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.exiling import ExiledWith
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.mechanics.spells.permissions import PERMITTED, MayPlay
from apnap.engine.model.abilities import Spell, Static
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import ANY_TYPE, HAND
from apnap.engine.phrases.characteristics import Aspect, SomeAlike
from apnap.engine.phrases.conditions import Both, Exists, Not
from apnap.engine.phrases.selectors import OPPONENTS, YOU
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.resolving.pronouns import ThisWay
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Opposition Agent", "1900a1d483c1")
def controls_searches() -> Ability:
    return Static(OPPONENTS, (Ruling(RuleKey.SEARCHES_UNDER_CONTROL),))


@written("Opposition Agent", "b36b5f1b6815")
def keeps_finds() -> Ability:
    permission = MayPlay(YOU, PERMITTED.provided(any_mana=ANY_TYPE), lands=True)
    return Static(OPPONENTS, (ExilesFinds((permission,)),))


@written("Tainted Pact", "f10f90486225")
def tainted_pact() -> Ability:
    exiled = ThisWay(Verb.EXILED)
    is_new = Both((Exists(exiled), Not(SomeAlike(ExiledWith(), Aspect.NAME))))
    take = Attempt(Put(exiled, HAND), otherwise=Again())
    return Spell(
        sequence(said("instructions", "Exile the top card of your library."), If(is_new, take))
    )


@written("Invasion of Ikoria // Zilortha, Apex of Ikoria", "d0137f16a4d9")
def zilortha() -> Ability:
    creatures = said("object", "non-Human creatures you control")
    return Static(creatures, (Ruling(RuleKey.MAY_ASSIGN_DAMAGE_AS_THOUGH_UNBLOCKED),))
