"""Readings that the grammar can build but that would not play as written."""

from __future__ import annotations

from apnap.engine.abilities import Triggered
from apnap.engine.node import Node, children
from apnap.engine.nodes.base import Amount, Condition, Duration, Filter, Mod, Trigger
from apnap.engine.nodes.flow import Modal
from apnap.engine.nodes.references import Remember, Target
from apnap.engine.nodes.selectors import ControllerOf, OwnerOf, Some, Those, Union, Within
from apnap.oracle.printed import Refusal
from apnap.oracle.trees import contains, find

_NEVER_CHOOSE = (Amount, Condition, Duration, Filter, Mod, Trigger)
_NEVER_CHOOSE_WITHIN = (*_NEVER_CHOOSE, Target, Some, ControllerOf, OwnerOf, Those, Within)


def check(nodes: list[Node]) -> None:
    for node in nodes:
        if isinstance(node, _NEVER_CHOOSE_WITHIN) and any(map(_chooses, children(node))):
            raise Refusal("a choice is called for where none can be made")
        if isinstance(node, Modal) and len(find(node, Modal)) > 1:
            raise Refusal("a mode has modes")
        if isinstance(node, Triggered) and contains(node.trigger, Target):
            raise Refusal("a trigger condition has a target")


def _chooses(node: Node) -> bool:
    if isinstance(node, (Union, Remember)):
        return any(map(_chooses, children(node)))
    return isinstance(node, Some)
