"""How many cards are supported, and which refused phrases hold back the most."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from apnap.cards.errors import UnsupportedCard
from apnap.cards.records import Record

_MANA = re.compile(r"(\{[\dWUBRGCXP/]+\})+")


@dataclass
class Share:
    supported: int = 0
    total: int = 0

    def add(self, supported: bool) -> None:
        self.supported += supported
        self.total += 1

    def __str__(self) -> str:
        return f"{self.supported:6,} of {self.total:6,}  {self.supported / (self.total or 1):6.1%}"


@dataclass
class Obstacle:
    """The cards that one phrase stops, the weightiest first. Others may stop them after it."""

    phrase: str
    weight: int
    cards: list[str]


@dataclass
class Coverage:
    overall: Share = field(default_factory=Share)
    formats: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))
    sets: defaultdict[str, Share] = field(default_factory=lambda: defaultdict(Share))

    def add(self, record: Record, supported: bool) -> None:
        self.overall.add(supported)
        for name in record.legalities:
            if record.is_allowed_in(name):
                self.formats[name].add(supported)
        for code in record.sets:
            self.sets[code].add(supported)


def obstacles(refusals: Iterable[UnsupportedCard], weights: Mapping[str, int]) -> list[Obstacle]:
    """Refused phrases, ranked by their cards' weights. Numbers and costs don't tell them apart."""
    stopped: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for refusal in refusals:
        phrase = re.sub(r"\d+", "N", _MANA.sub("{mana}", refusal.phrase or refusal.reason))
        stopped[phrase][refusal.name] = weights[refusal.name]
    ranked = [
        Obstacle(phrase, cards.total(), [name for name, _ in cards.most_common()])
        for phrase, cards in stopped.items()
    ]
    return sorted(ranked, key=lambda obstacle: (-obstacle.weight, obstacle.phrase))
