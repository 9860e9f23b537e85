"""Ordinary players, in a process of their own so that the heavy clients cannot delay them.

One pair plays match after match, and others keep opening tables with decks that the node has not
seen. The longest that any of them waits for an acknowledgement is the figure that counts.
"""

import asyncio
import contextlib
import itertools
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable

from apnap_sdk import Client, Settings

THINK_SECONDS = 0.005
CREATE_SECONDS = 0.1
HOSTS = 6
"""Enough of them take turns to open tables that none meets the limit on requests."""


class _Bystanders:
    def __init__(self) -> None:
        self.longest = 0.0
        self.answered, self.created = asyncio.Event(), asyncio.Event()

    def _timed(self, seconds: float) -> None:
        self.longest = max(self.longest, seconds)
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
            self.longest = max(self.longest, time.monotonic() - started)
            self.created.set()
            await host.leave()
            await asyncio.sleep(CREATE_SECONDS)

    async def report(self) -> None:
        """For each line of input, the longest wait since the last, with those then under way."""
        while await asyncio.to_thread(sys.stdin.readline):
            for event in (self.answered, self.created):
                event.clear()
                await event.wait()
            print(self.longest, flush=True)
            self.longest = 0.0


async def _main(url: str) -> None:
    people = _Bystanders()
    work = [people.play(url), people.open_tables(url), people.report()]
    done, _ = await asyncio.wait(map(asyncio.create_task, work), return_when="FIRST_COMPLETED")
    try:
        done.pop().result()
    except Exception as error:
        print(repr(error), flush=True)


@contextlib.asynccontextmanager
async def watching(url: str) -> AsyncIterator[Callable[[], Awaitable[float]]]:
    """Gives a function for the longest wait, in seconds, since it was last called."""
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-m", __name__, url)
    process = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe)

    async def longest_wait() -> float:
        assert process.stdin is not None and process.stdout is not None
        process.stdin.write(b"\n")
        return float(await process.stdout.readline())

    try:
        await longest_wait()
        yield longest_wait
    finally:
        process.kill()
        await process.wait()


if __name__ == "__main__":
    asyncio.run(_main(sys.argv[1]))
