"""Finding a card by any of its names, however it was typed."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Iterable, Mapping

from apnap.cards.records import Record

_NOT_A_LETTER = re.compile(r"[\W_]+")
_END = 3
_MOST_COMPARED = 40


def exact(name: str) -> str:
    return " ".join(name.casefold().split())


def loose(name: str) -> str:
    """Letters and digits alone: no accents, apostrophes, slashes or spaces."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", name).casefold().replace("æ", "ae"))


def index_names(records: Iterable[Record]) -> dict[str, str]:
    """Each spelling, with the full name that it stands for.

    Where two cards share one, a full name beats a front face, which beats the other faces and
    alternate names; then a tournament card beats a joke ("Rampant, Growth").
    """
    ranked = sorted(records, key=lambda record: not record.is_tournament_card())
    main = [(record.name, record.name) for record in ranked]
    main += [(record.printed.faces[0].name, record.name) for record in ranked]
    others = [(face.name, record.name) for record in ranked for face in record.printed.faces[1:]]
    others += [(name.replace(" // ", " and "), name) for _, name in main if " // " in name]
    others += [(alias, record.name) for record in ranked for alias in record.aliases]
    index: dict[str, str] = {}
    for spellings in (main, others):
        for fold in (exact, loose):
            for spelling, name in spellings:
                index.setdefault(fold(spelling), name)
    index.pop("", None)
    return index


def look_up(name: str, *indexes: Mapping[str, str]) -> str | None:
    """The full name that the first index to know this spelling gives."""
    spellings = (exact(name), loose(name))
    return next((index[key] for index in indexes for key in spellings if key in index), None)


class Speller:
    """Suggests names. A slip rarely spoils both ends of one, so they are filed by each end."""

    def __init__(self, index: Mapping[str, str]) -> None:
        self._index = index
        self._by_head: dict[str, list[str]] = {}
        self._by_tail: dict[str, list[str]] = {}
        for key in filter(str.isalnum, index):
            self._by_head.setdefault(key[:_END], []).append(key)
            self._by_tail.setdefault(key[-_END:], []).append(key)

    def suggest(self, name: str, most: int = 3) -> list[str]:
        """Names that begin as `name` does, or that a slip of the fingers would turn into it."""
        typed = loose(name)
        if len(typed) < _END:
            return []
        same_head = self._by_head.get(typed[:_END], [])
        near = dict.fromkeys(same_head + self._by_tail.get(typed[-_END:], []))
        letters = set(typed)
        # difflib is slow, so it sees only the names that have most nearly the same letters.
        alike = heapq.nsmallest(
            _MOST_COMPARED,
            near,
            key=lambda key: len(letters.symmetric_difference(key)) + abs(len(key) - len(typed)),
        )
        keys = difflib.get_close_matches(typed, alike, 2 * most, 0.8)
        keys += [key for key in same_head if key.startswith(typed)]
        return list(dict.fromkeys(self._index[key] for key in keys))[:most]
