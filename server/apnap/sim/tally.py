"""Adding up a batch of games."""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from typing import Final

from apnap.sim.batch import Played

_Z: Final = 1.959964


@dataclass
class Rate:
    """A draw is a game that was not won."""

    wins: int = 0
    games: int = 0

    def add(self, won: bool) -> None:
        self.wins += won
        self.games += 1

    def interval(self) -> tuple[float, float]:
        """Wilson's 95% score interval, which stays sound near 0% and 100%."""
        if not self.games:
            return 0.0, 1.0
        wins, games = self.wins, self.games
        middle = wins + _Z**2 / 2
        spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
        scale = games + _Z**2
        return max(0.0, (middle - spread) / scale), min(1.0, (middle + spread) / scale)

    def __str__(self) -> str:
        if not self.games:
            return "-"
        low, high = self.interval()
        return f"{self.wins / self.games:.1%} ({low * 100:.1f}-{high * 100:.1f})"


class Tally:
    """Failed games count in `games` and `errors`, and in nothing else."""

    def __init__(self, decks: int, bots: int) -> None:
        self.games = self.draws = self.errors = self.turns = self.decisions = 0
        self.decks = [Rate() for _ in range(decks)]
        self.on_play = [Rate() for _ in range(decks)]
        self.on_draw = [Rate() for _ in range(decks)]
        self.matchups = [[Rate() for _ in range(decks)] for _ in range(decks)]
        self.bots = [Rate() for _ in range(bots)]

    def add(self, game: Played) -> None:
        self.games += 1
        if game.error:
            self.errors += 1
            return
        self.draws += game.winner is None
        self.turns += game.turns
        self.decisions += game.decisions
        seating = game.seating
        for seat, deck in enumerate(seating.decks):
            won = seat == game.winner
            self.decks[deck].add(won)
            self.bots[seating.bots[seat]].add(won)
            (self.on_play if seat == seating.first else self.on_draw)[deck].add(won)
            for other in seating.decks:
                if other != deck:
                    self.matchups[deck][other].add(won)
