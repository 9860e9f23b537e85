"""What counters on a permanent do by themselves (122.1)."""

from __future__ import annotations

from typing import Final

from apnap.engine.model.abilities import Keyword

NO_COUNTERS: Final[dict[str, int]] = {}
PLUS_ONE: Final = "+1/+1"
MINUS_ONE: Final = "-1/-1"
KEYWORD_COUNTERS: Final = {
    name: Keyword(name)
    for name in (
        "flying",
        "first strike",
        "double strike",
        "deathtouch",
        "haste",
        "hexproof",
        "indestructible",
        "lifelink",
        "menace",
        "reach",
        "shadow",
        "trample",
        "vigilance",
    )
}
"""Rule 122.1b. `mechanics.keywords.counters` adds those that stand for other abilities."""


def power_counters(counters: dict[str, int]) -> tuple[int, int]:
    """What counters such as +1/+1 add to power and to toughness (122.1a)."""
    power = toughness = 0
    for kind, count in counters.items():
        if "/" in kind:
            left, right = kind.split("/")
            power += int(left) * count
            toughness += int(right) * count
    return power, toughness


def adjusted(counters: dict[str, int], kind: str, change: int) -> dict[str, int]:
    """A new table, without any kind that has run out."""
    table = {**counters, kind: counters.get(kind, 0) + change}
    if table[kind] <= 0:
        del table[kind]
    return table
