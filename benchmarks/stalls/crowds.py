"""What one client, or many from one address, can ask of the lobby."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Awaitable, Callable

from websockets.asyncio.client import connect

from apnap.cards.library import Library
from apnap_protocol.tables import Settings
from apnap_sdk import Client
from apnap_sdk.connection import socket_url
from tests.support.card_data import CARD_FILE
from tests.support.paths import ROOT
from tests.support.venue import SHORT, Wire

DATA_DIR = ROOT / ".pytest_cache" / "apnap"
AT_ONCE = 20
_addresses = (f"2001:db8:{number:x}::1" for number in itertools.count())


class Crowd:
    """Connections that the node takes to be from one new address, as a proxy would tell it."""

    def __init__(self, url: str) -> None:
        self._url, self._address = socket_url(url), next(_addresses)
        self._wires: list[Wire] = []

    async def guest(self, token: str = "") -> Wire:
        headers = {"X-Forwarded-For": self._address}
        wire = Wire(await connect(self._url, additional_headers=headers, max_size=None, proxy=None))
        self._wires.append(wire)
        wire.welcome = await wire.ask("hello", version=1, token=token)
        return wire

    async def each(self, count: int, work: Callable[[], Awaitable[None]]) -> None:
        turns = iter(range(count))

        async def some() -> None:
            for _ in turns:
                await work()

        await asyncio.gather(*[some() for _ in range(AT_ONCE)])

    async def close(self) -> None:
        await self.each(len(self._wires), lambda: self._wires.pop().socket.close())


@contextlib.asynccontextmanager
async def _crowd(url: str) -> AsyncIterator[Crowd]:
    async with contextlib.AsyncExitStack() as stack:
        crowd = Crowd(url)
        stack.push_async_callback(crowd.close)
        yield crowd


async def _ask(wire: Wire, kind: str, **fields: object) -> bool:
    """Whether it was granted. Only a stated limit may refuse it."""
    reply = await wire.ask(kind, **fields)
    assert reply.get("code") in (None, "limit"), reply
    return "code" not in reply


async def odd_list(url: str, lines: int) -> None:
    """Each line has fifty ways to be split."""
    async with Client(url) as client:
        report = await client.check_deck(("1 a" + " // " * 50 + "|" * 195 + "\n") * lines)
        assert not report.playable


async def tickets(url: str, count: int) -> None:
    """One identity queues on each of its connections, and stays for some rounds of pairing."""
    async with _crowd(url) as crowd:
        token = (await crowd.guest()).welcome["token"]

        async def enqueue() -> None:
            await _ask(await crowd.guest(token), "enqueue", deck=SHORT)

        await crowd.each(count, enqueue)
        await asyncio.sleep(1)


async def abandoned_tables(url: str, guests: int) -> None:
    """Each opens 20 tables with a day's grace and goes. Another's table must still be listed."""
    async with _crowd(url) as crowd, Client(url) as real:
        table = await real.create(SHORT, Settings("Real"))

        async def open_and_go() -> None:
            wire = await crowd.guest()
            for _ in range(20):
                await _ask(wire, "create", deck=SHORT, settings={"grace": 86_400})
            await wire.socket.close()

        await crowd.each(guests, open_and_go)
        assert table.match in [each.match for each in (await real.tables()).tables]
        await real.leave()


async def saved_decks(url: str, guests: int) -> None:
    """Each saves all that an identity may."""
    async with _crowd(url) as crowd:

        async def save() -> None:
            wire = await crowd.guest()
            for number in range(10):
                await _ask(wire, "save_deck", title=str(number), text="x" * 100_000)

        await crowd.each(guests, save)


def big_deck() -> str:
    """250 different real cards."""
    library = Library.open(CARD_FILE, DATA_DIR)
    creatures = (r.printed.name for r in library.records() if r.printed.layout == "normal")
    names = itertools.islice((name for name in creatures if not library.refusal(name)), 250)
    return "\n".join(f"1 {name}" for name in names)


async def big_tables(deck: str, url: str, count: int) -> None:
    """Each is opened with the deck, in a text that the node has not seen, and left."""
    async with _crowd(url) as crowd:

        async def open_and_leave() -> None:
            wire = await crowd.guest()
            assert await _ask(wire, "create", deck=f"// {wire.welcome['player']}\n{deck}")
            await wire.ask("leave")

        await crowd.each(count, open_and_leave)
