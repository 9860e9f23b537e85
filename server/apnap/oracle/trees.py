"""Searching and rewriting the node trees that rules build."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability, Selector
from apnap.engine.model.node import Node, children, map_children, walk
from apnap.engine.model.terms import NOWHERE
from apnap.engine.phrases.amounts import ONE
from apnap.engine.phrases.choosing import Some
from apnap.engine.phrases.references import Target
from apnap.engine.phrases.selectors import All, Within

N = TypeVar("N", bound=Node)
T = TypeVar("T")


def find(node: Node, cls: type[T]) -> list[T]:
    """Nodes of a class, leaving out those inside other abilities and tokens."""
    return [part for part in walk(node, (Ability, Face)) if isinstance(part, cls)]


def contains(node: Node, *classes: type) -> bool:
    """Like `find`, it does not look inside other abilities."""
    return any(isinstance(part, classes) for part in walk(node, (Ability, Face)))


def rewrite(node: N, cls: type[T], change: Callable[[T], Node]) -> N:
    """`node` with `change` applied to each outermost node of a class, outside other abilities."""

    def visit(part: Node) -> Node:
        if isinstance(part, cls):
            return change(part)
        return part if isinstance(part, (Ability, Face)) else map_children(part, visit)

    result: Any = change(node) if isinstance(node, cls) else map_children(node, visit)
    return result  # type: ignore[no-any-return]


def arguments(node: Node) -> list[Selector]:
    """The selectors among a node's own fields."""
    return [child for child in children(node) if isinstance(child, Selector)]


def zone_of(what: Selector) -> int:
    """The zones in which a description looks, or `NOWHERE` if it is no description."""
    return what.zone if isinstance(what, (All, Within)) else NOWHERE


def may_be_several(what: Selector) -> bool:
    """Whether it is a group, or more than one target or choice."""
    return what.is_group() or (isinstance(what, (Target, Some)) and what.most != ONE)
