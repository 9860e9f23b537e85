"""Node trees as plain data: a table of rows, each a class and its fields by name.

A field that has its default is left out, so adding a field does not change stored data.
Equal nodes share a row. Only subclasses of `Node` can be built.
"""

from __future__ import annotations

import dataclasses
import importlib
import pkgutil
from functools import cache
from typing import Any

import msgspec

from apnap import engine
from apnap.engine.model.node import Node


class StorageError(ValueError):
    """Stored data is damaged, or comes from a later version."""


@cache
def node_classes() -> dict[str, type]:
    for module in pkgutil.walk_packages(engine.__path__, "apnap.engine."):
        importlib.import_module(module.name)
    classes: dict[str, type] = {}
    pending: list[type] = [Node]
    for cls in pending:
        pending.extend(cls.__subclasses__())
        if dataclasses.is_dataclass(cls) and cls.__module__.startswith("apnap.engine."):
            if classes.setdefault(cls.__name__, cls) is not cls:
                raise TypeError(f"two node classes are named {cls.__name__}")
    return classes


@cache
def _defaults(cls: Any) -> list[tuple[str, Any]]:
    return [(field.name, field.default) for field in dataclasses.fields(cls) if field.init]


class NodeWriter:
    def __init__(self) -> None:
        self.rows: list[msgspec.Raw] = []
        self._by_row: dict[bytes, int] = {}
        self._by_id: dict[int, tuple[int, Node]] = {}  # holding the node keeps its id unique

    def add(self, node: Node) -> int:
        known = self._by_id.get(id(node))
        if known is None:
            fields: dict[str, Any] = {}
            cls: Any = type(node)
            for name, default in _defaults(cls):
                value = getattr(node, name)
                if value != default:
                    fields[name] = self._value(value)
            row = msgspec.msgpack.encode([type(node).__name__, fields])
            if row not in self._by_row:
                self._by_row[row] = len(self.rows)
                self.rows.append(msgspec.Raw(row))
            known = self._by_id[id(node)] = (self._by_row[row], node)
        return known[0]

    def optional(self, node: Node | None) -> int | None:
        return None if node is None else self.add(node)

    def _value(self, value: Any) -> Any:
        if isinstance(value, Node):
            return {"n": self.add(value)}
        return [self._value(item) for item in value] if isinstance(value, tuple) else value


def read_nodes(rows: list[Any]) -> list[Any]:
    classes, nodes = node_classes(), list[Any]()
    for name, fields in rows:
        if name not in classes:
            raise StorageError(f"this version has no node called {name}")
        nodes.append(classes[name](**{key: _read(value, nodes) for key, value in fields.items()}))
    return nodes


def _read(value: Any, nodes: list[Any]) -> Any:
    if isinstance(value, dict):
        return nodes[value["n"]]
    return tuple([_read(item, nodes) for item in value]) if isinstance(value, list) else value


def dump_node(node: Node) -> bytes:
    writer = NodeWriter()
    writer.add(node)
    return msgspec.msgpack.encode(writer.rows)


def load_node(data: bytes) -> Any:
    return read_nodes(msgspec.msgpack.decode(data))[-1]
