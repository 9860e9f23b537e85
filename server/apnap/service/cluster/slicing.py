"""Running the rules in slices, so that a runaway game holds up no other match.

The engine cannot await, but it calls `limits.PAUSE` every so often during a long answer. Under a
greenlet that call can return to the event loop. A thread would not do: compiled code keeps the GIL.
"""

import asyncio
import time
from collections.abc import Callable

from greenlet import getcurrent, greenlet

from apnap.engine.model.limits import PAUSE

SLICE_SECONDS = 0.005


class Runner:
    """Runs one job at a time. It is kept for the next, since making a greenlet takes a while."""

    def __init__(self) -> None:
        self._greenlet = greenlet(self._serve)
        self._deadline = 0.0

    def _serve(self, job: Callable[[], None]) -> None:
        PAUSE.set(self._pause)
        while True:
            job()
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

    async def finish(self) -> None:
        """Run the rest, leaving at least as much time between slices for everything else."""
        while True:
            await asyncio.sleep(SLICE_SECONDS)
            if self._slice():
                return
