"""Running the rules in slices, so that a heavy game holds up no other.

The engine cannot await, but it calls `limits.PAUSE` every so often during long work. Under a
greenlet that call can return to the event loop. A thread would not do: compiled code keeps the GIL.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from greenlet import getcurrent, greenlet

from apnap.engine.model.limits import PAUSE

T = TypeVar("T")
SLICE_SECONDS = 0.005
SHORT_REST_SECONDS = 0.001
"""Between slices of work that players are waiting for through no fault of their own."""


def attempt(work: Callable[[], T], outcome: Future[T]) -> None:
    """Any work, as a job that raises nothing."""
    try:
        outcome.set_result(work())
    except Exception as error:
        outcome.set_exception(error)


class Runner:
    """Runs one job at a time. It is kept for the next, since making a greenlet takes a while."""

    def __init__(self) -> None:
        self._greenlet = greenlet(self._serve)
        self._deadline = 0.0

    def _serve(self, job: Callable[[], None]) -> None:
        PAUSE.set(self._pause)
        while True:
            job()
            del job  # or an idle runner would keep all that it refers to
            job = getcurrent().parent.switch(True)

    def _pause(self) -> None:
        if time.monotonic() > self._deadline:
            getcurrent().parent.switch(False)

    def _slice(self, *job: Callable[[], None]) -> bool:
        self._deadline = time.monotonic() + SLICE_SECONDS
        return bool(self._greenlet.switch(*job))

    def begin(self, job: Callable[[], None]) -> bool:
        """Run the first slice of a job that raises nothing. Returns whether that finished it."""
        return self._slice(job)

    def resume(self) -> bool:
        """Run the next slice. Returns whether that finished the job."""
        return self._slice()

    def close(self) -> None:
        """It refers to itself, so it would otherwise wait for the garbage collector."""
        self._greenlet.throw()


class Slicer:
    """Long jobs take turns, so however many there are, the rest wait for one slice at a time."""

    def __init__(self) -> None:
        self._runner = Runner()
        self._turn = asyncio.Lock()

    def begin(self, job: Callable[[], None]) -> Runner | None:
        """Run the first slice of a job that raises nothing. What is left of it goes to `finish`."""
        if self._runner.begin(job):
            return None
        unfinished, self._runner = self._runner, Runner()
        return unfinished

    async def finish(self, runner: Runner, rest: float = SLICE_SECONDS) -> None:
        """By default, everything else gets at least as much time as all long jobs together."""
        while True:
            await self.wait_turn(rest)
            if runner.resume():
                return runner.close()

    async def wait_turn(self, rest: float = SHORT_REST_SECONDS) -> None:
        async with self._turn:
            await asyncio.sleep(rest)

    async def run(self, job: Callable[[], T]) -> T:
        """What the job returns or raises, with short rests on the way."""
        outcome: Future[T] = Future()
        if unfinished := self.begin(partial(attempt, job, outcome)):
            await self.finish(unfinished, SHORT_REST_SECONDS)
        return outcome.result()
