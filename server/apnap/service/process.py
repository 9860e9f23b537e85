"""Running nodes as processes until they are told to stop."""

import asyncio
import contextlib
import multiprocessing
import signal
import socket
import sys
import time
from collections.abc import Callable, Coroutine
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from apnap.cards.library import Library
from apnap.engine.storage.nodes import stored_classes
from apnap.service.config import Config
from apnap.service.garbage import Collector
from apnap.service.node import running
from apnap.service.tasks import log
from apnap.service.telemetry.metrics import Siblings

T = TypeVar("T")
_STOP = (signal.SIGINT, signal.SIGTERM)
RESTART_SECONDS = 1.0


def run(work: Coroutine[Any, Any, T]) -> T:
    """`asyncio.run`, on uvloop where there is one."""
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)


def prepare_for_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with contextlib.suppress(ValueError):  # macOS refuses more than its own ceiling
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 65_536)), hard))


def serve(
    config: Config,
    library: Library,
    listener: socket.socket,
    ready: Callable[[], None],
    siblings: Siblings | None = None,
) -> None:
    """One node, until SIGINT or SIGTERM, or until the process that started a worker has gone."""

    async def until_stopped() -> None:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in _STOP:
            if sys.platform == "win32":
                signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
            else:
                loop.add_signal_handler(number, stop.set)
        if parent := multiprocessing.parent_process():
            loop.add_reader(parent.sentinel, stop.set)
        async with running(config, library, listener, siblings) as node:
            node.tasks.spawn(collector.run(node.load))
            ready()
            await stop.wait()

    prepare_for_many_connections()
    stored_classes()  # it imports the whole engine, which would stall the first match's neighbours
    with Collector() as collector:
        run(until_stopped())


def serve_with_workers(
    config: Config, library: Library, listener: socket.socket, count: int, ready: Callable[[], None]
) -> None:
    """Each worker is a node of its own that accepts from the one socket. A dead one is replaced."""
    context, siblings = multiprocessing.get_context("fork"), Siblings(count)

    def start(index: int) -> BaseProcess:
        siblings.own = index
        arguments = (config, library, listener, lambda: None, siblings)
        worker = context.Process(target=serve, args=arguments)
        worker.start()
        return worker

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers = [start(index) for index in range(count)]
    try:
        ready()
        while True:
            wait([worker.sentinel for worker in workers])
            time.sleep(RESTART_SECONDS)
            for index, worker in enumerate(workers):
                if not worker.is_alive():
                    log.error("replacing a worker", extra={"exit": worker.exitcode})
                    workers[index] = start(index)
    except KeyboardInterrupt:
        pass
    finally:
        for number in _STOP:
            signal.signal(number, signal.SIG_IGN)
        listener.close()
        for worker in workers:
            worker.terminate()
        for worker in workers:
            worker.join()
