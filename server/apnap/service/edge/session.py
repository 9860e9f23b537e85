"""One client's connection: its identity, its limits, and the one hosted thing that it attends."""

from __future__ import annotations

import asyncio
import time
from dataclasses import dataclass, field
from typing import Protocol

from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.protocol import OPEN

from apnap.engine.storage.nodes import StorageError
from apnap.service.accounts.tokens import hashed
from apnap.service.cluster.commands import Address, Command, Delivery, Person
from apnap.service.cluster.routing import Router
from apnap.service.config import Limits
from apnap.service.edge.muting import without
from apnap.service.edge.origins import Origin
from apnap.service.edge.throttle import Throttle
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.link import FAULTS
from apnap.service.tasks import Tasks, log
from apnap.service.telemetry.metrics import Metrics
from apnap_protocol import requests
from apnap_protocol.codec import Malformed, decode_request, encode
from apnap_protocol.messages import Code, Error, Message, Ok, Welcome
from apnap_protocol.requests import AnyRequest

COSTLY = 10
"""The units that a request costs, unless it is an answer or a ping, which cost one."""
MAX_STRIKES = 200
"""Refusals for rate or form after which a connection is closed. A good request forgives one."""
REPLY_SECONDS = 8.0
_SHORT_BYTES = 128  # nearly every answer; a longer request is not decoded twice
_NOBODY = frozenset[str]()
Entering = requests.Join | requests.Rejoin | requests.Watch
_NOT_THEIR_FAULT = {
    Code.UNAVAILABLE: CloseCode.TRY_AGAIN_LATER,
    Code.LIMIT: CloseCode.TRY_AGAIN_LATER,
    Code.INTERNAL: CloseCode.INTERNAL_ERROR,
}
"""How a connection is closed after a hello that failed, where that broke no policy."""


class Desk(Protocol):
    """Serves every request but answers and pings. It raises `Refused` to say no."""

    async def welcome(self, session: Session, hello: requests.Hello) -> Welcome:
        """Set `session.person`."""

    async def serve(self, session: Session, person: Person, request: AnyRequest) -> Message | None:
        """None if the reply will come from an owner."""

    def seated(self, session: Session) -> None:
        """The connection is going to a seat that was made for it."""

    def forget(self, session: Session) -> None:
        """The connection has closed."""


@dataclass(frozen=True)
class Switchboard:
    """What a node's sessions share. Those that are `expecting` await an owner's reply."""

    limits: Limits
    router: Router
    desk: Desk
    tasks: Tasks
    metrics: Metrics
    sessions: dict[int, Session] = field(default_factory=dict)
    expecting: set[Session] = field(default_factory=set)
    written: set[Session] = field(default_factory=set)

    def deliver(self, delivery: Delivery) -> None:
        session = self.sessions.get(delivery.connection)
        if session is None:
            return
        if session.attending == delivery.hosted:
            if self.router.is_current(delivery):
                session.deliver(delivery)
        elif delivery.re:
            session.deliver(Delivery(delivery.hosted, 0, delivery.data, delivery.re))

    def flush(self) -> None:
        while self.written:
            self.written.pop().flush()


