"""Where the server's bots think: off the event loop, and `expert`'s search in other processes."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random
from typing import Final, TypeVar

from apnap.engine.referee import Referee, resume
from apnap.engine.storage.checkpoints import load_game
from apnap.service.bots.guessing import Position
from apnap.service.tasks import log
from apnap.sim.expert.lines import Line
from apnap.sim.expert.search import WORK, best_line

T = TypeVar("T")
PATIENCE: Final = 1.0
"""Seconds that a search may take, with its wait for a process."""
_IN_TIME: Final = 0.8  # of that, after which a search settles for what it has found
_EACH: Final = 3  # searches for each process, under way or waiting


class BotPool:
    """Its processes start when they are first needed."""

    def __init__(self, workers: int, patience: float = PATIENCE) -> None:
        self._thread = ThreadPoolExecutor(1, "bots")
        self._workers, self._patience = workers, patience
        self._processes: ProcessPoolExecutor | None = None
        self._searches: set[Future[int]] = set()

    async def think(self, thought: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, thought)

    def is_full(self) -> bool:
        self._searches = {one for one in self._searches if not one.done()}
        return len(self._searches) >= _EACH * self._workers

    async def search(self, position: Position, lines: list[Line], seed: int) -> int:
        """The place of the best line. It is 0, the heuristic's, if no process answers in time."""
        if self.is_full():
            return 0
        if self._processes is None:
            context = multiprocessing.get_context("spawn")  # a fork would hold the node's sockets
            self._processes = ProcessPoolExecutor(self._workers, context, _start_worker)
        processes, until = self._processes, time.monotonic() + _IN_TIME * self._patience
        try:
            future = processes.submit(search, position, lines, seed, until)
            self._searches.add(future)
            return await asyncio.wait_for(asyncio.wrap_future(future), self._patience)
        except TimeoutError:
            return 0
        except BrokenProcessPool:
            if self._processes is processes:
                log.warning("a bot's process has died, and is replaced")
                self._processes = None
            return 0

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        if self._processes is not None:
            self._processes.shutdown(wait=False, cancel_futures=True)


def search(position: Position, lines: list[Line], seed: int, until: float) -> int:
    referee, rng = resume(load_game(position.game), position.inputs), Random(seed)
    question = referee.decision
    assert question is not None

    def deal() -> Referee:
        return referee.redealt(question.seat, rng.getrandbits(63))

    return best_line(lines, deal, WORK, lambda: time.monotonic() > until)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its node ends it
    if sys.platform != "win32":
        os.nice(5)  # people's matches come first
    threading.Thread(target=_end_with_node, daemon=True).start()


def _end_with_node() -> None:
    node = multiprocessing.parent_process()
    assert node is not None
    node.join()
    os._exit(0)
