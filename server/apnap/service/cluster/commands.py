"""What goes to the owner of a hosted thing and what comes back, within a node or between two."""

from msgspec import Struct

from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import ChatLine
from apnap_protocol.views import NOBODY

Address = tuple[str, int]
"""A node, and a connection on it."""
NOWHERE: Address = ("", 0)
SPECTATOR = ""
"""As a key: someone who has been let in to watch."""


class Person(Struct, frozen=True, array_like=True):
    player: str
    name: str
    bot: bool
    account: bool = False

    def says(self, text: str, seat: int = NOBODY) -> ChatLine:
        return ChatLine(self.name, text, seat, self.player, self.account)


class Command(Struct, array_like=True, tag=True):
    """A client's request. With no request, the connection has gone.

    `key` is the hash of the seat's token, or `SPECTATOR`, once the connection has been let in.
    Each command carries it, so an owner that has just taken over needs no introductions.
    """

    hosted: str
    sender: Address
    key: str | None
    request: AnyRequest | None
    person: Person | None = None
    deck: bytes = b""
    token: str = ""  # for the seat that a `Join` takes


class Tick(Struct, array_like=True, tag=True):
    """Time has passed."""

    hosted: str


class End(Struct, array_like=True, tag=True):
    """An operator ends it."""

    hosted: str
    reason: str


Order = Command | Tick | End


class Delivery(Struct, array_like=True, tag=True):
    """An encoded message for a connection. With a `key`, the connection has been let in.

    `news` is whether it goes to all who share the seat, rather than being provoked by one.
    `fence` is that of the sender's lease, so that a former owner's late words can be ignored.
    """

    hosted: str
    connection: int
    data: bytes
    re: int = 0
    key: str | None = None
    news: bool = False
    fence: int = 0


class Summons(Struct, array_like=True, tag=True):
    """A connection has a seat in something new, such as a match from the queue or a rematch."""

    hosted: str
    connection: int
    key: str
