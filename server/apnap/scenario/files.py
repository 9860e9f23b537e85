"""Reading scenario files, keeping the line that each part is on."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from msgspec import Struct

from apnap.scenario.model import Malformed, Scenario, parse

_TEXT_KEYS = ("name", "about", "activate", "can_activate", "as", "kind")
"""YAML would read `activate: +1` or `about: 107.5` as a number."""


class Unreadable(Struct):
    """Stands in for a scenario that is malformed, so that the rest still run."""

    name: str
    why: str
    nameless: bool = False


class _Located(dict[str, Any]):
    where = ""


class _Loader(yaml.SafeLoader):
    def located(self, node: yaml.MappingNode) -> _Located:
        mapping = _Located()
        mapping.where = f"{self.name}:{node.start_mark.line + 1}"
        keys = [str(key.value) for key, _ in node.value]
        self.flatten_mapping(node)
        for key, value in node.value:
            text = key.value in _TEXT_KEYS and isinstance(value, yaml.ScalarNode)
            mapping[str(key.value)] = value.value if text else self.construct_object(value, True)
        for twice in {key for key in keys if keys.count(key) > 1}:
            self.repeats.append((node.start_mark.line + 1, twice))
        return mapping

    repeats: list[tuple[int, str]]


_Loader.add_constructor("tag:yaml.org,2002:map", _Loader.located)


def load_yaml(text: str, name: str) -> list[tuple[Any, str, str]]:
    """Each item of the list that `text` holds, where it is, and what is ambiguous in it."""
    loader = _Loader(text)
    loader.name = name
    root = loader.get_single_node()
    if root is None:
        return []
    items = []
    for node in root.value if isinstance(root, yaml.SequenceNode) else [root]:
        loader.repeats = []
        raw = loader.construct_object(node, True)
        problems = [f"{name}:{line}: `{key}` is given twice" for line, key in loader.repeats]
        items.append((raw, f"{name}:{node.start_mark.line + 1}", "; ".join(problems)))
    return items


def _load_lines(text: str, name: str) -> Iterator[tuple[Any, str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            where = f"{name}:{number}"
            try:
                yield json.loads(line), where, ""
            except (ValueError, RecursionError) as error:
                yield None, where, f"{where}: not JSON: {error}"


def read(path: Path) -> Iterator[Scenario | Unreadable]:
    """The scenarios of a `.jsonl` file, one a line, or of any other file as YAML."""
    try:
        text = path.read_text(encoding="utf-8-sig")
        load = _load_lines if path.suffix.lower() == ".jsonl" else load_yaml
        items = list(load(text, str(path)))
    except (OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        why = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
        yield Unreadable(str(path), f"{path}: {why}", True)
        return
    if not items:
        yield Unreadable(str(path), f"{path}: the file holds no scenarios", True)
    for raw, where, problem in items:
        name = str(raw.get("name", where)) if isinstance(raw, dict) else where
        try:
            yield Unreadable(name, problem, name == where) if problem else parse(raw, where)
        except Malformed as error:
            yield Unreadable(name, str(error), name == where)
