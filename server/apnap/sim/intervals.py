"""Rates and the differences between them, each with a 95% confidence interval."""

from __future__ import annotations

from dataclasses import dataclass
from math import hypot, sqrt
from typing import Final

_Z: Final = 1.959964


@dataclass
class Rate:
    """A draw is a game that was not won."""

    wins: int = 0
    games: int = 0

    def add(self, won: bool) -> None:
        self.wins += won
        self.games += 1

    @property
    def share(self) -> float:
        return self.wins / self.games

    def interval(self) -> tuple[float, float]:
        """Wilson's score interval, which stays sound near 0% and 100%."""
        if not self.games:
            return 0.0, 1.0
        wins, games = self.wins, self.games
        middle = wins + _Z**2 / 2
        spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
        scale = games + _Z**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    def __add__(self, other: Rate) -> Rate:
        return Rate(self.wins + other.wins, self.games + other.games)

    def __str__(self) -> str:
        if not self.games:
            return "-"
        low, high = self.interval()
        return f"{self.share:.1%} ({low * 100:.1f}-{high * 100:.1f})"


@dataclass(frozen=True)
class Difference:
    """One rate less another."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value * 100:+.1f} ({self.low * 100:+.1f} to {self.high * 100:+.1f})"


def difference(one: Rate, other: Rate) -> Difference | None:
    """For rates of different games: Newcombe's interval, which combines the two of Wilson's."""
    if not (one.games and other.games):
        return None
    (low, high), (other_low, other_high) = one.interval(), other.interval()
    value = one.share - other.share
    below = hypot(one.share - low, other_high - other.share)
    above = hypot(high - one.share, other.share - other_low)
    return Difference(value, value - below, value + above)


@dataclass
class Pairs:
    """Two versions' results on the same seeds, by which of them won."""

    both: int = 0
    only_old: int = 0
    only_new: int = 0
    neither: int = 0

    def add(self, old_won: bool, new_won: bool) -> None:
        self.both += old_won and new_won
        self.only_old += old_won and not new_won
        self.only_new += new_won and not old_won
        self.neither += not (old_won or new_won)

    @property
    def count(self) -> int:
        return self.both + self.only_old + self.only_new + self.neither

    @property
    def old(self) -> Rate:
        return Rate(self.both + self.only_old, self.count)

    @property
    def new(self) -> Rate:
        return Rate(self.both + self.only_new, self.count)

    def difference(self) -> Difference | None:
        """New less old, with Tango's score interval. It leaves out 0 when McNemar's test does."""
        if not self.count:
            return None
        value = (self.only_new - self.only_old) / self.count
        return Difference(value, self._bound(value, -1.0), self._bound(value, 1.0))

    def _bound(self, inside: float, outside: float) -> float:
        for _ in range(40):
            middle = (inside + outside) / 2
            inside, outside = (middle, outside) if self._allows(middle) else (inside, middle)
        return inside

    def _allows(self, gain: float) -> bool:
        """The score test of a true difference of `gain`."""
        count, up, down = self.count, self.only_new, self.only_old
        b = (2 * count - up + down) * gain - up - down
        root = sqrt(max(0.0, b * b + 8 * count * down * gain * (1 - gain)))
        falls = (root - b) / (4 * count)  # the likeliest chance of `only_old`, given `gain`
        variance = count * (2 * falls + gain * (1 - gain))
        return (up - down - count * gain) ** 2 <= _Z**2 * variance
