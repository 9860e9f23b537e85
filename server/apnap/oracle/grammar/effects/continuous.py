"""Continuous effects that a resolving spell or ability makes (611.2), and how long they last."""

from __future__ import annotations

from apnap.engine.mechanics.continuous.control import ExchangeControl, SetController
from apnap.engine.mechanics.continuous.effects import Apply
from apnap.engine.mechanics.instructions.delayed_triggers import Delay
from apnap.engine.mechanics.instructions.sequences import sequence
from apnap.engine.model.kinds import Ability, Amount, Duration, Effect, Selector
from apnap.engine.model.node import Node, changed, field_names, map_children, walk
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.qualities import IsA, Sort
from apnap.engine.phrases.selectors import ACTOR, YOU
from apnap.engine.phrases.unions import Union
from apnap.oracle.grammar.sentences.clauses import act
from apnap.oracle.grammar.statics.abilities import Mods, static
from apnap.oracle.parsing.parser import rule
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.resolving.pronouns import HOLE, WhereX
from apnap.oracle.trees import contains

# A duration covers as many of the verbs before it as it can.
rule("predicate", "[each] <mods> <duration>")(lambda mods, lasts: Apply(HOLE, mods, lasts))
rule("predicate", "[each] <mods>", preference=Preference.NO_DURATION)(
    lambda mods: Apply(HOLE, mods)
)
rule("clause", "<player> <player mods> <duration>")(Apply)
rule(
    "clause", "<player> <player mods> [for the rest of the game]", preference=Preference.NO_DURATION
)(Apply)
rule("clause", "<global mod> <duration>")(lambda mods, lasts: Apply(YOU, mods, lasts))
rule("clause", "<global mod>", preference=Preference.NO_DURATION)(lambda mods: Apply(YOU, mods))


@rule("clause", "<object> <mods> and <object> <mods> <duration>")
def sharing(one: Selector, first: Mods, other: Selector, second: Mods, lasts: Duration) -> Effect:
    return sequence(Apply(one, first, lasts), Apply(other, second, lasts))


@rule("statement", "<duration> , <effect>")
def duration_first(lasts: Duration, effect: Effect) -> Node | None:
    def fill(node: Node) -> Node:
        if isinstance(node, (Ability, Delay)):
            return node
        if isinstance(node, Effect) and "duration" in field_names(node):
            return node if getattr(node, "duration", None) else changed(node, duration=lasts)
        return map_children(node, fill)

    filled = fill(effect)
    return filled if filled != effect else None


@rule("statement", "<duration> , <effect> , where X is <amount>")
def duration_first_with_x(lasts: Duration, effect: Effect, amount: Amount) -> Effect | None:
    filled = duration_first(lasts, effect)
    return WhereX(filled, amount) if isinstance(filled, Effect) else None


@act("gain control of <object> <duration>")
@act("gain control of <object>", preference=Preference.GENERAL_WORDING)
def gain_control(what: Selector, lasts: Duration | None = None) -> Effect:
    return Apply(what, (SetController(ACTOR),), lasts)


rule("plain static", "you control <object>")(lambda what: static(what, (SetController(YOU),)))


@act("exchange control of <object> [<duration>]")
def exchange_control(what: Selector, lasts: Duration | None) -> Effect | None:
    parts = what.parts if isinstance(what, Union) else (what,)
    if IsA(Sort.SPELL) in walk(what) or contains(what, Some):
        return None
    return None if any(part.is_group() for part in parts) else ExchangeControl(what, lasts)
