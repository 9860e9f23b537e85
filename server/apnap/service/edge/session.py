"""One client's connection: its identity, its limits, and the match that it attends."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.frames import CloseCode

from apnap.engine.storage.nodes import StorageError
from apnap.service.accounts.tokens import hashed
from apnap.service.cluster.commands import Command, Delivery, Person
from apnap.service.edge.throttle import Throttle
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.link import FAULTS
from apnap.service.tasks import log
from apnap_protocol import requests
from apnap_protocol.codec import Malformed, decode_request, encode
from apnap_protocol.messages import Code, Error, Message, Ok
from apnap_protocol.requests import AnyRequest

if TYPE_CHECKING:
    from apnap.service.node import Node

COSTLY = 10
"""The units that a request costs, unless it is an answer or a ping, which cost one."""
MAX_STRIKES = 200
"""Refusals for rate or form after which a connection is closed. A good request forgives one."""
REPLY_SECONDS = 8.0
Entering = requests.Join | requests.Rejoin | requests.Watch
_FOR_THE_OWNER = (
    *(requests.SetFlow, requests.Concede, requests.WhyNot, requests.SubmitDeck),
    *(requests.Rematch, requests.Resync, requests.Leave),
)


class Session:
    __slots__ = (
        *("_node", "_socket", "_strikes", "_throttle", "address", "awaited", "closing"),
        *("_fallback", "_head", "key", "match", "person", "token"),
    )

    def __init__(self, node: Node, socket: ServerConnection, number: int) -> None:
        self._node, self._socket = node, socket
        self._throttle = Throttle(node.config.limits.rate, node.config.limits.burst)
        self._strikes = 0
        self._fallback: tuple[int, str, str | None] | None = None  # if that request is refused
        self._head = 0  # the size of the oldest message that may be unsent
        self.address = (node.id, number)
        self.person: Person | None = None
        self.match = ""
        self.key: str | None = None  # set once the match's owner has let this connection in
        self.token = ""  # for a seat that the queue has yet to find
        self.awaited: dict[int, float] = {}  # deadlines of the requests that an owner has
        self.closing = False

    # Inwards

    async def receive(self, data: bytes | str) -> None:
        self._node.metrics.requests += 1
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
                await self._serve(request)
        except Refused as refusal:
            self.send(refusal.reply_to(request))
        except FAULTS:
            self.send(storage_away().reply_to(request))
        except StorageError as error:  # in a rolling upgrade, another node can read it
            log.error("cannot open stored data", extra={"error": str(error)})
            self.send(Refused(Code.UNAVAILABLE, str(error)).reply_to(request))
        except Exception:
            log.exception("a request failed", extra={"request": type(request).__name__})
            self.send(Error(Code.INTERNAL, "the server met an error", re=request.id))
        if self.person is None:
            self.close(CloseCode.POLICY_VIOLATION)

    async def _serve(self, request: AnyRequest) -> None:
        reply: Message | None = None
        if self.person is None:
            if not isinstance(request, requests.Hello):
                raise Refused(Code.FORBIDDEN, "say hello first")
            reply = await self._node.lobby.welcome(self, request)
        elif isinstance(request, requests.Ping):
            reply = Ok()
        elif isinstance(request, _FOR_THE_OWNER) or (
            isinstance(request, requests.Say) and not request.lobby
        ):
            self.command(request)
            if isinstance(request, requests.Leave):
                self.attend("")
        else:
            reply = await self._node.lobby.serve(self, self.person, request)
        if reply is not None and (request.id or not isinstance(reply, Ok)):
            reply.re = request.id
            self.send(reply)

    def _strike(self, error: Error) -> None:
        self._node.metrics.refusals += 1
        self._strikes += 1
        self.send(error)
        if self._strikes >= MAX_STRIKES or self.person is None:
            self.close(CloseCode.POLICY_VIOLATION)

    # The match

    def attend(self, match: str, key: str | None = None) -> None:
        """Stop attending the present match, without giving up a seat in it."""
        router = self._node.router
        if self.match:
            router.route(Command(self.match, self.address, None, None))
            router.depart(self.match, self)
        self.match, self.key, self._fallback = match, key, None
        if match:
            router.attend(match, self)

    def enter(self, request: Entering, deck: bytes = b"", token: str = "") -> None:
        """Ask to attend another match, and come back to the present one if its owner refuses."""
        fallback = (request.id, self.match if self.key is not None else "", self.key)
        self.attend(request.match)
        self._fallback = fallback
        self._route(request, deck, token)

    def check_attending(self) -> None:
        if self.key is None:
            raise Refused(Code.CONFLICT, "you are not attending a match")

    def command(self, request: AnyRequest, deck: bytes = b"") -> None:
        self.check_attending()
        self._route(request, deck)

    def _route(self, request: AnyRequest, deck: bytes, token: str = "") -> None:
        if request.id:
            self.awaited[request.id] = time.monotonic() + REPLY_SECONDS
            self._node.gateway.expecting.add(self)
        person = None if type(request) is requests.Answer else self.person
        order = Command(self.match, self.address, self.key, request, person, deck, token)
        self._node.router.route(order)

    def take_seat(self, match: str, key: str, token: str = "", request: int = 0) -> None:
        """Go to a seat that is this connection's already."""
        self._node.lobby.queue.forget(self)
        self.attend(match, key)
        if not token and hashed(self.token) == key:
            token = self.token
        self.command(requests.Rejoin(match, token, id=request))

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
        self.write(delivery.data)
        if self._fallback is not None and delivery.re and delivery.re == self._fallback[0]:
            self.attend(*self._fallback[1:])
            self.reattach()

    def send(self, message: Message) -> None:
        self.write(encode(message))

    def write(self, data: bytes) -> None:
        node, transport = self._node, self._socket.transport
        if transport.is_closing():
            return
        unsent = transport.get_write_buffer_size()
        if not unsent:
            self._head = len(data)  # one long message, such as a replay, is not a backlog
        if unsent > node.config.limits.unsent_bytes + self._head:
            node.metrics.slow_readers += 1
            transport.abort()
        else:
            node.metrics.sent_bytes += len(data)
            broadcast((self._socket,), data)

    def expel(self, code: Code, text: str) -> None:
        self.send(Error(code, text))
        self.close(CloseCode.POLICY_VIOLATION)

    def close(self, code: CloseCode) -> None:
        if not self.closing:
            self.closing = True
            self._node.tasks.spawn(self._socket.close(code))