class Session:
    __slots__ = (
        *("_board", "_fallback", "_head", "_socket", "_strikes", "_throttle", "address"),
        *("attending", "awaited", "closing", "key", "origin", "person", "token"),
        *("_parting", "_serving", "at_the_server", "blocked", "credential", "ignored", "muted"),
    )

    def __init__(
        self, board: Switchboard, socket: ServerConnection, address: Address, origin: Origin
    ) -> None:
        self._board, self._socket = board, socket
        self._throttle = Throttle(board.limits.rate, board.limits.burst)
        self._strikes = 0
        self._fallback: tuple[int, str, str | None] | None = None  # if that request is refused
        self._head = 0  # the size of the oldest message that may be unsent
        self.address, self.origin = address, origin
        self.at_the_server = False  # on its machine, with nothing in between
        self.person: Person | None = None
        self.credential = ""  # the hash of the token that it said hello with
        self.muted = False  # by a moderator
        self.ignored = _NOBODY  # the players whose chat it is not sent
        self.blocked = _NOBODY
        self._serving = False
        self._parting: Refused | None = None  # why it is closed once it has its reply
        self.attending = ""
        self.key: str | None = None  # set once its owner has let this connection in
        self.token = ""  # for a seat that the queue has yet to find
        self.awaited: dict[int, float] = {}  # deadlines of the requests that an owner has
        self.closing = False

    # Inwards

    def takes_at_once(self, data: bytes) -> bool:
        """Pass on a well-formed answer, which awaits nothing. All else is left to `receive`."""
        if self.key is None or self.closing or len(data) > _SHORT_BYTES:
            return False
        try:
            request = decode_request(data)
        except Malformed:
            return False
        if type(request) is not requests.Answer or not self._throttle.take(1):
            return False
        self._board.metrics.requests += 1
        self._strikes -= self._strikes > 0
        self.command(request)
        return True

    async def receive(self, data: bytes | str) -> None:
        self._board.metrics.requests += 1
        try:
            if isinstance(data, str):
                raise Malformed("send msgpack in binary frames, not text")
            request = decode_request(data)
        except Malformed as error:
            self._strike(Error(Code.MALFORMED, str(error), re=error.request))
            return
        if not self._throttle.take(
            1 if type(request) in (requests.Answer, requests.Ping) else COSTLY
        ):
            self._strike(Refused(Code.RATE, "too many requests: slow down").reply_to(request))
            return
        self._strikes -= self._strikes > 0
        try:
            if type(request) is requests.Answer:
                self.command(request)
            else:
                self._serving = True
                await self._serve(request)
        except Refused as refusal:
            self._refuse(request, refusal)
        except FAULTS:
            self._refuse(request, storage_away())
        except StorageError as error:  # in a rolling upgrade, another node can read it
            log.error("cannot open stored data", extra={"error": str(error)})
            self._refuse(request, Refused(Code.UNAVAILABLE, str(error)))
        except Exception:
            log.exception("a request failed", extra={"request": type(request).__name__})
            self._refuse(request, Refused(Code.INTERNAL, "the server met an error"))
        self._serving = False
        if self._parting is not None:
            self.expel(self._parting)

    def _refuse(self, request: AnyRequest, refusal: Refused) -> None:
        self.send(refusal.reply_to(request))
        if self.person is None:
            self.close(_NOT_THEIR_FAULT.get(refusal.code, CloseCode.POLICY_VIOLATION))

    async def _serve(self, request: AnyRequest) -> None:
        reply: Message | None = None
        if self.person is None:
            if not isinstance(request, requests.Hello):
                raise Refused(Code.FORBIDDEN, "say hello first")
            reply = await self._board.desk.welcome(self, request)
        elif isinstance(request, requests.Ping):
            reply = Ok()
        else:
            reply = await self._board.desk.serve(self, self.person, request)
        if reply is not None and (request.id or not isinstance(reply, Ok)):
            reply.re = request.id
            self.send(reply)

    def _strike(self, error: Error) -> None:
        self._board.metrics.refusals += 1
        self._strikes += 1
        self.send(error)
        if self._strikes >= MAX_STRIKES or self.person is None:
            self.close(CloseCode.POLICY_VIOLATION)

    # What it attends

    def attend(self, hosted: str, key: str | None = None) -> None:
        """Stop attending the present thing, without giving up a seat in it."""
        router = self._board.router
        if self.attending:
            router.route(Command(self.attending, self.address, None, None))
            router.depart(self.attending, self)
        self.attending, self.key, self._fallback = hosted, key, None
        if hosted:
            router.attend(hosted, self)

    def enter(self, request: Entering, deck: bytes = b"", token: str = "") -> None:
        """Ask to attend something else, and come back to the present one if its owner refuses."""
        fallback = (request.id, self.attending if self.key is not None else "", self.key)
        self.attend(request.match)
        self._fallback = fallback
        self.ask(request.match, request, deck, token)

    def check_attending(self) -> None:
        if self.key is None:
            raise Refused(Code.CONFLICT, "you are not attending a match")

    def command(self, request: AnyRequest, deck: bytes = b"") -> None:
        self.check_attending()
        self.ask(self.attending, request, deck)

    def ask(self, hosted: str, request: AnyRequest, deck: bytes = b"", token: str = "") -> None:
        """Send a request to any hosted thing. One that is not attended can only reply to it."""
        if request.id:
            self.awaited[request.id] = time.monotonic() + REPLY_SECONDS
            self._board.expecting.add(self)
        person = None if type(request) is requests.Answer else self.person
        key = self.key if hosted == self.attending else None
        self._board.router.route(Command(hosted, self.address, key, request, person, deck, token))

    def take_seat(self, hosted: str, key: str, token: str = "", request: int = 0) -> None:
        """Go to a seat that is this connection's already."""
        self._board.desk.seated(self)
        self.attend(hosted, key)
        if not token and hashed(self.token) == key:
            token = self.token
        self.command(requests.Rejoin(hosted, token, id=request))

    def reattach(self) -> None:
        if self.key is not None:
            self.command(requests.Resync())

    def expire_requests(self, now: float) -> None:
        for request in [request for request, deadline in self.awaited.items() if deadline < now]:
            del self.awaited[request]
            text = "no reply came in time; the request may yet take effect"
            self.send(Error(Code.UNAVAILABLE, text, re=request))

    # Outwards

    def deliver(self, delivery: Delivery) -> None:
        if delivery.key is not None:
            self.key, self._fallback = delivery.key, None
        if not delivery.re:
            self._throttle.give(delivery.news)  # answering what one is asked is never too fast
        elif self.awaited.pop(delivery.re, None) is None and delivery.key is None:
            return
        if data := without(self.ignored, delivery.data) if self.ignored else delivery.data:
            self.write(data)
        if self._fallback is not None and delivery.re and delivery.re == self._fallback[0]:
            self.attend(*self._fallback[1:])
            self.reattach()

    def send(self, message: Message) -> None:
        self.write(encode(message))

    def write(self, data: bytes) -> None:
        """What is written in one turn of the event loop leaves in one system call."""
        board, protocol = self._board, self._socket.protocol
        if protocol.state is OPEN:
            protocol.send_binary(data)
            board.metrics.sent_bytes += len(data)
            if not board.written:
                asyncio.get_running_loop().call_soon(board.flush)
            board.written.add(self)

    def flush(self) -> None:
        board, transport = self._board, self._socket.transport
        data = b"".join(self._socket.protocol.data_to_send())
        if not data or transport.is_closing():
            return
        unsent = transport.get_write_buffer_size()
        if not unsent:
            self._head = len(data)  # one long message, such as a replay, is not a backlog
        if unsent > board.limits.unsent_bytes + self._head:
            board.metrics.slow_readers += 1
            transport.abort()
        else:
            transport.write(data)

    def expel(self, why: Refused) -> None:
        """A request in hand is answered first, since it may be what ended the session."""
        if self._serving:
            self._parting = why
        elif not self.closing:
            self.send(Error(why.code, str(why)))
            self.close(CloseCode.POLICY_VIOLATION)

    def close(self, code: CloseCode) -> None:
        if not self.closing:
            self.closing = True
            self._board.tasks.spawn(self._socket.close(code))
