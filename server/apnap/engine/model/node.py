"""The root of all ability nodes, and generic ways through their trees.

A node is a frozen dataclass, whose flags are keyword-only. Its class name and field names are a
stored format: add fields with defaults, and give any other change a migration. Constants belong in
methods, because mypyc turns the class attributes of a dataclass into fields.
"""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Generator
from typing import Any, Final, TypeVar

from apnap_protocol.decisions import Decision

T = TypeVar("T")
Play = Generator[Decision, list[int], T]
"""A stretch of the rules that may stop for decisions."""

# What a node's value depends on, so that the layers know what to recompute (613.8).
READS_CONTROL: Final = 1
READS_TYPES: Final = 2
READS_COLORS: Final = 4
READS_ABILITIES: Final = 8
READS_POWER: Final = 16
READS_STATE: Final = 32  # anything but the battlefield's objects, counters and attachments
READS_ALL: Final = 63
READS_BEFORE_SIZE: Final = READS_CONTROL | READS_TYPES | READS_COLORS | READS_ABILITIES

# How far a node looks, beyond the one object or event that it is asked about and who "you" is.
SEES_OTHER: Final = 1  # whether the object is, or was the spell that became, the source
SEES_SOURCE: Final = 2
SEES_AROUND: Final = 4

_FIELDS: Final[dict[type, tuple[str, ...]]] = {}


class Node:
    def text(self) -> str:
        """What this node means, in English."""
        raise NotImplementedError(type(self).__name__)

    def own_reads(self) -> int:
        """What this node itself looks at. The default is always safe."""
        return READS_ALL

    def reads(self) -> int:
        mask = self.own_reads()
        for child in children(self):
            mask |= child.reads()
        return mask

    def own_sight(self) -> int:
        """How far this node itself looks. The default is always safe, but slow on a big board."""
        return SEES_AROUND


class Memo:
    """Something that a higher layer has worked out, and keeps on a record of this one."""


def alike(one: object, other: object) -> bool:
    """`==` for two nodes of one abstract type, which mypyc would compare by identity."""
    return one == other


def field_names(node: Any) -> tuple[str, ...]:
    names = _FIELDS.get(type(node))
    if names is None:
        names = tuple(field.name for field in dataclasses.fields(node) if field.init)
        _FIELDS[type(node)] = names
    return names


def children(node: Node) -> list[Node]:
    """The nodes in its fields, in field order."""
    found: list[Node] = []
    for name in field_names(node):
        value = getattr(node, name)
        if isinstance(value, Node):
            found.append(value)
        elif isinstance(value, tuple):
            found.extend([item for item in value if isinstance(item, Node)])
    return found


def walk(node: Node, stop: type | tuple[type, ...] = ()) -> list[Node]:
    """`node` and all below it, in field order, leaving out descendants of the `stop` classes."""
    found = [node]
    for child in children(node):
        if not isinstance(child, stop):
            found.extend(walk(child, stop))
    return found


def sight(node: Node, stop: type | tuple[type, ...] = ()) -> int:
    """How far `node` and all below it look."""
    mask = 0
    for part in walk(node, stop):
        mask |= part.own_sight()
    return mask


def changed(node: T, **fields: Any) -> T:
    """A copy of `node` with some fields replaced."""
    build: Any = type(node)
    result: T = build(**({name: getattr(node, name) for name in field_names(node)} | fields))
    return result


def map_children(node: T, change: Callable[[Node], Node]) -> T:
    """`node` with `change` applied to each child, in field order."""
    fields: dict[str, Any] = {}
    for name in field_names(node):
        value = getattr(node, name)
        if isinstance(value, Node):
            new = change(value)
            if new is not value:
                fields[name] = new
        elif isinstance(value, tuple):
            items = [change(item) if isinstance(item, Node) else item for item in value]
            if any(item is not value[place] for place, item in enumerate(items)):
                fields[name] = tuple(items)
    return changed(node, **fields) if fields else node
