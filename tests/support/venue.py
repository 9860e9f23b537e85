"""Setting up nodes, clients and games for a test."""

import asyncio
import contextlib
import socket

import msgspec
import pytest
from websockets.asyncio.client import connect

from apnap.cards.library import Library
from apnap.service.config import Config
from apnap.service.node import running
from apnap_protocol.requests import Ping
from apnap_protocol.tables import Phase
from apnap_sdk import Client, ServerError, Settings, View
from apnap_sdk.connection import socket_url
from tests.support.stack import Relay
from tests.support.table import board

SHORT = "5 Mountain\n5 Gray Ogre"
"""A deck whose games are over by the eighth turn."""
_DEFAULTS = Settings(fast_passing=True)


def starting_from(text, *cards):
    """A `Config.new_game` for a board of `tests.support.table`, at A's first main phase."""
    game = board(text, *cards).game
    return lambda decks, seed: game.clone()


def doomed_game():
    """A `Config.new_game` whose next turn is owed to a seat that is not there."""
    game = board("A: {hand: [Forest]}").game
    game.turn.extra = (9,)
    return lambda decks, seed: game.clone()


@contextlib.contextmanager
def refused(code, words=None):
    with pytest.raises(ServerError, match=words) as caught:
        yield
    assert caught.value.code == code


def heard(client):
    """A list that fills with each message that the client gets from now on."""
    messages = []
    client.listeners.append(messages.append)
    return messages


def log_of(client):
    return [line.text for line in client.mirror.log]


def view_of(client):
    return View(client.mirror.view)


async def in_phase(phase, *clients):
    for client in clients:
        await client.until(lambda c=client: c.mirror.table and c.table.phase is phase)


async def finish(*clients, bot="heuristic"):
    return (await asyncio.gather(*[client.play(bot) for client in clients]))[0]


class Venue:
    def __init__(self, redis_url, stack):
        self.redis_url, self._stack, self.nodes = redis_url, stack, []

    async def node(self, library=None, **settings):
        config = Config(self.redis_url, port=0, **settings)
        node = await self._stack.enter_async_context(running(config, library or Library()))
        self.nodes.append(node)
        for each in self.nodes:
            await each.membership.beat()
        return node

    async def _url(self, at):
        return (at or (self.nodes[0] if self.nodes else await self.node())).url

    async def client(self, name="", at=None, **options):
        """`at` is a node or a relay. By default it is the first node, started if need be."""
        return await self._stack.enter_async_context(Client(await self._url(at), name, **options))

    async def relay(self):
        port = int((await self._url(None)).rpartition(":")[2])
        return await self._stack.enter_async_context(Relay(port))

    async def wire(self, hello=True, at=None, receive_buffer=0, **options):
        url = socket_url(await self._url(at))
        if receive_buffer:
            sock = options["sock"] = socket.socket()
            sock.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
            sock.connect(("127.0.0.1", int(url.removesuffix("/ws").rpartition(":")[2])))
        wire = Wire(await connect(url, max_size=None, max_queue=None, **options))
        self._stack.callback(wire.socket.transport.abort)
        if hello:
            wire.welcome = await wire.ask("hello", version=1)
        return wire

    async def seat(self, clients, deck=SHORT, settings=_DEFAULTS):
        table = await clients[0].create(deck, settings)
        for client in clients[1:]:
            await client.join(table.match, deck, table.invite)
        await in_phase(Phase.PLAYING, *clients)
        return Players(clients)

    async def match(self, deck=SHORT, settings=_DEFAULTS):
        """A match that has begun, with a client in each seat."""
        clients = [await self.client(name) for name in "ABCDEF"[: settings.seats]]
        return await self.seat(clients, deck, settings)

    async def board(self, text, *cards, settings=_DEFAULTS):
        await self.node(new_game=starting_from(text, *cards))
        return await self.match(settings=settings)


class Players(list):
    """The clients of one match, by seat, for a test that plays them all step by step."""

    async def catch_up(self):
        """A ping's reply comes after all that the node has sent so far."""
        await asyncio.gather(*[client.request(Ping()) for client in self])

    async def asked(self):
        """The client that must decide."""
        while True:
            await self.catch_up()
            for client in self:
                if client.mirror.decision:
                    return client
            assert not self[0].mirror.finished, log_of(self[0])

    async def choose(self, *labels, **flags):
        """Answer one decision after another, each with the first option that has a label."""
        for label in labels:
            client = await self.asked()
            options = client.mirror.decision.options
            found = [n for n, option in enumerate(options) if option.label.startswith(label)]
            assert found, f"{label} is not among {options}"
            await client.answer(found[:1], **flags)
        await self.catch_up()

    async def where(self):
        """The seat that must decide, the turn and the step."""
        client = await self.asked()
        return client.mirror.seat, view_of(client).turn, view_of(client).step

    async def default_until(self, condition):
        """Give default answers until `condition(client)` holds of the one who is asked."""
        while not condition(client := await self.asked()):
            await client.answer(client.mirror.decision.default)
        return client


class Wire:
    """A client that knows only what docs/protocol.md says: plain maps, and no SDK."""

    def __init__(self, socket):
        self.socket, self.raw, self._unread, self._id = socket, [], [], 0

    async def send(self, kind, **fields):
        await self.socket.send(msgspec.msgpack.encode({"t": kind, **fields}))

    async def read(self, condition):
        """The first unread message that meets the condition."""
        while True:
            for message in self._unread:
                if condition(message):
                    self._unread.remove(message)
                    return message
            self.raw.append(await self.socket.recv())
            self._unread.append(msgspec.msgpack.decode(self.raw[-1]))

    async def next(self, *kinds):
        return await self.read(lambda message: message["t"] in kinds)

    async def ask(self, kind, **fields):
        self._id += 1
        await self.send(kind, id=self._id, **fields)
        return await self.read(lambda message: message.get("re") == self._id)

    async def closed(self):
        """The code that the connection closes with."""
        await self.socket.wait_closed()
        return self.socket.close_code
