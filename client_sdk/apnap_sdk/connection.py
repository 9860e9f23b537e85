"""A connection that outlives its sockets: it reconnects, says hello again and resumes."""

from __future__ import annotations

import asyncio
import contextlib
import itertools
import random
import ssl
import time
from collections.abc import Callable, Sequence
from typing import Any, Self
from urllib.parse import urlsplit

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, InvalidURI, WebSocketException

from apnap_protocol import requests
from apnap_protocol.addresses import is_this_machine
from apnap_protocol.codec import MAX_REQUEST_BYTES, Malformed, decode_message, encode
from apnap_protocol.envelope import VERSION
from apnap_protocol.messages import Code, Error, Message, Status, Welcome
from apnap_protocol.requests import Request

QUIET_SECONDS = 3.0
"""After this much silence the client pings the socket, and after as much again it reconnects."""
FIRST_DELAY, LONGEST_DELAY = 0.05, 2.0
PASSING = (Code.UNAVAILABLE, Code.RATE)
"""Refusals that waiting will cure."""


class ServerError(Exception):
    """The server refused a request. `code` says how."""

    def __init__(self, code: Code, text: str) -> None:
        super().__init__(text)
        self.code = code


class Unreachable(ConnectionError):
    """The server could not be reached, and the client has given up."""


def socket_url(url: str) -> str:
    """From the address that `apnap serve` prints, or a websocket's own."""
    parts = urlsplit(url if "://" in url else f"ws://{url}")
    scheme = {"http": "ws", "https": "wss"}.get(parts.scheme, parts.scheme)
    path = parts.path.rstrip("/").removesuffix("/ws")
    return f"{scheme}://{parts.netloc}{path}/ws"


def backoff(attempt: int) -> float:
    """Jittered, so that a restarted server's clients do not all come at once."""
    return min(LONGEST_DELAY, FIRST_DELAY * 2.0 ** min(attempt, 10)) * random.uniform(0.5, 1)


