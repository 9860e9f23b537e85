"""The listening socket: who may connect, and the life of each connection."""

from __future__ import annotations

import asyncio
import ipaddress
import itertools
import logging
import socket
import ssl
import time
from collections import Counter
from functools import cached_property
from http import HTTPStatus
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from apnap.service.config import Config
from apnap.service.edge import pages
from apnap.service.edge.session import Session
from apnap.service.edge.throttle import Throttle
from apnap_protocol.codec import MAX_REQUEST_BYTES

if TYPE_CHECKING:
    from apnap.service.node import Node

HELLO_SECONDS = 10.0
MAX_ADDRESSES = 100_000
FRAME_RATE, FRAME_BURST = 5, 500

# The library would log each visitor's broken handshake, with a traceback.
_quiet = logging.getLogger("apnap.service.sockets")
_quiet.setLevel(logging.CRITICAL)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=4096)


def page_url(config: Config, listener: socket.socket) -> str:
    host = f"[{config.host}]" if ":" in config.host else config.host
    return f"{'https' if config.tls_cert else 'http'}://{host}:{listener.getsockname()[1]}"


def _is_loopback(host: str | None) -> bool:
    try:
        return ipaddress.ip_address(host or "").is_loopback
    except ValueError:
        return host == "localhost"


def origin_allowed(config: Config, origin: str, host: str) -> bool:
    """Programs send no origin. A page must be one of ours, or be named in the configuration."""
    if not origin or origin in config.origins:
        return True
    try:
        page = urlsplit(origin)
    except ValueError:
        return False
    local = _is_loopback(config.host) and not config.behind_proxy
    # On loopback, any other name for this machine is a stranger's DNS pointed at it.
    return page.netloc.lower() == host.lower() and (not local or _is_loopback(page.hostname))


class _Socket(ServerConnection):
    """Pings and fragments never reach the session, so they have a limit of their own."""

    @cached_property
    def _throttle(self) -> Throttle:
        return Throttle(FRAME_RATE, FRAME_BURST)

    def process_event(self, event: Event) -> None:
        odd = isinstance(event, Frame) and not (event.fin and event.opcode is Opcode.BINARY)
        if odd and not self._throttle.take(1):
            self.transport.abort()
        else:
            super().process_event(event)


class Gateway:
    def __init__(self, node: Node) -> None:
        self._node = node
        self.url = ""
        self.sessions: dict[int, Session] = {}
        self.expecting: set[Session] = set()
        self._numbers = itertools.count(1)
        self._from_address: Counter[str] = Counter()
        self._handshakes: dict[str, Throttle] = {}
        self._server: Server | None = None

    async def open(self, listener: socket.socket | None) -> None:
        config, tls = self._node.config, None
        if config.tls_cert:
            tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
            tls.load_cert_chain(config.tls_cert, config.tls_key)
        listener = listener or listen(config.host, config.port)
        self.url = page_url(config, listener)
        self._server = await serve(
            self._converse,
            sock=listener,
            backlog=4096,
            ssl=tls,
            process_request=self._screen,
            compression=None,  # it would cost a third of the throughput, and 30 KB a connection
            max_size=MAX_REQUEST_BYTES,
            max_queue=4,
            write_limit=2**30,  # sessions keep the limit; a keepalive must never wait for a reader
            create_connection=_Socket,
            close_timeout=1,
            server_header=None,
            logger=_quiet,
        )

    async def close(self) -> None:
        if self._server is not None:
            self._server.close(code=CloseCode.SERVICE_RESTART)
            # A browser's spare connection, which has sent nothing yet, is not worth waiting for.
            await asyncio.wait([asyncio.ensure_future(self._server.wait_closed())], timeout=2)

    def expire_requests(self) -> None:
        now = time.monotonic()
        for session in self.expecting:
            session.expire_requests(now)
        self.expecting = {session for session in self.expecting if session.awaited}

    def _address(self, connection: ServerConnection) -> str:
        if self._node.config.behind_proxy and connection.request is not None:
            forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
            if forwarded:
                return forwarded.rpartition(",")[2].strip()  # the part that our proxy added
        return str(connection.remote_address[0])

    def _screen(self, connection: ServerConnection, request: Request) -> Response | None:
        node, path = self._node, request.path.partition("?")[0]
        if path != "/ws":
            return pages.respond(node, path)
        origin, host = (",".join(request.headers.get_all(name)) for name in ("Origin", "Host"))
        if not origin_allowed(node.config, origin, host):
            return pages.text(HTTPStatus.FORBIDDEN, "this origin is not allowed; see --origin")
        limits, address = node.config.limits, self._address(connection)
        if node.leaving or len(self.sessions) >= limits.connections:
            return pages.text(HTTPStatus.SERVICE_UNAVAILABLE, "this node takes no more connections")
        if address not in self._handshakes:
            if len(self._handshakes) >= MAX_ADDRESSES:
                self._handshakes.clear()
            burst = 2 * limits.connections_per_address
            self._handshakes[address] = Throttle(limits.handshakes_per_second, burst)
        crowded = self._from_address[address] >= limits.connections_per_address
        if crowded or not self._handshakes[address].take(1):
            return pages.text(
                HTTPStatus.TOO_MANY_REQUESTS, "too many connections from your address"
            )
        return None

    async def _converse(self, connection: ServerConnection) -> None:
        number, address = next(self._numbers), self._address(connection)
        session = self.sessions[number] = Session(self._node, connection, number)
        self._from_address[address] += 1
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = await connection.recv()
            while True:
                if not session.closing:
                    await session.receive(data)
                data = await connection.recv()
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            del self.sessions[number]
            self._from_address[address] -= 1
            if not self._from_address[address]:
                del self._from_address[address]
            session.attend("")
            self._node.lobby.forget(session)
