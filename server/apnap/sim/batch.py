"""Many games or matches between bots. Each depends on the seed and its own number alone."""

from __future__ import annotations

import pickle
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, field, replace
from hashlib import blake2b
from itertools import combinations, permutations
from typing import Final

from apnap.cards.decks.sideboarding import (
    EXTRA_GAMES,
    in_order_of,
    names_of,
    sideboarded,
    sideboarding_problem,
)
from apnap.cards.formats import FREEFORM, Format
from apnap.cards.library import Library
from apnap.engine.model.game import Game
from apnap.engine.model.notes import Note
from apnap.engine.referee import Referee
from apnap.engine.storage.checkpoints import dump_game
from apnap.engine.turn.opening import MAX_PLAYERS, Deck
from apnap.engine.views.drawn import DrawnCards
from apnap.sim.history import History
from apnap.sim.local import BOTS, play_out, step
from apnap.sim.outcomes import Dealt, Outcome, Played, Seating
from apnap_protocol.decisions import Kind
from apnap_sdk import Bot, View, hooks, make_bot
from apnap_sdk.bots import bot_class
from apnap_sdk.waiting import finished

Plans = dict[tuple[int, int, bool], Deck]
"""What a deck plays after game 1: by its index, its opponent's, and whether it is on the play."""
_MOST_AT_ONCE: Final = 20
_MULLIGAN: Final = [1]


def seatings(decks: int, bots: int, *, together: bool) -> list[Seating]:
    """A round in which every deck meets every other, and has each turn at playing first."""
    if decks < 2 or (together and decks > MAX_PLAYERS):
        raise ValueError(f"a game has 2 to {MAX_PLAYERS} decks, not {decks}")
    tables = [tuple(range(decks))] if together else list(combinations(range(decks), 2))
    if bots in (1, decks):
        seated = [(table, tuple([deck % bots for deck in table])) for table in tables]
    elif bots == 2 and not together:
        seated = [(pair, (0, 1)) for pair in permutations(range(decks), 2)]
    else:
        allowed = "one bot, or one for each deck" + ("" if together or decks == 2 else ", or two")
        raise ValueError(f"give {allowed}, not {bots}")
    seats = len(tables[0])
    return [
        Seating(table, players, (place + turn) % seats)
        for turn in range(seats)
        for place, (table, players) in enumerate(seated)
    ]


def seat_bots(names: Sequence[str], seed: bytes) -> list[Bot]:
    return [make_bot(bot_class(name, BOTS), f"{seed.hex()} {n}") for n, name in enumerate(names)]


def sideboards(bot: type[Bot]) -> bool:
    return bot.on_sideboard is not Bot.on_sideboard


