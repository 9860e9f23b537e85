"""Finding a card by any of its names, however it was typed."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Mapping

from apnap.cards.records import Record

_NOT_A_LETTER = re.compile(r"[\W_]+")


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


def look_up(index: Mapping[str, str], name: str) -> str | None:
    return index.get(exact(name)) or index.get(loose(name))


def suggest(index: Mapping[str, str], name: str, most: int = 3) -> list[str]:
    """Names that begin as `name` does, or that a slip of the fingers would turn into it."""
    typed = loose(name)
    if len(typed) < 3:
        return []
    head, tail = typed[:3], typed[-3:]  # a slip rarely spoils both ends, and difflib is slow
    near = [key for key in index if key.startswith(head) or key.endswith(tail)]
    keys = difflib.get_close_matches(typed, near, 2 * most, 0.8)
    keys += [key for key in near if key.startswith(typed)]
    return list(dict.fromkeys(index[key] for key in keys))[:most]
