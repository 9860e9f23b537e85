"""Points and tiebreaks, as the Magic Tournament Rules have them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from apnap_protocol.tournaments import Pairing, Score, Standing

WIN, DRAW = 3, 1
"""The points for a match, and for a game."""
FLOOR = Fraction(33, 100)


@dataclass
class Tally:
    """A bye is a win among a player's own figures, and adds no opponent."""

    wins: int = 0
    losses: int = 0
    draws: int = 0
    games: int = 0
    game_points: int = 0
    byes: int = 0
    opponents: list[int] = field(default_factory=list)

    @property
    def points(self) -> int:
        return WIN * self.wins + DRAW * self.draws

    def match_win(self) -> Fraction:
        return _share(self.points, self.wins + self.losses + self.draws)

    def game_win(self) -> Fraction:
        return _share(self.game_points, self.games)

    def add(self, players: Sequence[int], seat: int, score: Score) -> None:
        leaders = score.leaders()
        if seat not in leaders:
            self.losses += 1
        elif len(leaders) == 1:
            self.wins += 1
        else:
            self.draws += 1
        self.games += sum(score.wins) + score.draws
        self.game_points += WIN * score.wins[seat]
        if seat not in score.lost:
            self.game_points += DRAW * score.draws
        self.byes += len(players) == 1
        self.opponents += [other for other in players if other != players[seat]]


def _share(points: int, played: int) -> Fraction:
    return max(FLOOR, Fraction(points, WIN * played)) if played else FLOOR


def _mean(shares: list[Fraction]) -> Fraction:
    return sum(shares, Fraction()) / len(shares) if shares else FLOOR


def tallies(entrants: Iterable[int], pairings: Iterable[Pairing]) -> dict[int, Tally]:
    found = {entrant: Tally() for entrant in entrants}
    for pairing in pairings:
        if pairing.score is not None:
            for seat, entrant in enumerate(pairing.players):
                found[entrant].add(pairing.players, seat, pairing.score)
    return found


def standings(entrants: Sequence[int], pairings: Iterable[Pairing]) -> list[Standing]:
    """The best first. Fractions keep ties exact, and a full tie keeps the order of `entrants`."""
    counted = tallies(entrants, pairings)
    match_win = {entrant: tally.match_win() for entrant, tally in counted.items()}
    game_win = {entrant: tally.game_win() for entrant, tally in counted.items()}
    tiebreaks = {
        entrant: (
            _mean([match_win[other] for other in tally.opponents]),
            game_win[entrant],
            _mean([game_win[other] for other in tally.opponents]),
        )
        for entrant, tally in counted.items()
    }
    rows = []
    for entrant in sorted(entrants, key=lambda e: (counted[e].points, tiebreaks[e]), reverse=True):
        tally, shares = counted[entrant], map(float, tiebreaks[entrant])
        rows.append(Standing(entrant, tally.points, tally.wins, tally.losses, tally.draws, *shares))
    return rows
