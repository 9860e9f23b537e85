"""Adding up a batch of games."""

from __future__ import annotations

from collections import defaultdict

from apnap.sim.intervals import Rate
from apnap.sim.outcomes import Outcome, Played, Seating


class Standings:
    """Who won, of games or of matches."""

    def __init__(self, decks: int, bots: int) -> None:
        self.finished = self.draws = 0
        self.decks = [Rate() for _ in range(decks)]
        self.on_play = [Rate() for _ in range(decks)]
        self.on_draw = [Rate() for _ in range(decks)]
        self.matchups = [[Rate() for _ in range(decks)] for _ in range(decks)]
        self.bots = [Rate() for _ in range(bots)]

    def add(self, seating: Seating, first: int, winner: int | None) -> None:
        self.finished += 1
        self.draws += winner is None
        for seat, deck in enumerate(seating.decks):
            won = seat == winner
            self.decks[deck].add(won)
            self.bots[seating.bots[seat]].add(won)
            (self.on_play if seat == first else self.on_draw)[deck].add(won)
            for other in seating.decks:
                if other != deck:
                    self.matchups[deck][other].add(won)


class DeckFigures:
    """One deck's games, split in several ways."""

    def __init__(self) -> None:
        self.game_one, self.later_games = Rate(), Rate()
        self.by_mulligans = defaultdict[int, Rate](Rate)
        self.by_turn = defaultdict[int, Rate](Rate)
        self.drawn = defaultdict[str, Rate](Rate)
        self.undrawn = defaultdict[str, Rate](Rate)

    def add(self, game: Outcome, seat: int, *, later: bool) -> None:
        won, dealt = game.winner == seat, game.dealt[seat]
        (self.later_games if later else self.game_one).add(won)
        self.by_mulligans[dealt.mulligans].add(won)
        self.by_turn[game.last_turn].add(won)
        for name in dealt.drawn:
            self.drawn[name].add(won)
        for name in dealt.undrawn:
            self.undrawn[name].add(won)

    def cards(self) -> list[tuple[str, Rate, Rate]]:
        """Each name, with its rates when drawn and when not. The best when drawn comes first."""
        names = sorted(self.drawn.keys() | self.undrawn.keys())
        rows = [(n, self.drawn.get(n, Rate()), self.undrawn.get(n, Rate())) for n in names]
        return sorted(rows, key=lambda row: -row[1].share if row[1].games else 1)

    def mulligan_rate(self) -> Rate:
        """Its `wins` are the games with a mulligan."""
        games = self.game_one.games + self.later_games.games
        return Rate(games - self.by_mulligans.get(0, Rate()).games, games)


class Tally:
    """A failed game counts in `errors` alone, and its match in no rate of matches."""

    def __init__(self, decks: int, bots: int) -> None:
        self.errors = self.turns = self.decisions = 0
        self.games, self.matches = Standings(decks, bots), Standings(decks, bots)
        self.figures = [DeckFigures() for _ in range(decks)]

    def add(self, played: Played) -> None:
        seating = played.seating
        if played.error:
            self.errors += 1
        else:
            self.matches.add(seating, seating.first, played.winner)
        for index, game in enumerate(played.games):
            self.turns += game.turns
            self.decisions += game.decisions
            self.games.add(seating, game.first, game.winner)
            for seat, deck in enumerate(seating.decks):
                self.figures[deck].add(game, seat, later=index > 0)
