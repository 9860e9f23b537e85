"""Ordinary players, in a process of their own so that the heavy clients cannot delay them.

One pair plays match after match, and others keep opening tables with decks that the node has not
seen.
"""

import asyncio
import contextlib
import itertools
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import NamedTuple

from apnap_sdk import Client, Settings

THINK_SECONDS = 0.005
CREATE_SECONDS = 0.1
HOSTS = 6
"""Enough of them take turns to open tables that none meets the limit on requests."""


class Waits(NamedTuple):
    """The longest, in seconds, for an answer to be acknowledged and for a table to be opened."""

    answer: float = 0.0
    create: float = 0.0


class _Bystanders:
    def __init__(self) -> None:
        self.longest = Waits()
        self.answered, self.created = asyncio.Event(), asyncio.Event()

    def _timed(self, seconds: float) -> None:
        self.longest = self.longest._replace(answer=max(self.longest.answer, seconds))
        self.answered.set()

    async def play(self, url: str) -> None:
        pace = (lambda: THINK_SECONDS, self._timed)
        async with Client(url) as host, Client(url) as guest:
            while True:
                table = await host.create("bench", Settings(private=True, fast_passing=True))
                await guest.join(table.match, "bench", table.invite)
                await asyncio.gather(*[each.play("random", *pace) for each in (host, guest)])

    async def open_tables(self, url: str) -> None:
        hosts = [await Client(url).connect() for _ in range(HOSTS)]
        for number, host in enumerate(itertools.cycle(hosts)):
            started = time.monotonic()
            await host.create(f"// {started} {number}\n20 Mountain\n20 Gray Ogre")
            seconds = time.monotonic() - started
            self.longest = self.longest._replace(create=max(self.longest.create, seconds))
            self.created.set()
            await host.leave()
            await asyncio.sleep(CREATE_SECONDS)

    async def report(self) -> None:
        """For each line of input, the longest waits since the last, with those then under way."""
        while await asyncio.to_thread(sys.stdin.readline):
            for event in (self.answered, self.created):
                event.clear()
                await event.wait()
            print(*self.longest, flush=True)
            self.longest = Waits()


async def _main(url: str) -> None:
    people = _Bystanders()
    work = [people.play(url), people.open_tables(url), people.report()]
    done, _ = await asyncio.wait(map(asyncio.create_task, work), return_when="FIRST_COMPLETED")
    try:
        done.pop().result()
    except Exception as error:
        print(repr(error), flush=True)


@contextlib.asynccontextmanager
async def watching(url: str) -> AsyncIterator[Callable[[], Awaitable[Waits]]]:
    """Gives a function for the longest waits since it was last called."""
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", __name__, url)
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)

    async def longest_wait() -> Waits:
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(b"\n")
        return Waits(*map(float, (await process.stdout.readline()).split()))

    try:
        await longest_wait()
        yield longest_wait
    finally:
        process.kill()
        await process.wait()


if __name__ == "__main__":
    asyncio.run(_main(sys.argv[1]))
