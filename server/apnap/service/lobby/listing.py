"""The list of tables and queues, those who follow it, and their chat."""

from msgspec.structs import replace

from apnap.service.cluster.mesh import Mesh, Shout
from apnap.service.edge.session import Session
from apnap.service.lobby.queue import Queue
from apnap.service.storage.lobby import LobbyStore
from apnap_protocol import messages
from apnap_protocol.codec import encode
from apnap_protocol.tables import ChatLine


class Listing:
    def __init__(self, store: LobbyStore, queue: Queue, mesh: Mesh) -> None:
        self._store, self._queue, self._mesh = store, queue, mesh
        self._followers: dict[Session, messages.Lobby] = {}  # with what each was last shown

    async def read(self) -> messages.Lobby:
        lengths = await self._queue.lengths()
        threes = {name: count for (name, best_of), count in lengths.items() if best_of == 3}
        queues = {name: lengths[name, 1] + count for name, count in threes.items()}
        return messages.Lobby(await self._store.listed(), queues, threes)

    async def show(self, session: Session, *, follow: bool) -> messages.Lobby:
        listing = await self.read()
        self.forget(session)
        if follow:
            self._followers[session] = listing
        return replace(listing)

    async def refresh(self) -> None:
        """Show the followers whatever has changed."""
        if self._followers:
            listing = await self.read()
            data = encode(listing)
            changed: dict[int, bool] = {}  # most followers were shown the very same listing
            for session, shown in list(self._followers.items()):
                if id(shown) not in changed:
                    changed[id(shown)] = shown != listing
                if changed[id(shown)]:
                    session.write(data)
            self._followers = dict.fromkeys(self._followers, listing)

    def say(self, line: ChatLine) -> None:
        """To the followers on every node."""
        self._mesh.broadcast(Shout(line))
        self.hear(line)

    def hear(self, line: ChatLine) -> None:
        """To the followers on this node."""
        data = encode(messages.Chat(line, lobby=True))
        for session in list(self._followers):
            if line.player not in session.ignored:
                session.write(data)

    def forget(self, session: Session) -> None:
        self._followers.pop(session, None)
