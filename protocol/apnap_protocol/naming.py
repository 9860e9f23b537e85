"""Answering with a card's name (rule 201.4), which no list of options could hold."""

from collections.abc import Iterable

NAME = "name"
"""The topic of a `choose` that asks for a card name. Its options are suggestions, and the last
stands for a card that is not in the game, or for the one that is spelt out after it."""

MAX_LETTERS = 200


def spelt(options: int, name: str) -> list[int]:
    """The picks that write a name in: the last option, and then each character's code point."""
    return [options - 1, *map(ord, name)]


def is_spelt(options: int, picks: list[int]) -> bool:
    """Whether the picks have the shape that `spelt` gives."""
    if not 1 < len(picks) <= MAX_LETTERS + 1 or picks[0] != options - 1:
        return False
    return all(0 <= point <= 0x10FFFF and not 0xD800 <= point <= 0xDFFF for point in picks[1:])


def spelling(picks: list[int]) -> str:
    """The name that is written in, or "" if an option is picked alone."""
    return "".join(map(chr, picks[1:]))


def within(limits: Iterable[str], types: Iterable[str]) -> bool:
    """Whether these supertypes and card types meet limits such as "nonbasic" and "land"."""
    words = {word.lower() for word in types}
    return all((limit.removeprefix("non") in words) != limit.startswith("non") for limit in limits)
