"""Entries for cards under W."""

from __future__ import annotations

from apnap.engine.casting.costs import PayLife
from apnap.engine.mechanics.actions.clash import Clash
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import RemoveTypes
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.options import Attempt
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.drawing import Draw
from apnap.engine.mechanics.one_shot.zone_changes import Put
from apnap.engine.model.abilities import Activated, Spell, Triggered
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.memory import Memory
from apnap.engine.model.terms import ANYWHERE, HAND, LIBRARY
from apnap.engine.phrases.amounts import ONE, Recalled
from apnap.engine.phrases.conditions import Exists
from apnap.engine.phrases.durations import THIS_TURN
from apnap.engine.phrases.filters import OwnedBy, all_of
from apnap.engine.phrases.players import IdentityColors
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.references import Targeted
from apnap.engine.phrases.selectors import THIS, YOU, All
from apnap.oracle.grammar.costs.parts import paying
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("War Room", "f9525be26fd9")
def war_room() -> Ability:
    commanders = All(all_of(IsA(Sort.COMMANDER), OwnedBy(YOU)), ANYWHERE)
    cost = said("cost", "{3}, {T}").plus(paying(PayLife(IdentityColors(commanders))))
    return Activated(cost, Draw(YOU, ONE)).instructed(condition=Exists(commanders))  # 903.4f


@written("Well of Lost Dreams", "9b3167eedd8a")
def well_of_lost_dreams() -> Ability:
    payment = PayChosenAmount(YOU, Currency.MANA, most=Recalled(Memory.AMOUNT))
    return Triggered(
        said("event", "you gain life"), Attempt(payment, then=Draw(YOU, Recalled(Verb.PAID)))
    )


@written("Werewolf Pack Leader", "fc61cc5b993a")
def werewolf_pack_leader() -> Ability:
    mods = (
        *said("mods", "has base power and toughness 5/3 and gains trample"),
        RemoveTypes(creature_type="Human"),
    )
    return Activated(said("cost", "{3}{G}"), Apply(THIS, mods, THIS_TURN))


@written("Whirlpool Whelm", "9845f1feeda2")
def whirlpool_whelm() -> Ability:
    creature, bounce = said("target", "target creature"), Put(Targeted(0), HAND)
    on_top = Attempt(Put(Targeted(0), LIBRARY), otherwise=bounce)
    return Spell(
        sequence(Choose(creature), Clash(YOU), If(said("fact", "you win"), on_top, bounce))
    )
