"""Where the server's bots think: off the event loop, one at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class BotPool:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")

    async def think(self, thought: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, thought)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
