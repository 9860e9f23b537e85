"""Entries for cards under N."""

from __future__ import annotations

from apnap.engine.casting.total import OwnCost
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.continuous.types_and_colors import AddTypes
from apnap.engine.mechanics.instructions.actors import As
from apnap.engine.mechanics.instructions.dice import RollDice
from apnap.engine.mechanics.instructions.naming import ChooseName
from apnap.engine.mechanics.instructions.open_payments import Currency, PayChosenAmount
from apnap.engine.mechanics.instructions.remembering import Choose
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.mechanics.replacement.entering import AsEnters, EnterWith
from apnap.engine.mechanics.spells.cost_changes import ChangeCost
from apnap.engine.model.abilities import Spell, Static
from apnap.engine.model.counters import PLUS_ONE
from apnap.engine.model.event_terms import Verb
from apnap.engine.model.kinds import Ability
from apnap.engine.model.mana_cost import ManaCost
from apnap.engine.model.rule_keys import RuleKey
from apnap.engine.model.terms import STACK
from apnap.engine.phrases.amounts import X
from apnap.engine.phrases.durations import UntilNext
from apnap.engine.phrases.players import AnOpponent
from apnap.engine.phrases.selectors import EVERYONE, THIS, YOU, All
from apnap.engine.phrases.stack import AimsAt, Targets
from apnap.engine.phrases.unions import Union
from apnap.engine.rules.rule_changes import Ruling
from apnap.oracle.grammar.costs.activated_abilities import loyalty
from apnap.oracle.grammar.keywords.abilities.attaching import reanimating_aura
from apnap.oracle.grammar.statics.abilities import own
from apnap.oracle.resolving.pronouns import ThatMuch
from apnap.oracle.written.building import said
from apnap.oracle.written.entries import written


@written("Not of This World", "b971f6a6d16b")
def not_of_this_world() -> tuple[Ability, ...]:
    big = said("group", "creatures you control with power 7 or greater")
    threat = All(Targets(big), STACK)
    counter = said(
        "instructions", "Counter target spell or ability that targets a permanent you control."
    )
    return OwnCost(ChangeCost(ManaCost(7), condition=AimsAt(threat), aimed=True)), Spell(counter)


@written("Nahiri, the Unforgiving", "43eb712c9ab2")
def nahiri_the_unforgiving() -> Ability:
    creature = said("target", "up to one target creature")
    must_attack = Apply(creature, (Ruling(RuleKey.MUST_ATTACK, EVERYONE),), UntilNext())
    return loyalty(said("loyalty cost", "+1"), must_attack)


@written("Neverwinter Hydra", "05d2bfb3bb54")
def neverwinter_hydra() -> Ability:
    counters = EnterWith(PLUS_ONE, ThatMuch(Verb.ROLLED))
    return own(AsEnters(THIS, sequence(RollDice(YOU, 6, X()), counters)))


@written("Necromancy", "51b276cfd392")
def necromancy() -> Ability:
    return reanimating_aura(
        said("object", "target creature card from a graveyard"), AddTypes(subtypes=("Aura",))
    )


@written("Nameless Race", "19d4280b4a5d")
def nameless_race() -> Ability:
    most = said(
        "amount",
        "the number of white nontoken permanents your opponents control"
        " plus the number of white cards in your opponents' graveyards",
    )
    return Static(THIS, (AsEnters(THIS, PayChosenAmount(YOU, Currency.LIFE, most=most)),))


@written("Null Chamber", "e72011d963b6")
def null_chamber() -> Ability:
    name = ChooseName(("nonbasic",), adds=True)
    both = sequence(Choose(AnOpponent()), As(Union((YOU, AnOpponent())), name))
    return Static(THIS, (AsEnters(THIS, both),))
