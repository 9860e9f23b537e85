"""When a process with thousands of connections looks for cyclic garbage.

Python's own schedule counts allocations less frees. Under a steady load that hardly grows, so
each collection has seconds' worth of live objects to visit, and every match waits for it. Play
makes almost no cycles, so we collect only once memory has grown beyond what the load explains.
"""

import asyncio
import gc
import sys
from collections.abc import Callable
from typing import Self

SPARE_BLOCKS = 1_300_000
"""The search index and the card compiler are loaded after the start, and keep about 750,000."""
BLOCKS_EACH = 650
"""For a match or a connection: about half as much again as a duel and its two players use."""
GROWTH = 1.5
"""Since the last collection, so that a load of big games is not collected over and over."""


class Collector:
    """Takes the place of automatic collection. A load is a count of matches and connections."""

    def __enter__(self) -> Self:
        gc.collect()
        gc.freeze()
        gc.disable()
        self._idle = self._kept = sys.getallocatedblocks()
        return self

    def __exit__(self, *_: object) -> None:
        gc.unfreeze()
        gc.enable()

    def check(self, load: int) -> None:
        explained = self._idle + SPARE_BLOCKS + BLOCKS_EACH * load
        if sys.getallocatedblocks() > max(explained, GROWTH * self._kept):
            gc.collect()
            self._kept = sys.getallocatedblocks()

    async def run(self, load: Callable[[], int]) -> None:
        while True:
            await asyncio.sleep(1)
            self.check(load())
