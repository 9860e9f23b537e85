"""Background work that ends with its node."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, TypeVar

from apnap.service.storage.link import FAULTS

T = TypeVar("T")
RETRY_SECONDS = 0.25
log = logging.getLogger("apnap.service")


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    def repeat(self, work: Callable[[], Awaitable[None]], seconds: float) -> asyncio.Task[None]:
        """A round that fails is simply tried again the next time."""

        async def rounds() -> None:
            while True:
                try:
                    await work()
                except FAULTS:
                    pass
                except Exception:
                    log.exception("a background round failed")
                await asyncio.sleep(seconds)

        return self.spawn(rounds())

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception() is not None:
            log.error("a background task failed", exc_info=task.exception())

    async def cancel(self) -> None:
        while self._running:  # a client library may swallow one cancellation
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=0.2)


async def persistently(work: Callable[[], Awaitable[T]]) -> T:
    """Do something idempotent, however long Redis is away."""
    while True:
        try:
            return await work()
        except FAULTS:
            await asyncio.sleep(RETRY_SECONDS)
