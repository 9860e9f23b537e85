"""The card reference that a chosen card name is held to (201.4)."""

from collections.abc import Iterator, Sequence

from apnap.cards.library import Library
from apnap.cards.names import loose
from apnap.engine.referee import IllegalAnswer
from apnap.oracle.printed import PrintedFace
from apnap_protocol.decisions import Decision
from apnap_protocol.naming import NAME, is_spelt, spelling, spelt, within

MOST_FOUND = 30
_NO_CARDS = {"Token", "Emblem", "Card"}  # as the card data types what is no Magic card (108.2b)


def _types(face: PrintedFace) -> list[str]:
    return face.type_line.partition("—")[0].split()


def _faces(library: Library, name: str) -> list[PrintedFace]:
    """Each half, face or alternative name can be chosen by itself (201.4b to 201.4f)."""
    faces = library.record(name).printed.faces
    return [face for face in faces if _NO_CARDS.isdisjoint(_types(face))]


def _holding(library: Library, typed: str) -> Iterator[PrintedFace]:
    """Those that begin with the text come first, and then the shorter ones."""
    found = [pair for pair in library.spellings() if typed in pair[0]]
    found.sort(key=lambda pair: (not pair[0].startswith(typed), len(pair[0])))
    for name in dict.fromkeys(name for _, name in found):
        yield from (face for face in _faces(library, name) if typed in loose(face.name))


def find_names(library: Library, text: str, limits: Sequence[str] = ()) -> dict[str, str]:
    """Names that hold `text`, whatever its case and punctuation, each with its type line."""
    found: dict[str, str] = {}
    for face in _holding(library, typed) if (typed := loose(text)) else ():
        if within(limits, _types(face)):
            found.setdefault(face.name, face.type_line)
        if len(found) == MOST_FOUND:
            break
    return found


def checked(library: Library | None, decision: Decision | None, picks: list[int]) -> list[int]:
    """The picks, with any name that they write in spelt as its card spells it.

    Raises `IllegalAnswer` if it cannot be chosen. With no library, the built-in cards can be.
    """
    if decision is None or decision.topic != NAME or not is_spelt(len(decision.options), picks):
        return picks
    library, typed = Library() if library is None else library, spelling(picks)
    name = library.find(typed)
    faces = _faces(library, name) if name else []
    if not faces:
        raise IllegalAnswer("no card has that name")
    named = [face for face in faces if loose(face.name) == loose(typed)] or faces
    if len({face.name for face in named}) > 1:
        raise IllegalAnswer(f"choose one of its names: {' or '.join(f.name for f in named)}")
    if not within(decision.limits, _types(named[0])):
        raise IllegalAnswer(f"{named[0].name} is not {' and '.join(decision.limits)}")
    return spelt(len(decision.options), named[0].name)
