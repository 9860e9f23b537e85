"""All that a run has found, and its form as JSON."""

from __future__ import annotations

from dataclasses import asdict, dataclass, field
from pathlib import Path

from apnap.cards.decks.sideboarding import names_of
from apnap.sim.batch import Batch
from apnap.sim.intervals import Difference, Pairs, Rate, difference
from apnap.sim.outcomes import Played
from apnap.sim.tally import DeckFigures, Standings, Tally


@dataclass
class Findings:
    """`decks` are as they were given, and `names` are for showing."""

    batch: Batch
    decks: list[str]
    names: list[str]
    failed: list[Path] = field(default_factory=list)
    tally: Tally = field(init=False)

    def __post_init__(self) -> None:
        self.tally = Tally(len(self.decks), len(self.batch.bots))

    def as_json(self) -> dict[str, object]:
        tally, seed = self.tally, self.batch.seed
        found = {
            "games": tally.games.finished + tally.errors,
            **_standings(tally.games),
            "errors": tally.errors,
            "turns": tally.turns,
            "decisions": tally.decisions,
            "seed": str(seed) if abs(seed) >> 53 else seed,
            "decks": self.decks,
            "bots": self.batch.bots,
            "failed": [str(path) for path in self.failed],
            "mulligans": [_split("taken", deck.by_mulligans) for deck in tally.figures],
            "by_turn": [_split("turn", deck.by_turn) for deck in tally.figures],
            "cards": [_cards(deck) for deck in tally.figures],
        }
        if self.batch.best_of > 1:
            found["matches"] = {"finished": tally.matches.finished, **_standings(tally.matches)}
            found["game_one"] = [_rate(deck.game_one) for deck in tally.figures]
            found["later_games"] = [_rate(deck.later_games) for deck in tally.figures]
        return found


class Comparison:
    """The first deck against a `new` version of it, match by match."""

    def __init__(self, old: Findings, new: Findings) -> None:
        self.old, self.new = old, new
        self.overall = Pairs()
        self.against = [Pairs() for _ in old.decks]
        self._old_won: list[bool | None] = []

    def add_old(self, played: Played) -> None:
        self._old_won.append(_won(played))

    def add_new(self, played: Played) -> None:
        """Call it after `add_old`. A seed on which either version failed is left out."""
        old, new = self._old_won[played.number], _won(played)
        if old is not None and new is not None:
            self.overall.add(old, new)
            for deck in filter(None, played.seating.decks):
                self.against[deck].add(old, new)

    def changes(self) -> dict[str, int]:
        """How many more of each card the new main deck and commanders have."""
        old, new = (each.batch.decks[0] for each in (self.old, self.new))
        counts = names_of(new.main + new.commanders)
        counts.subtract(names_of(old.main + old.commanders))
        return {name: count for name, count in counts.most_common() if count}

    def as_json(self) -> dict[str, object]:
        return {
            **_pairs(self.overall),
            "against": [_pairs(pairs) for pairs in self.against],
            "changes": self.changes(),
            "result": self.new.as_json(),
        }


def _won(played: Played) -> bool | None:
    return None if played.error else played.winner == played.seating.decks.index(0)


def _rate(rate: Rate) -> dict[str, object]:
    low, high = rate.interval()
    return {"wins": rate.wins, "games": rate.games, "low": round(low, 4), "high": round(high, 4)}


def _difference(found: Difference | None) -> dict[str, float] | None:
    return None if found is None else {key: round(n, 4) for key, n in asdict(found).items()}


def _standings(standings: Standings) -> dict[str, object]:
    return {
        "wins": [rate.wins for rate in standings.decks],
        "draws": standings.draws,
        "rates": [_rate(rate) for rate in standings.decks],
        "on_play": [_rate(rate) for rate in standings.on_play],
        "on_draw": [_rate(rate) for rate in standings.on_draw],
        "matchups": [[_rate(rate) for rate in row] for row in standings.matchups],
        "bot_rates": [_rate(rate) for rate in standings.bots],
    }


def _split(key: str, rates: dict[int, Rate]) -> list[dict[str, object]]:
    return [{key: number, **_rate(rates[number])} for number in sorted(rates)]


def _cards(deck: DeckFigures) -> list[dict[str, object]]:
    return [
        {
            "name": name,
            "drawn": _rate(drawn),
            "not_drawn": _rate(undrawn),
            "difference": _difference(difference(drawn, undrawn)),
        }
        for name, drawn, undrawn in deck.cards()
    ]


def _pairs(pairs: Pairs) -> dict[str, object]:
    rates = {"old": _rate(pairs.old), "new": _rate(pairs.new)}
    return {**rates, "pairs": asdict(pairs), "difference": _difference(pairs.difference())}
