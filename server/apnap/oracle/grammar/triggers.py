"""Triggered abilities (603), delayed ones included."""

from __future__ import annotations

from apnap.engine.abilities import Triggered
from apnap.engine.node import changed
from apnap.engine.nodes.base import Condition, Effect, Trigger
from apnap.oracle.parser import alias, rule

alias("trigger", "(when|whenever) <event>", "at <moment>")


# Rule 603.4: an "if" right after the trigger condition is an intervening one.
rule("triggered", "<trigger> , <instructions>", penalty=1)(Triggered)


@rule("triggered", "<trigger> , if <condition> , <instructions>")
def intervening(trigger: Trigger, condition: Condition, effect: Effect) -> Triggered:
    return Triggered(trigger, effect, condition)


@rule("triggered", "<triggered> this ability triggers only <:once|twice> each turn .")
def limited(ability: Triggered, often: str) -> Triggered:
    return changed(ability, per_turn=1 + (often == "twice"))


alias("ability", "<triggered>")
