"""Parts that entries about combat and damage share."""

from __future__ import annotations

from apnap.engine.mechanics.actions.destroy import Destroy
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.ignoring import IgnoreEffect, Ignores
from apnap.engine.mechanics.game.turn_structure import InAddedPhase
from apnap.engine.mechanics.instructions.conditional import If
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.one_shot.blocks import BecomeUnblocked
from apnap.engine.mechanics.one_shot.combat import LeaveCombat
from apnap.engine.mechanics.one_shot.damage import DealDamage
from apnap.engine.mechanics.replacement.prevention import Prevent
from apnap.engine.model.abilities import Activated, ActivationInstructions, Costs, Static, Triggered
from apnap.engine.model.event_terms import EventKind, Manner, Verb
from apnap.engine.model.kinds import Ability, Duration, Effect, Filter, Mod, Selector
from apnap.engine.model.memory import Memory
from apnap.engine.model.node import changed
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import BEGIN_COMBAT, CREATURE, END, PLANESWALKER, UPKEEP
from apnap.engine.phrases.amounts import Num, Recalled
from apnap.engine.phrases.conditions import Is, Not, at_least
from apnap.engine.phrases.durations import THIS_TURN, ThisCombat
from apnap.engine.phrases.earlier_turns import HeldAllTurn, InThisCombat
from apnap.engine.phrases.event_patterns import AtStep, On
from apnap.engine.phrases.filters import Among, ControlledBy, Non, all_of
from apnap.engine.phrases.narrowed_events import While
from apnap.engine.phrases.players import ActivePlayer, ControllerOf
from apnap.engine.phrases.qualities import HasSubtype, HasType
from apnap.engine.phrases.references import PLAYER, Recall, Remember
from apnap.engine.phrases.relations import CombatRelation, InCombatWith
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All, Attached, Those
from apnap.engine.phrases.stack import OnTop, ThisAbility
from apnap.engine.phrases.this_turn import Did, Tested
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.trees import rewrite

RULED = Recall(Memory.RULED, "it")
EACH_ONE = Recall(Memory.EACH)
SINGLED_OUT = Recall(Memory.THOSE)
GOAD = (Ruling(RuleKey.GOADED),)
YOU_OR_YOUR_PLANESWALKERS = Union((YOU, All(all_of(HasType(PLANESWALKER), ControlledBy(YOU)))))
SPARES_YOU = Ruling(RuleKey.CANT_ATTACK, YOU_OR_YOUR_PLANESWALKERS)
IDLE_THIS_TURN = Non(Did(On(EventKind.ATTACK, Tested())))


def singling_out(what: Selector) -> Selector:
    """What this selects is `SINGLED_OUT` from then on."""
    return Remember(Memory.THOSE, what)


def creatures_that(*filters: Filter) -> Selector:
    return All(all_of(HasType(CREATURE), *filters))


def ruling_for(what: Selector, name: RuleKey, lasts: Duration = THIS_TURN) -> Effect:
    return Apply(what, (Ruling(name),), lasts)


def at_next(step: int, effect: Effect, lasts: Duration | None = None) -> Effect:
    """A delayed trigger for that step, whoever's turn it is."""
    return Delay(Triggered(AtStep(step, EVERYONE), effect), lasts)


def in_that_combat(effect: Effect, *, immediate: bool = True) -> Effect:
    """As the combat phase that this ability has just added begins."""
    begins = While(AtStep(BEGIN_COMBAT, EVERYONE), InAddedPhase())
    return Delay(Triggered(begins, effect, immediate=immediate), THIS_TURN)


def attacks_next_combat(what: Selector) -> Effect:
    """It attacks during its controller's next combat phase if able."""
    must = ruling_for(what, RuleKey.MUST_ATTACK, ThisCombat())
    return Delay(Triggered(AtStep(BEGIN_COMBAT, ControllerOf(what)), must, immediate=True))


def attack_or_die(what: Selector) -> Effect:
    """It attacks this turn if able, and is destroyed at the next end step if it did not."""
    doom = at_next(END, Destroy(Those(what, IDLE_THIS_TURN)))
    return sequence(ruling_for(what, RuleKey.MUST_ATTACK), doom)


def veterans() -> Selector:
    """Non-Wall creatures that the active player has controlled since the turn began."""
    return creatures_that(Non(HasSubtype("Wall")), ControlledBy(ActivePlayer()), HeldAllTurn())


def stand_down(blocker: Selector) -> Effect:
    """It leaves combat, and what nothing else has blocked in this combat becomes unblocked."""
    others = InThisCombat(On(EventKind.BLOCK, Tested(), All(Non(Among(blocker))), swapped=True))
    freed = creatures_that(InCombatWith(CombatRelation.BLOCKED_BY, blocker), Non(Did(others)))
    return sequence(BecomeUnblocked(freed), LeaveCombat(blocker))


def pacified_unless_paid(cost: Costs) -> tuple[Ability, ...]:
    """Enchanted creature can do nothing, unless its controller pays to ignore that (116.2d)."""
    host, keys = Attached(), (RuleKey.CANT_ATTACK, RuleKey.CANT_BLOCK, RuleKey.CANT_ACTIVATE)
    bans = Static(host, tuple([Ruling(key) for key in keys]), Not(Ignores(ControllerOf(host))))
    theirs = ActivationInstructions(condition=Is(host, ControlledBy(YOU)), anyone=True)
    return bans, Activated(cost, IgnoreEffect(), activation=theirs, special=True)


def damage_to(what: Selector | None, by: Selector | None = None, *, combat: bool = False) -> On:
    return On(EventKind.DAMAGE, what, by, manner=Manner.COMBAT if combat else None)


def as_part_of_it(effect: Effect) -> Triggered:
    """The rest of a replacement or prevention effect on damage (615.5)."""
    return Triggered(On(EventKind.DAMAGE), effect)


def and_if_prevented(prevention: Effect, effect: Effect) -> Effect:
    """A prevention effect, with more that it does whenever it prevents any damage."""
    rest = as_part_of_it(If(at_least(Recalled(Verb.PREVENTED)), effect))
    return rewrite(prevention, Prevent, lambda rule: changed(rule, also=rest))


def for_the_turn(*rules: Mod) -> Effect:
    """Replacement effects, which say themselves what they apply to."""
    return Apply(YOU, rules, THIS_TURN)


def leaking(host: str) -> Ability:
    """In the upkeep of the host's controller, 2 damage, less what they pay to prevent."""
    payment = PayChosenAmount(PLAYER, Currency.MANA, optional=True)
    blow = While(damage_to(None, THIS), Is(ThisAbility(), OnTop()))
    shield = for_the_turn(Prevent(blow, Recalled(Verb.PAID)))
    leak = sequence(payment, shield, DealDamage(THIS, PLAYER, Num(2)))
    return Triggered(AtStep(UPKEEP, ControllerOf(Attached(host))), leak)
