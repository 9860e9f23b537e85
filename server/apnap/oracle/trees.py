"""Searching and rewriting the node trees that rules build."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

from apnap.engine.model.card import Face
from apnap.engine.model.kinds import Ability
from apnap.engine.model.node import Node, map_children, walk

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