class Connection:
    """With several URLs, each attempt tries the next. `token` is an identity from an earlier run.

    After a loss it tries for `patience` seconds. `listeners` are called with each message.
    """

    welcome: Welcome

    def __init__(
        self,
        url: str | Sequence[str],
        name: str = "",
        *,
        token: str = "",
        password: str = "",
        bot: bool = True,
        tls: ssl.SSLContext | None = None,
        patience: float = 300.0,
    ) -> None:
        self._urls = itertools.cycle(map(socket_url, [url] if isinstance(url, str) else url))
        self._hello = requests.Hello(VERSION, token, name, bot, password)
        self._tls, self._patience = tls, patience
        self.listeners: list[Callable[[Message], None]] = []
        self.paused = False  # the server's storage is away
        self.reconnects = 0
        self._socket: ClientConnection | None = None
        self._ids = itertools.count(1)
        self._replies: dict[int, asyncio.Future[Message]] = {}
        self._waiters: list[tuple[Callable[[], object], asyncio.Future[None]]] = []
        self._failure: BaseException | None = None
        self._heard = time.monotonic()
        self._tasks: list[asyncio.Task[None]] = []

    async def __aenter__(self) -> Self:
        return await self.connect()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def connect(self, wait: float = 0.0) -> Self:
        """Raises `Unreachable` at once, unless told to `wait` some seconds for the server."""
        await self._reach(wait)
        self._tasks = [asyncio.create_task(self._run()), asyncio.create_task(self._keep_watch())]
        return self

    async def close(self) -> None:
        """A seat is kept for the match's grace period."""
        socket = self._socket
        self._fail(Unreachable("the client has been closed"))
        for task in self._tasks:
            task.cancel()
        if socket is not None:
            await socket.close()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def until(self, condition: Callable[[], object]) -> None:
        """Wait for a condition, which is checked after each message."""
        if not condition():
            if self._failure is not None:
                raise self._failure
            waiter = asyncio.get_running_loop().create_future()
            self._waiters.append((condition, waiter))
            await waiter

    async def request(self, request: Request, *, repeatable: bool = True) -> Any:
        """Send a request and return its reply, or raise `ServerError`.

        A `repeatable` one is sent again if its reply is lost or the server asks for patience.
        """
        if len(encode(replace(request, id=2**32))) > MAX_REQUEST_BYTES:
            raise ServerError(Code.MALFORMED, f"a request has at most {MAX_REQUEST_BYTES:,} bytes")
        deadline = time.monotonic() + self._patience
        for attempt in itertools.count():
            await self.until(lambda: self._socket)
            ref = next(self._ids)
            future = self._replies[ref] = asyncio.get_running_loop().create_future()
            try:
                await self._send(replace(request, id=ref))
                reply = await future
            finally:
                del self._replies[ref]
            if not isinstance(reply, Error):
                return reply
            again = reply.code is Code.RATE or (repeatable and reply.code in PASSING)
            if not again or time.monotonic() > deadline:
                raise ServerError(reply.code, reply.text)
            await asyncio.sleep(backoff(attempt))

    async def _become(self, token: str) -> None:
        """Connect again as another identity."""
        self._hello = replace(self._hello, token=token, name="")
        if self._socket is not None:
            self._socket.transport.abort()
        await self.until(lambda: self.welcome.token == token)

    # What a subclass adds

    def _take(self, message: Message) -> Request | None:
        """Note a message, and perhaps respond."""
        return None

    def _resumption(self) -> list[Request]:
        """What to send first on a new socket."""
        return []

    def _overdue(self) -> Request | None:
        """What to send again, if a response is late."""
        return None

    # The socket

    async def _send(self, request: Request) -> None:
        if self._socket is not None:
            with contextlib.suppress(ConnectionClosed):
                await self._socket.send(encode(request))

    async def _reach(self, patience: float) -> None:
        deadline = time.monotonic() + patience
        for attempt in itertools.count():
            url = next(self._urls)
            try:
                return await self._open(url)
            except (OSError, WebSocketException, ServerError, Malformed) as error:
                if isinstance(error, ServerError) and error.code not in PASSING:
                    raise
                why = str(error) or type(error).__name__
                if isinstance(error, InvalidStatus):
                    why += f": {error.response.body.decode(errors='replace').strip()[:200]}"
                if isinstance(error, InvalidURI) or time.monotonic() >= deadline:
                    raise Unreachable(f"cannot reach {url}: {why}") from error
            await asyncio.sleep(backoff(attempt))

    async def _open(self, url: str) -> None:
        options: dict[str, Any] = {"ssl": self._tls} if self._tls else {}
        seconds = QUIET_SECONDS if self._tasks else 10 * QUIET_SECONDS
        socket = await connect(
            url,
            proxy=None if is_this_machine(urlsplit(url).hostname) else True,
            compression=None,
            max_size=None,
            ping_interval=None,
            open_timeout=seconds,
            close_timeout=1,
            **options,
        )
        try:
            await socket.send(encode(self._hello))
            async with asyncio.timeout(3 * seconds):
                while not isinstance(reply := _decode(await socket.recv()), Welcome | Error):
                    pass
            if isinstance(reply, Error):
                raise ServerError(reply.code, reply.text)
            for request in self._resumption():
                await socket.send(encode(request))
        except BaseException:
            socket.transport.abort()
            raise
        self.welcome, self._hello = reply, replace(self._hello, token=reply.token, name="")
        self._socket, self._heard, self.paused = socket, time.monotonic(), False
        self._wake()

    async def _run(self) -> None:
        try:
            while self._socket is not None:
                with contextlib.suppress(ConnectionClosed):
                    async for data in self._socket:
                        message = _decode(data)
                        response = None if message is None else self._receive(message)
                        if response is not None:
                            await self._send(response)
                self._socket = None
                self._settle_replies(Error(Code.UNAVAILABLE, "the connection was lost"))
                self.reconnects += 1
                await asyncio.sleep(backoff(0))
                await self._reach(self._patience)
        except Exception as error:
            self._fail(error)

    def _receive(self, message: Message) -> Request | None:
        self._heard = time.monotonic()
        if isinstance(message, Status):
            self.paused = message.paused
        response = self._take(message)
        for listener in self.listeners:
            listener(message)
        reply = self._replies.get(message.re)
        if reply is not None and not reply.done():
            reply.set_result(message)
        self._wake()
        return response

    async def _keep_watch(self) -> None:
        """A frozen node closes no sockets, so silence has to be noticed."""
        pinged = 0.0
        while True:
            await asyncio.sleep(QUIET_SECONDS / 3)
            now = time.monotonic()
            if self._socket is None:
                continue
            if pinged > self._heard:
                if now - pinged > QUIET_SECONDS:
                    self._socket.transport.abort()
            elif now - self._heard > QUIET_SECONDS:
                pinged = now
                await self._ping(self._socket)
            elif (request := self._overdue()) is not None:
                await self._send(request)

    async def _ping(self, socket: ClientConnection) -> None:
        """Not the protocol's `Ping`, which would wait behind a slow request such as a deck's."""

        def heard(pong: asyncio.Future[float]) -> None:
            if not pong.cancelled() and pong.exception() is None:
                self._heard = time.monotonic()

        with contextlib.suppress(ConnectionClosed):
            asyncio.ensure_future(await socket.ping()).add_done_callback(heard)

    def _wake(self) -> None:
        waiters, self._waiters = self._waiters, []
        for condition, waiter in waiters:
            if waiter.done():
                continue
            try:
                met = condition()
            except Exception as error:
                waiter.set_exception(error)
                continue
            if met:
                waiter.set_result(None)
            elif self._failure is not None:
                waiter.set_exception(self._failure)
            else:
                self._waiters.append((condition, waiter))

    def _settle_replies(self, error: Error) -> None:
        for reply in self._replies.values():
            if not reply.done():
                reply.set_result(error)

    def _fail(self, error: BaseException) -> None:
        self._failure = self._failure or error
        if self._socket is not None and not isinstance(error, Unreachable):
            self._socket.transport.abort()
        self._socket = None
        self._settle_replies(Error(Code.UNAVAILABLE, str(error)))
        self._wake()


def _decode(data: bytes | str) -> Message | None:
    if isinstance(data, str):
        raise Malformed("the server sent text, so it is not an Apnap server")
    return decode_message(data)
