"""A node's English, kept for the prompts that ask with it again and again."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.node import Node

_MOST_KEPT: Final = 8192
_KEPT: Final[dict[int, tuple[Node, str]]] = {}  # it holds the node, so that no other takes its id


def wording(node: Node) -> str:
    kept = _KEPT.get(id(node))
    if kept is not None:
        return kept[1]
    if len(_KEPT) >= _MOST_KEPT:
        _KEPT.clear()
    text = node.text()
    _KEPT[id(node)] = node, text
    return text
