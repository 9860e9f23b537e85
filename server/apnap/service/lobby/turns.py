"""Long work that clients ask for, shared out so that nobody's holds up another's."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from apnap.service.cluster.slicing import Runner, attempt
from apnap.service.tasks import Tasks

T = TypeVar("T")


class _Job:
    def __init__(self, work: Callable[[], Any]) -> None:
        self.outcome: Future[Any] = Future()
        self._work = work
        self._runner: Runner | None = None

    def run_slice(self) -> None:
        if self._runner is None:
            self._runner = Runner()
            done = self._runner.begin(partial(attempt, self._work, self.outcome))
        else:
            done = self._runner.resume()
        if done:
            self._runner.close()


class Turns:
    """Addresses take a slice each in turn, and within an address its players do.

    Slices run on one thread, so that a step which cannot pause, such as compiling a card, stalls
    no match. The work calls the engine's `pause` between its steps.
    """

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._thread = ThreadPoolExecutor(1, "turns")
        self._waiting: dict[str, dict[str, deque[_Job]]] = {}  # whose turn it is comes first

    async def run(self, origin: str, player: str, work: Callable[[], T]) -> T:
        """What the work returns or raises."""
        job = _Job(work)
        job.outcome.set_running_or_notify_cancel()
        if not self._waiting:
            self._tasks.spawn(self._serve())
        self._waiting.setdefault(origin, {}).setdefault(player, deque()).append(job)
        result: T = await asyncio.wrap_future(job.outcome)
        return result

    async def _serve(self) -> None:
        while self._waiting:
            origin, players = next(iter(self._waiting.items()))
            player, jobs = next(iter(players.items()))
            await asyncio.wrap_future(self._thread.submit(jobs[0].run_slice))
            if jobs[0].outcome.done():
                jobs.popleft()
            del players[player], self._waiting[origin]
            if jobs:
                players[player] = jobs
            if players:
                self._waiting[origin] = players

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
