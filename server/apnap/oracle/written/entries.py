"""The written entries, and the key by which a paragraph finds its own.

Files are named for the first letters of the cards that they hold, as the volumes of a dictionary
are. `restated/` holds TOML files: a table for each card, and in it each key with its restatement.
`as_nodes/` holds the entries that are built by a function.
"""

from __future__ import annotations

import importlib
import pkgutil
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from hashlib import blake2b
from pathlib import Path

from apnap.engine.model.kinds import Ability
from apnap.oracle.written import as_nodes

Builder = Callable[[], Ability | tuple[Ability, ...]]

_BUILT: list[Entry] = []


@dataclass(frozen=True)
class Entry:
    """`says` is the restatement, or builds the nodes. `card` is only for the reader.

    One for a paragraph that the grammar does read says in `overrides` what it would get wrong.
    """

    card: str
    key: str
    says: str | Builder
    overrides: str = ""


def key_of(words: list[str], category: str, *, in_spell: bool) -> str:
    """Any change of wording gives another key, so an erratum never plays a stale entry."""
    setting = "spell" if in_spell else "permanent"
    return blake2b(" ".join([setting, category, *words]).encode(), digest_size=6).hexdigest()


def written(card: str, key: str, *, overrides: str = "") -> Callable[[Builder], Builder]:
    """Registers a function that builds a paragraph's abilities as a grammar rule would."""

    def register(build: Builder) -> Builder:
        _BUILT.append(Entry(card, key, build, overrides))
        return build

    return register


def _restated() -> list[Entry]:
    return [
        Entry(card, key, value) if isinstance(value, str) else Entry(card, key, **value)
        for path in sorted(Path(__file__).with_name("restated").glob("*.toml"))
        for card, table in tomllib.loads(path.read_text(encoding="utf-8")).items()
        for key, value in table.items()
    ]


@cache
def entries() -> dict[str, Entry]:
    """Every entry, by its key."""
    for module in pkgutil.iter_modules(as_nodes.__path__, as_nodes.__name__ + "."):
        importlib.import_module(module.name)
    found: dict[str, Entry] = {}
    for entry in [*_restated(), *_BUILT]:
        if found.setdefault(entry.key, entry) is not entry:
            raise ValueError(f"{entry.card} and {found[entry.key].card} have the same entry")
    return found
