"""What a batch keeps of each game."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class Seating:
    """Which deck and which bot each seat has, as indexes, and which seat plays first."""

    decks: tuple[int, ...]
    bots: tuple[int, ...]
    first: int


@dataclass(frozen=True)
class Dealt:
    """One seat's luck. Between them, `drawn` and `undrawn` name each card of its main deck."""

    mulligans: int
    drawn: tuple[str, ...]
    undrawn: tuple[str, ...]


@dataclass(frozen=True)
class Outcome:
    """A finished game. `last_turn` counts as players do: the most turns that any one has begun."""

    first: int
    winner: int | None
    turns: int
    last_turn: int
    decisions: int
    dealt: tuple[Dealt, ...]


@dataclass(frozen=True)
class Played:
    """A match, which may be of one game. With an `error`, it broke off after its `games`.

    `failed_start` is the stored start of the game that failed, unless sideboarding did.
    """

    number: int
    seating: Seating
    games: tuple[Outcome, ...] = ()
    error: str = ""
    failed_start: bytes = b""

    def wins(self) -> list[int]:
        winners = [game.winner for game in self.games]
        return [winners.count(seat) for seat in range(len(self.seating.decks))]

    @property
    def winner(self) -> int | None:
        """The seat that won the most games, if just one did."""
        wins = self.wins()
        return None if self.error or wins.count(max(wins)) > 1 else wins.index(max(wins))
