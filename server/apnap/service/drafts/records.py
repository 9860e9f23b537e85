"""A draft as it is stored.

Its hash has `stock` and `packs`, which never change, `draft` and `chat`, and at the end of an
event's draft, `decks`. A pick is stored as its place in the pack, and the packs follow from those.
"""

from msgspec import Struct

from apnap_protocol.drafts import DraftPhase, DraftSettings
from apnap_protocol.views import NOBODY

KIND = "draft"


class Drafter(Struct, omit_defaults=True):
    """Whoever has a seat. One of the server's bots has no `player`."""

    name: str
    player: str = ""
    bot: bool = False
    left: bool = False
    picks: list[int] = []
    automatic: list[int] = []  # the indexes of the picks that were made for a player
    waited: int = 0  # milliseconds spent on this pick, or on building
    main: dict[str, int] = {}  # the deck in progress
    deck: dict[str, int] = {}  # as handed in
    challenges: int = NOBODY
    matches: list[str] = []
    account: bool = False

    @property
    def is_client(self) -> bool:
        """Whether the seat's choices come over a connection."""
        return bool(self.player) and not self.left


class Record(Struct, omit_defaults=True):
    """While it is open, `seats` has only those that are taken, and the first is the host's."""

    version: int
    draft: str
    settings: DraftSettings
    source: str
    created: int
    seats: list[Drafter]
    invite: str = ""
    phase: DraftPhase = DraftPhase.OPEN
    event: str = ""
    time_left: int | None = None  # milliseconds until an event's deadline
    idle: int = 0  # milliseconds since a player last did anything
    former: list[str] = []  # players who gave up a seat before the start
    removed: list[str] = []  # players whom the host has sent away

    def seat_of(self, player: str) -> int:
        seats = (seat for seat, who in enumerate(self.seats) if who.player == player)
        return next(seats, NOBODY) if player else NOBODY

    def clients(self) -> list[tuple[int, Drafter]]:
        return [(seat, who) for seat, who in enumerate(self.seats) if who.is_client]
