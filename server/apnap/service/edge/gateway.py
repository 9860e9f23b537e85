"""The listening socket: who may connect, and the life of each connection."""

import asyncio
import ipaddress
import itertools
import logging
import re
import socket
import ssl
import time
from collections.abc import Callable
from functools import cached_property
from http import HTTPStatus
from urllib.parse import urlsplit

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.frames import DATA_OPCODES, CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event

from apnap.service.cluster.commands import Summons
from apnap.service.cluster.membership import Membership
from apnap.service.cluster.routing import Router
from apnap.service.config import Config
from apnap.service.edge import pages
from apnap.service.edge.origins import Origin, subscriber
from apnap.service.edge.session import Desk, Session, Switchboard
from apnap.service.edge.throttle import Throttle
from apnap.service.tasks import Tasks
from apnap.service.telemetry.metrics import Metrics
from apnap_protocol.addresses import is_this_machine
from apnap_protocol.codec import MAX_REQUEST_BYTES
from apnap_protocol.messages import Message

HELLO_SECONDS = 10.0
MAX_ADDRESSES = 100_000
FRAME_RATE, FRAME_BURST = 5, 500
_RELAYED = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")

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


def is_at_the_server(config: Config, peer: str, headers: Headers) -> bool:
    """A proxy or a tunnel also connects from this machine, but for another name, or says so."""
    relayed = config.behind_proxy or config.origins or any(name in headers for name in _RELAYED)
    host = re.sub(r":\d+$", "", ",".join(headers.get_all("Host"))).strip("[]")
    return not relayed and is_this_machine(peer) and is_this_machine(host)


class _Socket(ServerConnection):
    """Pings and fragments never reach the session, so they have a limit of their own.

    An answer with nothing ahead of it goes straight there, to spare waking the connection's task.
    """

    session: Session | None = None
    unserved = 0  # messages that the task has yet to finish with

    @cached_property
    def _throttle(self) -> Throttle:
        return Throttle(FRAME_RATE, FRAME_BURST)

    def process_event(self, event: Event) -> None:
        if isinstance(event, Frame):
            if event.fin and event.opcode is Opcode.BINARY:
                session = None if self.unserved else self.session
                if session is not None and session.takes_at_once(bytes(event.data)):
                    return
            elif not self._throttle.take(1):
                self.transport.abort()
                return
            self.unserved += event.fin and event.opcode in DATA_OPCODES
        super().process_event(event)


class Gateway:
    """`exposition` gives the body of `/metrics`."""

    def __init__(
        self,
        config: Config,
        membership: Membership,
        router: Router,
        desk: Desk,
        tasks: Tasks,
        metrics: Metrics,
        exposition: Callable[[], str],
    ) -> None:
        self._config, self._membership, self._exposition = config, membership, exposition
        self._board = Switchboard(config.limits, router, desk, tasks, metrics)
        self.url = ""
        self.sessions, self.deliver = self._board.sessions, self._board.deliver
        self._numbers = itertools.count(1)
        self._origins: dict[str, Origin] = {}  # by address, while it has connections
        self._handshakes: dict[str, Throttle] = {}
        self._server: Server | None = None

    async def open(self, listener: socket.socket | None) -> None:
        config, tls = self._config, None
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

    def summon(self, summons: Summons) -> None:
        if (session := self.sessions.get(summons.connection)) is not None:
            session.take_seat(summons.hosted, summons.key)

    def tell_all(self, message: Message) -> None:
        for session in list(self.sessions.values()):
            session.send(message)

    def expire_requests(self) -> None:
        now, expecting = time.monotonic(), self._board.expecting
        for session in list(expecting):
            session.expire_requests(now)
            if not session.awaited:
                expecting.discard(session)

    def _address(self, connection: ServerConnection) -> str:
        if self._config.behind_proxy and connection.request is not None:
            forwarded = ",".join(connection.request.headers.get_all("X-Forwarded-For"))
            if forwarded:
                return subscriber(forwarded.rpartition(",")[2].strip())  # our proxy added that
        return subscriber(connection.remote_address[0])

    def _page(self, path: str) -> Response:
        if path == "/metrics":
            return pages.text(HTTPStatus.OK, self._exposition())
        if path != "/healthz":
            return pages.page(path)
        if self._membership.leaving:
            return pages.text(HTTPStatus.SERVICE_UNAVAILABLE, "shutting down")
        if self._membership.paused:
            return pages.text(HTTPStatus.SERVICE_UNAVAILABLE, "Redis is away")
        return pages.text(HTTPStatus.OK, "ok")

    def _screen(self, connection: ServerConnection, request: Request) -> Response | None:
        path = request.path.partition("?")[0]
        if path != "/ws":
            return self._page(path)
        origin, host = (",".join(request.headers.get_all(name)) for name in ("Origin", "Host"))
        if not origin_allowed(self._config, origin, host):
            return pages.text(HTTPStatus.FORBIDDEN, "this origin is not allowed; see --origin")
        limits, address = self._config.limits, self._address(connection)
        if self._membership.leaving or len(self.sessions) >= limits.connections:
            return pages.text(HTTPStatus.SERVICE_UNAVAILABLE, "this node takes no more connections")
        if address not in self._handshakes:
            if len(self._handshakes) >= MAX_ADDRESSES:
                self._handshakes.clear()
            burst = 2 * limits.connections_per_address
            self._handshakes[address] = Throttle(limits.handshakes_per_second, burst)
        known = self._origins.get(address)
        crowded = known is not None and known.connections >= limits.connections_per_address
        if crowded or not self._handshakes[address].take(1):
            return pages.text(
                HTTPStatus.TOO_MANY_REQUESTS, "too many connections from your address"
            )
        return None

    async def _converse(self, connection: ServerConnection) -> None:
        assert isinstance(connection, _Socket)
        number, address = next(self._numbers), self._address(connection)
        origin = self._origins[address] = self._origins.get(address) or Origin(address)
        origin.connections += 1
        session = Session(self._board, connection, (self._membership.node, number), origin)
        if (request := connection.request) is not None:
            peer = connection.remote_address[0]
            session.at_the_server = is_at_the_server(self._config, peer, request.headers)
        self.sessions[number] = connection.session = session
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                data = await connection.recv()
            while True:
                if not session.closing:
                    await session.receive(data)
                connection.unserved -= 1
                data = await connection.recv()
        except (ConnectionClosed, TimeoutError):
            pass
        finally:
            connection.session = None  # they refer to each other
            del self.sessions[number]
            origin.connections -= 1
            if not origin.connections:
                del self._origins[address]
            session.attend("")
            self._board.desk.forget(session)
