"""Many games between bots. Each depends on the seed and its own number alone."""

from __future__ import annotations

import signal
import sys
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from hashlib import blake2b
from itertools import combinations, permutations
from typing import Final

from apnap.cards.formats import FREEFORM, Format
from apnap.cards.library import Library
from apnap.engine.model.game import Game
from apnap.engine.referee import Referee
from apnap.engine.storage.nodes import dump_node, load_node
from apnap.engine.turn.opening import MAX_PLAYERS, Deck
from apnap.sim.local import play_out
from apnap_sdk import Bot, make_bot
from apnap_sdk.bots import STOCK, bot_class

BOTS: Final = {
    **STOCK,
    "expert": "apnap.sim.expert:ExpertBot",
    "montecarlo": "apnap.sim.montecarlo:MonteCarloBot",
}
"""The bots that can play in-process."""
_MOST_AT_ONCE: Final = 20


@dataclass(frozen=True)
class Seating:
    """Which deck and which bot each seat has, as indexes, and which seat plays first."""

    decks: tuple[int, ...]
    bots: tuple[int, ...]
    first: int


@dataclass(frozen=True)
class Played:
    """One game. With an `error`, it has no result; without, no `winner` is a draw."""

    number: int
    seating: Seating
    winner: int | None = None
    turns: int = 0
    decisions: int = 0
    error: str = ""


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


@dataclass
class Batch:
    decks: list[Deck]
    bots: list[str]
    seed: int
    rules: Format = FREEFORM
    together: bool = False
    library: Library | None = None  # for the card names that bots write in
    round: list[Seating] = field(init=False)

    def __post_init__(self) -> None:
        self.round = seatings(len(self.decks), len(self.bots), together=self.together)
        for name in self.bots:
            bot_class(name, BOTS)

    def set_up(self, number: int) -> tuple[Seating, Game, list[str]]:
        seating = self.round[number % len(self.round)]
        seed = blake2b(f"{self.seed} {number}".encode(), digest_size=32).digest()
        game = self.rules.new_game([self.decks[n] for n in seating.decks], seed, seating.first)
        return seating, game, [self.bots[n] for n in seating.bots]

    def play(self, number: int) -> Played:
        seating, game, names = self.set_up(number)
        try:
            with redirect_stdout(sys.stderr):  # a bot's prints must not mix with the results
                bots, referee = seat_bots(names, game.seed), Referee(game)
                decisions = play_out(referee, bots, library=self.library)
        except Exception as error:
            return Played(number, seating, error="".join(traceback.format_exception(error)))
        assert referee.result is not None
        return Played(number, seating, referee.result.winner, referee.game.turn.number, decisions)

    def run(self, games: int, workers: int = 1) -> Iterator[Played]:
        """The games in order, whichever process played them."""
        workers = min(workers, games)
        if workers <= 1:
            yield from map(self.play, range(games))
            return
        setup = (
            [_packed(deck) for deck in self.decks],
            self.bots,
            self.seed,
            self.rules,
            self.together,
            None if BOTS.keys() >= set(self.bots) else self.library,  # stock bots write none
        )
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=setup)
        try:
            size = max(1, min(_MOST_AT_ONCE, games // (workers * 16)))
            span = size * workers * 64  # `map` submits all that it is given at once
            for start in range(0, games, span):
                numbers = range(start, min(start + span, games))
                yield from pool.map(_play_in_worker, numbers, chunksize=size)
        finally:
            pool.shutdown(cancel_futures=True)


_worker: list[Batch] = []


def _packed(deck: Deck) -> list[list[bytes]]:
    """Cards cross to a worker in their stored form, since compiled ones cannot be pickled."""
    return [
        [dump_node(card) for card in part] for part in (deck.main, deck.sideboard, deck.commanders)
    ]


def _start_worker(
    packed: list[list[list[bytes]]],
    bots: list[str],
    seed: int,
    rules: Format,
    together: bool,
    library: Library | None,
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Ctrl-C, end at once and with no traceback
    cards = {data: load_node(data) for data in {d for deck in packed for p in deck for d in p}}
    decks = [Deck(*[tuple([cards[data] for data in part]) for part in deck]) for deck in packed]
    _worker.append(Batch(decks, bots, seed, rules, together, library))


def _play_in_worker(number: int) -> Played:
    return _worker[0].play(number)
