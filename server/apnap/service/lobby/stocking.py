"""A node's cards arrive while it runs: by an import into its data folder, or at its owner's word.

The word goes through Redis, so that every node hears it. One node of each folder downloads.
"""

import asyncio
import contextlib
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path

from apnap.cards.errors import CardDataError
from apnap.cards.library import Library
from apnap.cards.store import Store
from apnap.service.accounts.tokens import hashed, new_id
from apnap.service.config import Config
from apnap.service.edge.session import Session
from apnap.service.refusals import Refused
from apnap.service.storage.link import LOBBY, Link
from apnap.service.tasks import Tasks, log, persistently
from apnap_protocol.building import CardPool, FetchCards, PoolRequest
from apnap_protocol.messages import Code

_WANTED, _PROBLEM, _KEYS = (f"{LOBBY}cards:{name}" for name in ("wanted", "problem", "key:"))
PROBLEM_SECONDS = 600


class Stocking:
    """`changed` is awaited with the news whenever the library has other cards."""

    def __init__(
        self,
        config: Config,
        library: Library,
        link: Link,
        tasks: Tasks,
        changed: Callable[[CardPool], Awaitable[None]],
    ) -> None:
        self._library, self._redis, self._tasks = library, link.redis, tasks
        self._key, self._changed = config.setup_key, changed
        self._life = int(3000 * config.lease)  # of what stays in Redis only while it is renewed
        self._download: asyncio.Task[None] | None = None
        self._trouble = ""

    async def serve(self, session: Session, request: PoolRequest) -> CardPool:
        pool = self._pool()
        if pool.builtin_only and self._library.import_folder:
            known = request.key and await self._redis.exists(_KEYS + hashed(request.key))
            pool.may_fetch = session.at_the_server or bool(known)
        if isinstance(request, FetchCards) and pool.builtin_only:
            if not pool.may_fetch:
                raise Refused(Code.FORBIDDEN, "only whoever runs this server can get its cards")
            await self._redis.delete(_PROBLEM)
            await self._redis.set(_WANTED, new_id(), nx=True, px=self._life)
        if pool.may_fetch:
            pool.fetching = bool(await self._redis.exists(_WANTED))
            pool.problem = (await self._redis.get(_PROBLEM) or b"").decode()
        return pool

    def _pool(self) -> CardPool:
        return CardPool(self._library.supported_count() or 0, not self._library.has_card_data)

    async def watch(self) -> None:
        """Once a heartbeat."""
        await self._take_imports()
        folder = self._library.import_folder
        if folder is None or self._library.has_card_data:
            return
        if self._key:
            await self._redis.set(_KEYS + hashed(self._key), "", px=self._life)
        if self._download and not self._download.done():
            await self._redis.pexpire(_WANTED, self._life)
        elif wanted := await self._redis.get(_WANTED):
            self._download = self._tasks.spawn(self._fetch(folder, wanted.decode()))

    async def _take_imports(self) -> None:
        if not self._library.is_behind():
            return
        try:
            newer = await asyncio.to_thread(self._library.reopened)
        except CardDataError as error:
            if self._trouble != str(error):
                log.error("keeping the cards that it has", extra={"error": str(error)})
            self._trouble = str(error)
            return
        self._library.become(newer)
        log.info("took the imported cards", extra={"cards": len(newer)})
        await self._changed(self._pool())

    async def _fetch(self, folder: Path, request: str) -> None:
        try:
            problem = await _run_fetch(folder) if Store(folder).claim(request) else ""
        except OSError as error:
            problem = str(error)
        if problem:
            log.error("could not get the cards", extra={"error": problem})
            await persistently(lambda: self._redis.set(_PROBLEM, problem, ex=PROBLEM_SECONDS))
            await persistently(lambda: self._redis.delete(_WANTED))


async def _run_fetch(folder: Path) -> str:
    """What went wrong, if anything. A process of its own keeps the matches' memory and time."""
    command = ("-m", "apnap", "cards", "fetch", "--workers", "1", "--data-dir", str(folder))
    process = await asyncio.create_subprocess_exec(
        sys.executable, *command, stdout=asyncio.subprocess.DEVNULL, stderr=asyncio.subprocess.PIPE
    )
    try:
        _, said = await process.communicate()
    finally:
        with contextlib.suppress(ProcessLookupError):
            process.terminate()
        await process.wait()
    if process.returncode == 0:
        return ""
    _, marked, why = said.decode(errors="replace").rpartition("Error: ")
    return why.strip() if marked else f"`apnap cards fetch` ended with {process.returncode}"
