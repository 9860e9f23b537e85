"""A memoised parser over words that finds every reading.

A rule's pattern is words and `<categories>`. `[...]` is optional, `(a|b c)` is a choice,
`card(s)` is either form, and `<:a|b c>` is a choice that is passed on as text. The rule's
function gets one argument for each `<...>`, None where it was left out, and returns the meaning,
or None to reject the reading. A rule may start with its own category.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, Final, TypeVar

from apnap.engine.storage.nodes import stored_classes
from apnap.oracle.parsing.preferences import Preference
from apnap.oracle.parsing.words import split_words

Action = Callable[..., Any]
F = TypeVar("F", bound=Action)
Reading = tuple[Any, int, int]
"""A meaning, the position after it, and its weight."""
Scanner = Callable[[list[str], int], list[tuple[Any, int]]]

MAX_READINGS: Final = 400
_PIECE: Final = re.compile(r"<[^<>]+>|[\w']+\((?:s|es)\)|\\.|[\[\]()|]|[^<>\[\]()|\s\\]+")
_NONE: Final[list[Reading]] = []


class TooAmbiguous(Exception):
    """One phrase has more than `MAX_READINGS` readings."""


class _Ending:
    """A rule whose pattern ends here. `slots` says where each argument comes from."""

    def __init__(self, action: Action, slots: list[Any], weight: int, *, placed: bool) -> None:
        self.action, self.slots, self.weight, self.placed = action, slots, weight, placed


class _Trie:
    def __init__(self) -> None:
        self.words: dict[str, _Trie] = {}
        self.categories: dict[str, _Trie] = {}
        self.endings: list[_Ending] = []
        self.viable: dict[str, list[tuple[str, _Trie]]] = {}  # categories, by the next word


class _Category:
    def __init__(self) -> None:
        self.start = _Trie()
        self.again = _Trie()  # the rules that begin with the category itself
        self.classes: list[Callable[[str], Any]] = []
        self.scanners: list[Scanner] = []
        self.starts: dict[str, bool] = {}


_CATEGORIES: Final[dict[str, _Category]] = {}
_Variant = tuple[list[str], dict[int, str | None]]
"""Words and `<categories>`; and for each argument given, its text, or None for a category."""


def _category(name: str) -> _Category:
    return _CATEGORIES.get(name) or _CATEGORIES.setdefault(name, _Category())


def _literal(text: str) -> list[str]:
    return [word.lower() for word in split_words(text)]


def _argument(piece: str, place: int) -> list[_Variant]:
    """`<category>`; or a choice, passed on as text (`<:a|b>`) or as a term (`<Stat:a|b>`)."""
    terms, colon, choices = piece[1:-1].partition(":")
    if not colon:
        return [([piece], {place: None})]
    meaning = stored_classes()[terms] if terms else str
    return [(_literal(text), {place: meaning(text)}) for text in choices.split("|")]


def _expand(pieces: list[str], count: list[int], closer: str = "") -> list[_Variant]:
    """Every plain sequence that a pattern stands for. `pieces` is used up from its end."""
    done: list[_Variant] = []
    current: list[_Variant] = [([], {})]
    while pieces and (piece := pieces.pop()) != closer:
        options: list[_Variant]
        if piece == "|":
            done, current = done + current, [([], {})]
            continue
        if piece in ("(", "["):
            options = _expand(pieces, count, ")" if piece == "(" else "]")
            if piece == "[":
                options.append(([], {}))
        elif piece.startswith("<"):
            count[0] += 1
            options = _argument(piece, count[0])
        elif piece.endswith("s)"):
            stem, _, ending = piece[:-1].partition("(")
            options = [(_literal(stem), {}), (_literal(stem + ending), {})]
        else:
            options = [(_literal(piece.removeprefix("\\")), {})]
        current = [(a + b, given | more) for a, given in current for b, more in options]
    return done + current


def add_rule(
    category: str,
    pattern: str,
    action: Action,
    *,
    preference: Preference | None = None,
    placed: bool = False,
    first: Callable[[str], str] | None = None,
) -> None:
    """`first` rewrites the first item of each sequence."""
    weight = preference.weight if preference else 0
    count, table = [0], _category(category)
    for items, given in _expand(_PIECE.findall(pattern)[::-1], count):
        items = [first(items[0]), *items[1:]] if first is not None else items
        node = table.start
        if items[0] == f"<{category}>":
            node, items = table.again, items[1:]
        for item in items:
            if item.startswith("<") and len(item) > 1:
                _category(item[1:-1])
                node = node.categories.setdefault(item[1:-1], _Trie())
            else:
                node = node.words.setdefault(item, _Trie())
        parsed = [place for place, text in given.items() if text is None]
        slots = [parsed.index(n) if n in parsed else given.get(n) for n in range(1, count[0] + 1)]
        node.endings.append(_Ending(action, slots, weight, placed=placed))


def rule(
    category: str, *patterns: str, preference: Preference | None = None, placed: bool = False
) -> Callable[[F], F]:
    """Registers a function as the meaning of some patterns. `preference` settles ambiguity.

    A `placed` rule gets its first word's position as a first argument.
    """

    def register(action: F) -> F:
        for pattern in patterns:
            add_rule(category, pattern, action, preference=preference, placed=placed)
        return action

    return register


def phrases(category: str, meanings: dict[str, Any]) -> None:
    """Patterns with no arguments, and what each means."""
    for pattern, meaning in meanings.items():
        add_rule(category, pattern, lambda meaning=meaning: meaning)


def alias(category: str, *patterns: str) -> None:
    """Patterns with one argument, which is their meaning."""
    rule(category, *patterns)(lambda meaning: meaning)


def listing(category: str, item: str, joiner: str) -> None:
    """Two or more items, as a tuple: "A and B", or "A, B, and C"."""
    run = f"{category} run"
    add_rule(run, f"<{item}> , <{item}> ,", lambda one, other: (one, other))
    add_rule(run, f"<{run}> <{item}> ,", lambda items, last: (*items, last))
    add_rule(category, f"<{item}> {joiner} <{item}>", lambda one, other: (one, other))
    add_rule(category, f"<{run}> {joiner} <{item}>", lambda items, last: (*items, last))


def word_class(category: str) -> Callable[[F], F]:
    """The function gives the meaning of one word, as it is spelt, or None."""

    def register(meaning: F) -> F:
        _category(category).classes.append(meaning)
        return meaning

    return register


def scanner(category: str) -> Callable[[Scanner], Scanner]:
    """The function gives each meaning that starts at a position, with where it ends."""

    def register(scan: Scanner) -> Scanner:
        _category(category).scanners.append(scan)
        return scan

    return register


def _can_start(name: str, word: str) -> bool:
    category = _CATEGORIES[name]
    known = category.starts.get(word)
    if known is None:
        known = category.starts[word] = (
            bool(category.scanners)
            or word.lower() in category.start.words
            or any(meaning(word) is not None for meaning in category.classes)
            or any(_can_start(inner, word) for inner in category.start.categories)
        )
    return known


class Parse:
    """The readings of one run of words. `farthest` is how far any pattern got."""

    def __init__(self, words: list[str]) -> None:
        self.words = words
        self.lower = [word.lower() for word in words]
        self.farthest = 0
        self._memo: dict[tuple[str, int], list[Reading]] = {}

    def whole(self, category: str) -> list[Reading]:
        """The readings that use every word, the lightest first."""
        readings = [r for r in self.readings(category, 0) if r[1] == len(self.words)]
        return sorted(readings, key=lambda reading: reading[2])

    def readings(self, name: str, start: int) -> list[Reading]:
        found = self._memo.get((name, start))
        if found is not None:
            return found
        category, found = _CATEGORIES[name], []
        for meaning in category.classes:
            value = meaning(self.words[start])
            if value is not None:
                found.append((value, start + 1, 0))
        for scan in category.scanners:
            found += [(value, end, 0) for value, end in scan(self.words, start)]
        self._walk(category.start, start, start, (), 0, found)
        if category.again.words or category.again.categories:
            for value, end, weight in found:  # it grows as it is read
                self._walk(category.again, start, end, (value,), weight, found)
        self._memo[name, start] = found or _NONE
        return found

    def _walk(
        self, node: _Trie, start: int, at: int, values: Any, weight: int, found: list[Reading]
    ) -> None:
        if at > self.farthest:
            self.farthest = at
        for ending in node.endings:
            given = [values[slot] if type(slot) is int else slot for slot in ending.slots]
            value = ending.action(start, *given) if ending.placed else ending.action(*given)
            if value is not None:
                _keep(found, value, at, weight + ending.weight)
        if at == len(self.words):
            return
        following = node.words.get(self.lower[at])
        if following is not None:
            self._walk(following, start, at + 1, values, weight, found)
        if node.categories:
            word = self.words[at]
            viable = node.viable.get(word)
            if viable is None:
                viable = [pair for pair in node.categories.items() if _can_start(pair[0], word)]
                node.viable[word] = viable
            for name, following in viable:
                for value, end, more in self.readings(name, at):
                    self._walk(following, start, end, (*values, value), weight + more, found)


def _keep(found: list[Reading], value: Any, end: int, weight: int) -> None:
    for other, other_end, other_weight in found:
        if other_end == end and other_weight <= weight and other == value:
            return
    if len(found) >= MAX_READINGS:
        raise TooAmbiguous
    found.append((value, end, weight))
