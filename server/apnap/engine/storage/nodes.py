"""Node trees as plain data: the format's version, then a row for each node and term.

A node's row is its class and its fields by name, and a term's is its set and its value. A field
that has its default is left out, so adding a field does not change stored data. Equal nodes share
a row. Only subclasses of `Node` and `Term` can be built.
"""

from __future__ import annotations

import dataclasses
import importlib
import pkgutil
from functools import cache
from typing import Any, Final

import msgspec

from apnap import engine
from apnap.engine.model.node import Node
from apnap.engine.model.terms import Term
from apnap.engine.storage.migrations.v1_nodes import upgraded_node

VERSION: Final = 2
"""Of node tables, and of the checkpoints that hold them."""


class StorageError(ValueError):
    """Stored data is damaged, or comes from a later version."""


@cache
def stored_classes() -> dict[str, Any]:
    """Every kind of node and every set of terms, by name."""
    for module in pkgutil.walk_packages(engine.__path__, "apnap.engine."):
        importlib.import_module(module.name)
    classes: dict[str, type] = {}
    pending: list[type] = [Node, Term]
    for cls in pending:
        pending.extend(cls.__subclasses__())
        concrete = dataclasses.is_dataclass(cls) or Term in cls.__bases__
        if concrete and cls.__module__.startswith("apnap.engine."):
            if classes.setdefault(cls.__name__, cls) is not cls:
                raise TypeError(f"two stored classes are named {cls.__name__}")
    return classes


@cache
def _defaults(cls: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.default) for field in dataclasses.fields(cls) if field.init]


class NodeWriter:
    """Collects nodes into `rows`, which `read_nodes` reads."""

    def __init__(self) -> None:
        self.rows: list[msgspec.Raw] = [msgspec.Raw(msgspec.msgpack.encode(VERSION))]
        self._by_row: dict[bytes, int] = {}
        self._by_id: dict[int, tuple[int, object]] = {}  # holding the node keeps its id unique

    def add(self, node: Node | Term) -> int:
        """The place of its row."""
        known = self._by_id.get(id(node))
        if known is None:
            body = self._fields(node) if isinstance(node, Node) else node
            row = msgspec.msgpack.encode([type(node).__name__, body])
            if row not in self._by_row:
                self._by_row[row] = len(self.rows)
                self.rows.append(msgspec.Raw(row))
            known = self._by_id[id(node)] = (self._by_row[row], node)
        return known[0]

    def optional(self, node: Node | None) -> int | None:
        return None if node is None else self.add(node)

    def _fields(self, node: Node) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        cls: Any = type(node)
        for name, default in _defaults(cls):
            value = getattr(node, name)
            if value != default:
                fields[name] = self.value(value)
        return fields

    def value(self, value: Any) -> Any:
        """Plain data for a node, a term, a number, a text or a tuple of them."""
        if isinstance(value, (Node, Term)):
            return {"n": self.add(value)}
        return [self.value(item) for item in value] if isinstance(value, tuple) else value


def read_nodes(rows: list[Any]) -> list[Any]:
    """Today's node or term for each row, whichever version wrote the rows."""
    nodes = rows[:1] if rows and isinstance(rows[0], int) else []
    version = nodes[0] if nodes else 1  # which did not say so
    if version > VERSION:
        raise StorageError(f"stored cards of version {version} are later than {VERSION}")
    classes = stored_classes()
    for name, body in rows[len(nodes) :]:
        if isinstance(body, dict):
            body = {field: read_value(value, nodes) for field, value in body.items()}
        if version == 1:
            name, body = upgraded_node(name, body)
        if name not in classes:
            raise StorageError(f"this version has no node called {name}")
        nodes.append(classes[name](**body) if isinstance(body, dict) else classes[name](body))
    return nodes


def read_value(value: Any, nodes: list[Any]) -> Any:
    """The inverse of `NodeWriter.value`."""
    if isinstance(value, dict):
        return nodes[value["n"]]
    return tuple([read_value(item, nodes) for item in value]) if isinstance(value, list) else value


def dump_node(node: Node) -> bytes:
    writer = NodeWriter()
    writer.add(node)
    return msgspec.msgpack.encode(writer.rows)


def load_node(data: bytes) -> Any:
    return read_nodes(msgspec.msgpack.decode(data))[-1]
