"""Whether one player can stall the others: `python -m benchmarks.heavy [CASE...]`.

Each heavy case runs against a real node at its size and at a tenth of it, for the growth of the
node's CPU time. It then runs beside ordinary players, for their longest wait. A game is also taken
over from a killed node, beside ordinary players on the survivor. A miss exits with 1.
"""

import argparse
import asyncio
import contextlib
import itertools
import shutil
import signal
import sys
import tempfile
import traceback
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from apnap.service.process import prepare_for_many_connections
from apnap.sim.build import flavour
from apnap_sdk import Client
from benchmarks.stalls import crowds, games
from benchmarks.stalls.bystander import Waits, watching
from tests.support.card_data import CARD_FILE
from tests.support.stack import Redis, Server, eventually
from tests.support.venue import Players

MOST_GROWTH = 15
LONGEST_WAIT = 0.1
LONGEST_CREATE = 0.5
"""Opening a table takes a deck check and seven trips to Redis, where an answer takes one."""
CASE_SECONDS = 600
_big_deck = cache(crowds.big_deck)


@dataclass(frozen=True)
class Case:
    """It has either a `position` to play on from, or `requests` to make of a node's address."""

    size: int
    tenth: int
    position: Callable[[int], games.Position] | None = None
    requests: Callable[[str, int], Awaitable[None]] | None = None


CASES = {
    "blaze": Case(273, 27, games.blaze),
    "walls": Case(30, 3, games.walls),
    "walls-games": Case(10, 1, requests=games.walls_games),
    "scutes": Case(640, 64, games.scutes),
    "fetches": Case(2048, 192, games.fetches),
    "odd-list": Case(250, 25, requests=crowds.odd_list),
    "tickets": Case(3000, 300, requests=crowds.tickets),
    "tables": Case(500, 50, requests=crowds.abandoned_tables),
    "saved-decks": Case(30, 3, requests=crowds.saved_decks),
    "big-tables": Case(50, 5, requests=lambda *words: crowds.big_tables(_big_deck(), *words)),
}


class Stage:
    """A Redis that syncs each write, and nodes on it. Each case has its own."""

    def __init__(self, stack: contextlib.ExitStack) -> None:
        self._stack, self._numbers = stack, itertools.count()
        self._folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.redis = stack.enter_context(Redis(shutil.which("redis-server"), self._folder / "db"))
        self.node = self.start_node()

    def start_node(self) -> Server:
        folder = self._folder / str(next(self._numbers))
        options = ("--behind-proxy", "--cards", CARD_FILE, "--data-dir", crowds.DATA_DIR)
        return self._stack.enter_context(Server(folder, "--redis", self.redis.url, *options))

    @contextlib.asynccontextmanager
    async def ready(
        self, case: Case, size: int, *spares: Server
    ) -> AsyncIterator[tuple[Callable[[], Awaitable[None]], Players]]:
        """The work to measure, and the players if it is a game."""
        if case.position is None:
            yield partial(case.requests, self.node.url, size), Players()
            return
        position, urls = case.position(size), [node.url for node in (self.node, *spares)]
        players = await games.seat(self.redis.url, urls, position.game)
        try:
            yield partial(position.moves, players), players
        finally:
            for client in players:
                await client.close()

    async def cpu_seconds(self, case: Case, size: int) -> float:
        async with self.ready(case, size) as (work, _):
            before = self.node.metrics()["process_cpu_seconds_total"]
            await work()
            return self.node.metrics()["process_cpu_seconds_total"] - before

    async def waits(self, case: Case) -> list[Waits]:
        """The longest beside the case itself and, for a game, beside its takeover."""
        spares = [self.start_node()] if case.position else []
        async with self.ready(case, case.size, *spares) as (work, players):
            async with watching(self.node.url) as longest_wait:
                await work()
                waits = [await longest_wait()]
            return waits + [await self._take_over(players, spare) for spare in spares]

    async def _take_over(self, players: Players, survivor: Server) -> Waits:
        """The survivor also inherits the case's earlier matches."""
        await players[0].resync()
        view = players[0].mirror.view
        async with watching(survivor.url) as longest_wait:
            self.node.stop(signal.SIGKILL)
            await eventually(lambda: players[0].reconnects)
            await players[0].resync()
            await eventually(self._all_adopted)
            wait = await longest_wait()
        assert players[0].mirror.view == view, "the game changed in the takeover"
        assert "lease ran out" not in survivor.output(), "the takeover cost the survivor its lease"
        return wait

    def _all_adopted(self) -> bool:
        with self.redis.client() as client:
            return client.zcard("apnap:{lobby}:nodes") == 1


async def measure(name: str, case: Case) -> bool:
    """Print the case's row. Returns whether it met the targets."""
    with contextlib.ExitStack() as stack:
        stage = Stage(stack)
        async with asyncio.timeout(CASE_SECONDS):
            async with Client(stage.node.url) as client:
                await client.search_cards("Forest")  # making the index must count for no case
            await stage.cpu_seconds(case, case.tenth)  # compiles its cards, and loads the code
            small, big = [await stage.cpu_seconds(case, size) for size in (case.tenth, case.size)]
            waits = await stage.waits(case)
    answers, create = [each.answer for each in waits], max(each.create for each in waits)
    met = big / small <= MOST_GROWTH and max(answers) <= LONGEST_WAIT and create <= LONGEST_CREATE
    figures = [f"{small * 1000:.0f}", f"{big * 1000:.0f}", f"{big / small:.1f}"]
    figures += [f"{wait * 1000:.0f}" for wait in answers] + ["-"] * (2 - len(answers))
    figures.append(f"{create * 1000:.0f}")
    _row(name, case.size, *figures, "met" if met else "MISSED")
    return met


def _row(name: str, *cells: object) -> None:
    print(f"{name:12}" + "".join(f"{cell:>13}" for cell in cells), flush=True)


def _outcomes(names: list[str]) -> Iterator[bool]:
    for name in names:
        try:
            yield asyncio.run(measure(name, CASES[name]))
        except Exception:
            traceback.print_exc()
            _row(name, "FAILED")
            yield False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", metavar="CASE", help=", ".join(CASES))
    names = parser.parse_args().cases or list(CASES)
    if unknown := set(names) - set(CASES):
        parser.error(f"there is no case {', '.join(sorted(unknown))}")
    if not CARD_FILE.exists():
        parser.error(f"it needs the cards in {CARD_FILE}")
    prepare_for_many_connections()
    print(f"{flavour()}; at most {MOST_GROWTH} times the CPU, and {LONGEST_WAIT * 1000:.0f} ms")
    _row("case", "size", "tenth CPU ms", "CPU ms", "growth", "wait ms", "takeover ms", "create ms")
    sys.exit(not all(list(_outcomes(names))))


if __name__ == "__main__":
    main()
