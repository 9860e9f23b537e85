"""Playing a batch on a Dask cluster. It needs the extra `cluster`."""

from __future__ import annotations

import pickle
import zlib
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from threading import Lock
from typing import Any, Final

from distributed import Client, Future, KilledWorker

import apnap_sdk
from apnap.cards.library import Library
from apnap.cards.store import source_digest
from apnap.sim.batch import Batch, share_size
from apnap.sim.local import BOTS
from apnap.sim.outcomes import Played
from apnap_sdk import BotError
from apnap_sdk.bots import bot_class

CONNECT_SECONDS: Final = 10
_SHARES_AHEAD: Final = 32  # for each worker
_one_at_a_time: Final = Lock()  # the engine's caches and stdout belong to the whole process


class ClusterError(Exception):
    """The cluster cannot finish the batch."""


@contextmanager
def connected(url: str) -> Iterator[Client]:
    try:
        client = Client(url, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError) as error:
        raise ClusterError(f"no Dask scheduler answers at {url}: {error}") from error
    with client:
        yield client


def run_on(
    client: Client, batch: Batch, count: int, say: Callable[[str], None]
) -> Iterator[Played]:
    """As `Batch.run`. What a lost worker had is played again, and comes out the same."""
    try:
        if not client.nthreads():
            say("Waiting for the scheduler to get a worker")
            client.wait_for_workers(1)
        # A task, unlike scattered data, can be made again when the workers that held it are gone.
        packed = client.submit(bytes, _pack(batch), pure=False)
        pending: deque[Future[Any]] = deque()
        start = 0
        while start < count or pending:
            if start < count and len(pending) % _SHARES_AHEAD == 0:
                workers = max(1, len(client.nthreads()))  # they come and go
                while start < count and len(pending) < 2 * workers * _SHARES_AHEAD:
                    stop = min(count, start + share_size(count, workers))
                    pending.append(client.submit(_play, packed, _code(), start, stop, pure=False))
                    start = stop
            yield from pending.popleft().result()
    except KilledWorker as error:
        raise ClusterError("the same games have killed several workers in turn") from error
    except (OSError, CancelledError) as error:
        raise ClusterError("the connection to the scheduler was lost") from error
    except ImportError as error:
        raise ClusterError(
            f"install this version of Apnap all over the cluster: {error}"
        ) from error


def _code() -> str:
    """All that decides how a game goes. The cards come compiled."""
    return source_digest("engine", "sim", "cards", *apnap_sdk.__path__)


def _pack(batch: Batch) -> bytes:
    """Another machine has not our card files, so a library goes as its records."""
    library = batch.library
    if library is not None and library.has_card_data and batch.has_own_bots():
        portable = Library(library.records())
    else:
        portable = Library()
    return zlib.compress(pickle.dumps(replace(batch, library=portable)), 1)


@lru_cache(2)
def _unpack(packed: bytes) -> Batch:
    batch: Batch = pickle.loads(zlib.decompress(packed))
    try:
        for name in batch.bots:
            bot_class(name, BOTS)
    except BotError as error:
        raise ClusterError(f"a worker {error}") from None
    return batch


def _play(packed: bytes, code: str, start: int, stop: int) -> list[Played]:
    if code != _code():
        raise ClusterError("a worker has another version of Apnap, which would play other games")
    with _one_at_a_time:
        return list(map(_unpack(packed).play, range(start, stop)))
