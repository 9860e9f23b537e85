"""What Scryfall's and MTGJSON's card objects have in common."""

from collections.abc import Collection, Iterable, Mapping

from apnap.cards.formats import FORMATS

NOT_CARDS = frozenset({"token", "double_faced_token", "emblem", "art_series"})
"""Layouts that no deck can hold."""


def letters(colors: Collection[str]) -> str:
    return "".join(color for color in "WUBRG" if color in colors)


def our_legalities(legalities: Mapping[str, str]) -> dict[str, str]:
    ours = ((name, legalities.get(rules.listed_as or name)) for name, rules in FORMATS.items())
    return {name: status.lower().replace(" ", "_") for name, status in ours if status}


def other_names(name: str, candidates: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(candidates) - {"", name}))
