"""What the bot remembers of a game from one decision to the next."""

from __future__ import annotations

from typing import Final

REPEATS: Final = 8
"""Of one play in a turn, so that nothing free is done for ever."""


class Memory:
    """Plain data, so that it can go to another process."""

    def __init__(self) -> None:
        self.mulligans = 0
        self.turn = 0
        self.plays = 0  # this turn
        self.tried: dict[str, int] = {}  # how often, this turn
        self.doubted: list[str] = []  # plays that a search has tried this turn, and not made
        self.watchful = False  # it has a use for an opponent's combat before blockers
        self.asker = -1  # what last asked it to choose, and how often
        self.asked = 0
        # The play under way
        self.last = ""
        self.ways: list[str] = []
        self.spending = 0
        self.margin = 0.0  # by how much it was worth making
        self.aims: dict[int, float] = {}  # what its targets were expected to be worth

    def copy(self) -> Memory:
        other = Memory()
        other.mulligans, other.turn, other.plays = self.mulligans, self.turn, self.plays
        other.tried, other.watchful = self.tried.copy(), self.watchful
        other.asker, other.asked, other.doubted = self.asker, self.asked, self.doubted.copy()
        other.last, other.ways, other.spending = self.last, self.ways.copy(), self.spending
        other.margin, other.aims = self.margin, self.aims
        return other

    def begin_turn(self, turn: int) -> None:
        if turn != self.turn:
            self.turn, self.plays, self.tried, self.doubted = turn, 0, {}, []

    def rule_out(self, key: str) -> None:
        """For the rest of the turn."""
        self.tried[key] = REPEATS
