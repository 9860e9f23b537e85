"""A load test: pairs of bots play match after match, and check what the server tells them."""

from __future__ import annotations

import asyncio
import contextlib
import random
import time
from collections import Counter
from collections.abc import Callable, Coroutine, Iterable
from dataclasses import dataclass, field
from typing import Any

from apnap_protocol.messages import Message, Snapshot, Update
from apnap_protocol.tables import Phase, Settings, Table
from apnap_protocol.views import GameView
from apnap_sdk.bot import Bot, BotError
from apnap_sdk.bots import bot_class
from apnap_sdk.client import Client
from apnap_sdk.connection import ServerError, Unreachable

__all__ = ["Load", "Results", "run_load"]

SEATING_AT_ONCE = 50
_FAILURES = (ServerError, Unreachable, BotError)


@dataclass(frozen=True)
class Load:
    """`matches` are kept going at once. A bot waits `think` seconds on average to answer.

    `patience` is how many seconds the server may be away before that counts as an error.
    """

    url: str
    matches: int
    seconds: float
    deck: str = "bench"
    bot: str = "random"
    think: float = 0.0
    password: str = field(default="", repr=False)
    patience: float = 60.0


@dataclass
class Results:
    """Measured from when every table is seated. Latency runs from an answer to its update.

    `matches_stopped` were conceded when time ran out. `errors` counts each message.
    """

    tables: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0
    matches_finished: int = 0
    matches_stopped: int = 0
    decisions: int = 0
    views_checked: int = 0
    reconnects: int = 0
    errors: Counter[str] = field(default_factory=Counter)
    _latencies: Counter[float] = field(default_factory=Counter, repr=False)

    def add_decision(self, seconds: float) -> None:
        self.decisions += 1
        self._latencies[float(f"{seconds * 1000:.3g}")] += 1  # rounding bounds the memory

    def latency_ms(self, percentile: float) -> float:
        """By nearest rank, or 0 if there were no decisions."""
        left = self.decisions * percentile / 100
        for milliseconds, count in sorted(self._latencies.items()):
            left -= count
            if left <= 0:
                return milliseconds
        return 0.0


class _ViewCheck:
    """Compares the view that diffs built with the whole one that ends a match."""

    def __init__(self, results: Results) -> None:
        self._results = results
        self._view: GameView | None = None  # the mirror's own, which it changes in place
        self._seq: int | None = None

    def __call__(self, message: Message) -> None:
        if isinstance(message, Update):
            self._seq = message.seq
        elif isinstance(message, Snapshot):
            # A client that was away for the last updates has nothing to compare.
            if message.table.phase is Phase.FINISHED and message.seq == self._seq:
                self._results.views_checked += 1
                if self._view != message.view:
                    self._results.errors["a mirrored view differed from the server's"] += 1
            self._view, self._seq = message.view, None


async def _all(work: Iterable[Coroutine[Any, Any, object]]) -> None:
    """As `gather`, but the first failure stops the rest."""
    tasks = [asyncio.create_task(each) for each in work]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class _Pair:
    """Two bots, who play each other for the whole test."""

    def __init__(self, load: Load, bot: type[Bot], results: Results) -> None:
        self._load, self._bot, self._results = load, bot, results
        self._stopping = False
        self.clients = [
            Client(load.url, "Load test", password=load.password, patience=load.patience)
            for _ in range(2)
        ]
        for client in self.clients:
            client.listeners.append(_ViewCheck(results))

    async def connect(self, wait: float) -> None:
        for client in self.clients:
            await client.connect(wait)
        await self._sit()
        self._results.tables += 1

    async def _sit(self) -> None:
        host, guest = self.clients
        settings = Settings("Load test", private=True, fast_passing=True)
        table = await host.create(self._load.deck, settings)
        await guest.join(table.match, self._load.deck, table.invite)

    async def play(self) -> None:
        think = self._think if self._load.think else None
        try:
            while True:
                await _all(client.play(self._bot, think, self._timed) for client in self.clients)
                self._count(self.clients[0].table)
                if self._stopping:
                    return
                await self._sit()
        except _FAILURES as error:
            self._results.errors[str(error)] += 1
            await self.leave()

    def _think(self) -> float:
        return self._load.think * random.uniform(0.5, 1.5)

    def _timed(self, seconds: float) -> None:
        if not self._stopping:
            self._results.add_decision(seconds)

    def _count(self, table: Table) -> None:
        if not table.games or table.games[-1].result is None or any(s.left for s in table.seats):
            reason = table.result.reason if table.result else "no reason given"
            self._results.errors[f"a match was cut short: {reason}"] += 1
        elif self._stopping:
            self._results.matches_stopped += 1
        else:
            self._results.matches_finished += 1

    def stop_measuring(self) -> None:
        self._stopping = True

    async def concede(self) -> None:
        """The last match ends now, so that its views are checked too and nothing is left open."""
        host = self.clients[0]
        with contextlib.suppress(*_FAILURES):  # `play` meets and counts the same failure
            await host.until(lambda: host.mirror.table and host.table.phase is Phase.PLAYING)
            await host.concede()

    async def leave(self) -> None:
        for client in self.clients:
            if client.mirror.table and not client.mirror.finished:
                with contextlib.suppress(*_FAILURES, TimeoutError):
                    await asyncio.wait_for(client.leave(), 5)
            await client.close()


async def run_load(load: Load, progress: Callable[[Results], None] | None = None) -> Results:
    """`progress` is called about once a second.

    If a table cannot be set up, as with a wrong address, password or deck, the error is raised.
    """
    results, bot = Results(), bot_class(load.bot)
    pairs = [_Pair(load, bot, results) for _ in range(load.matches)]
    reporter = asyncio.create_task(_report(results, progress))
    try:
        await pairs[0].connect(0)
        waiting = iter(pairs[1:])

        async def seat_next() -> None:
            for pair in waiting:
                await pair.connect(load.patience)

        await _all(seat_next() for _ in range(SEATING_AT_ONCE))
        await _measure(load, pairs, results)
    finally:
        reporter.cancel()
        await asyncio.gather(*(pair.leave() for pair in pairs))
    results.reconnects = sum(client.reconnects for pair in pairs for client in pair.clients)
    return results


async def _report(results: Results, progress: Callable[[Results], None] | None) -> None:
    while progress:
        await asyncio.sleep(1)
        progress(results)


async def _measure(load: Load, pairs: list[_Pair], results: Results) -> None:
    started, cpu = time.monotonic(), time.process_time()
    playing = [asyncio.create_task(pair.play()) for pair in pairs]
    conceding: list[asyncio.Task[None]] = []
    try:
        while results.seconds < load.seconds and not all(task.done() for task in playing):
            await asyncio.sleep(min(0.25, load.seconds - results.seconds))
            results.seconds = time.monotonic() - started
        results.cpu_seconds = time.process_time() - cpu
        for pair in pairs:
            pair.stop_measuring()
        conceding = [asyncio.create_task(pair.concede()) for pair in pairs]
        ended, stuck = await asyncio.wait(playing, timeout=load.patience + 2 * load.think)
        if stuck:
            results.errors["a match did not end when it was conceded"] += len(stuck)
        for task in ended:
            task.result()
    finally:
        for task in playing + conceding:
            task.cancel()
        await asyncio.gather(*playing, *conceding, return_exceptions=True)