@dataclass
class Batch:
    """With `gauntlet`, only the first deck's pairings are played."""

    decks: list[Deck]
    bots: list[str]
    seed: int
    rules: Format = FREEFORM
    together: bool = False
    library: Library | None = None  # for the card names that bots write in
    best_of: int = 1
    plans: Plans = field(default_factory=dict)
    gauntlet: bool = False
    round: list[Seating] = field(init=False)

    def __post_init__(self) -> None:
        every = seatings(len(self.decks), len(self.bots), together=self.together)
        self.round = [seating for seating in every if 0 in seating.decks or not self.gauntlet]
        if self.best_of > 1 and len(every[0].decks) > 2:
            raise ValueError("a best of three is for two players")
        for name in self.bots:
            bot_class(name, BOTS)

    def seating(self, number: int) -> Seating:
        return self.round[number % len(self.round)]

    def play(self, number: int, pasts: list[tuple[History, Referee]] | None = None) -> Played:
        """What a replay needs of each finished game is added to `pasts`."""
        played = Played(number, self.seating(number))
        decks, first = [self.decks[n] for n in played.seating.decks], played.seating.first
        with redirect_stdout(sys.stderr):  # a bot's prints must not mix with the results
            while True:
                start = self._start(played, decks, first)
                try:
                    bots = seat_bots([self.bots[n] for n in played.seating.bots], start.seed)
                    outcome, past, referee = _play_game(start, decks, bots, self.library)
                except Exception:
                    error, start = traceback.format_exc(), self._start(played, decks, first)
                    return replace(played, error=error, failed_start=dump_game(start))
                played = replace(played, games=(*played.games, outcome))
                if pasts is not None:
                    pasts.append((past, referee))
                if self._is_over(played):
                    return played
                if outcome.winner is not None:
                    first = 1 - outcome.winner  # 103.1: the loser chooses, and here always plays
                try:
                    decks = [
                        self._next_deck(played.seating, seat, seat == first, deck, bot, referee)
                        for seat, (deck, bot) in enumerate(zip(decks, bots, strict=True))
                    ]
                except Exception:
                    return replace(played, error=traceback.format_exc())

    def _start(self, played: Played, decks: list[Deck], first: int) -> Game:
        later = f" {len(played.games)}" if played.games else ""
        seed = blake2b(f"{self.seed} {played.number}{later}".encode(), digest_size=32).digest()
        return self.rules.new_game(decks, seed, first)

    def _is_over(self, played: Played) -> bool:
        most = self.best_of + EXTRA_GAMES if self.best_of > 1 else 1
        return max(played.wins()) > self.best_of // 2 or len(played.games) == most

    def _next_deck(
        self, seating: Seating, seat: int, first: bool, last: Deck, bot: Bot, ended: Referee
    ) -> Deck:
        planned = self.plans.get((seating.decks[seat], seating.decks[1 - seat], first))
        if planned is not None or self.rules.commander or not sideboards(type(bot)):
            return planned or last
        cards = names_of(last.main), names_of(last.sideboard)
        main = Counter(finished(hooks.sideboarded(bot, View(ended.view(seat)), *cards)))
        if problem := sideboarding_problem(self.rules, last, main):
            raise hooks.refused(bot, problem)
        return in_order_of(last, sideboarded(last, main))

    def has_own_bots(self) -> bool:
        """Only those write card names in, and so need the library."""
        return not BOTS.keys() >= set(self.bots)

    def run(self, count: int, workers: int = 1) -> Iterator[Played]:
        """The matches in order, whichever process played them."""
        workers = min(workers, count)
        if workers <= 1:
            yield from map(self.play, range(count))
            return
        packed = pickle.dumps(self if self.has_own_bots() else replace(self, library=None))
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(packed,))
        try:
            size = share_size(count, workers)
            span = size * workers * 64  # `map` submits all that it is given at once
            for start in range(0, count, span):
                numbers = range(start, min(start + span, count))
                yield from pool.map(_play_in_worker, numbers, chunksize=size)
        finally:
            pool.shutdown(cancel_futures=True)


def share_size(count: int, workers: int) -> int:
    """How many matches a worker is given at a time: few enough that all finish together."""
    return max(1, min(_MOST_AT_ONCE, count // (workers * 16)))


def _play_game(
    game: Game, decks: list[Deck], bots: list[Bot], library: Library | None
) -> tuple[Outcome, History, Referee]:
    first, mulligans = game.turn.active, [0] * len(decks)
    game.observer = drawn = DrawnCards(len(decks))
    referee = Referee(game)
    past = History(*referee.checkpoint())
    while (question := referee.decision) is not None and referee.game.turn.number == 0:
        past.answers.append(step(referee, bots[question.seat], library))
        mulligans[question.seat] += question.kind is Kind.MULLIGAN and past.answers[-1] == _MULLIGAN
    play_out(referee, bots, library=library, answers=past.answers)
    game = referee.game
    assert game.result is not None
    drawn.catch_up(game)
    dealt = tuple(map(_dealt, decks, mulligans, drawn.names))
    last_turn = max(player.notes.get(Note.TURNS, 0) for player in game.players)
    turns, decisions = game.turn.number, len(past.answers)
    return Outcome(first, game.result.winner, turns, last_turn, decisions, dealt), past, referee


def _dealt(deck: Deck, mulligans: int, drawn: set[str]) -> Dealt:
    names = {card.name for card in deck.main}
    return Dealt(mulligans, tuple(sorted(names & drawn)), tuple(sorted(names - drawn)))


_worker: list[Batch] = []


def _start_worker(packed: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end at once and with no traceback
    _worker.append(pickle.loads(packed))


def _play_in_worker(number: int) -> Played:
    return _worker[0].play(number)
