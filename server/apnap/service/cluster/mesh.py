"""Letters between nodes, over Redis's publish and subscribe.

That may lose messages, so each batch is numbered and an empty one goes with each heartbeat. After
a gap both nodes forget each other's attendees and send them again, which repairs any loss.
"""

import asyncio
import contextlib
import time
from collections.abc import Callable

from msgspec import Struct
from msgspec.msgpack import Decoder

from apnap.service.cluster.commands import Command, Delivery, End, Summons
from apnap.service.storage.link import FAULTS, Link
from apnap.service.tasks import RETRY_SECONDS, Tasks, log
from apnap_protocol.codec import encode
from apnap_protocol.messages import Message
from apnap_protocol.tables import ChatLine

MAX_WAITING = 20_000
"""Letters for one node while Redis is slow. More are dropped, and show as a gap."""


class Moved(Struct, array_like=True, tag=True):
    """The sender has taken over something."""

    hosted: str
    fence: int


class Reset(Struct, array_like=True, tag=True):
    """Letters between the two nodes were lost."""


class Leaving(Struct, array_like=True, tag=True):
    """The sender has handed back all that it hosted."""


class Shout(Struct, array_like=True, tag=True):
    """A line of the lobby's chat."""

    line: ChatLine


class Tell(Struct, array_like=True, tag=True):
    """An encoded message for each of a player's connections."""

    player: str
    data: bytes


Letter = Command | End | Delivery | Summons | Moved | Reset | Leaving | Shout | Tell


class Batch(Struct, array_like=True):
    """`number` is 0 from a sender that is not a node."""

    sender: str
    number: int
    letters: list[Letter]


_decode = Decoder(Batch).decode


def inbox_of(node: str) -> str:
    return f"apnap:v1:inbox:{node}"


class Mesh:
    def __init__(
        self, node: str, link: Link, tasks: Tasks, receive: Callable[[str, Letter], None]
    ) -> None:
        self._node, self._link, self._tasks, self._receive = node, link, tasks, receive
        self.peers: set[str] = set()
        self._waiting: dict[str, list[Letter]] = {}
        self._sent: dict[str, int] = {}
        self._heard: dict[str, int] = {}
        self._heard_at: dict[str, float] = {}
        self._sending: asyncio.Task[None] | None = None
        self.listening = asyncio.Event()

    def send(self, node: str, letter: Letter) -> None:
        if node == self._node:
            self._receive(node, letter)
            return
        letters = self._letters_for(node)
        if len(letters) >= MAX_WAITING:
            letters.clear()
            self._sent[node] = self._sent.get(node, 0) + 1
        letters.append(letter)

    def broadcast(self, letter: Letter) -> None:
        """To every other node."""
        for node in self.peers:
            self.send(node, letter)

    def tell(self, player: str, message: Message) -> None:
        """To a player's connections on every node. One who is not connected never hears it."""
        letter = Tell(player, encode(message))
        self.broadcast(letter)
        self.send(self._node, letter)

    def beat(self, alive: list[str]) -> None:
        self.peers = set(alive) - {self._node}
        for node in alive:  # this node too, which shows that its subscription works
            self._letters_for(node)

    def forget(self, node: str) -> None:
        self._sent.pop(node, 0)
        self._heard.pop(node, 0)
        self._heard_at.pop(node, 0)

    def silent(self, seconds: float) -> set[str]:
        """The nodes that still have their lease, but have sent nothing lately."""
        since = time.monotonic() - seconds
        return {node for node in self.peers if self._heard_at.get(node, since) < since}

    async def flush(self) -> None:
        if self._sending is not None:
            await asyncio.shield(self._sending)

    def _letters_for(self, node: str) -> list[Letter]:
        if self._sending is None:
            self._sending = self._tasks.spawn(self._send_all())
        return self._waiting.setdefault(node, [])

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                waiting, self._waiting = self._waiting, {}
                for node, letters in waiting.items():
                    number = self._sent[node] = self._sent.get(node, 0) + 1
                    with contextlib.suppress(*FAULTS):
                        data = encode(Batch(self._node, number, letters))
                        await self._link.publish(inbox_of(node), data)
        finally:
            self._sending = None

    async def listen(self, patience: float) -> None:
        while True:
            with contextlib.suppress(*FAULTS):
                connection = await self._link.subscribe(inbox_of(self._node))
                self.listening.set()
                try:
                    while reply := await connection.read_response(timeout=patience):
                        if reply[0].endswith(b"message"):
                            self._open(reply[2])
                finally:
                    await connection.disconnect(nowait=True)
            await asyncio.sleep(RETRY_SECONDS)

    def _open(self, data: bytes) -> None:
        try:
            batch = _decode(data)
            sender = batch.sender
            if batch.number and sender != self._node:
                self._heard_at[sender] = time.monotonic()
                expected, self._heard[sender] = self._heard.get(sender, 0) + 1, batch.number
                if batch.number != expected:
                    self.send(sender, Reset())
                    self._receive(sender, Reset())
            for letter in batch.letters:
                self._receive(sender, letter)
        except Exception:
            log.exception("a letter from another node could not be handled")
