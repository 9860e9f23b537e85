"""Getting an event's decks back from the drafts that `opening.event_drafts` made for it."""

from collections.abc import Callable
from dataclasses import dataclass

from apnap.service.cluster.commands import Order, Tick
from apnap.service.drafts.store import DraftStore
from apnap.service.storage.versions import unstamp
from apnap_protocol.drafts import DraftPhase


@dataclass(frozen=True)
class EventDecks:
    """`route` is the router's."""

    store: DraftStore
    route: Callable[[Order], None]

    async def collect(self, draft: str) -> dict[str, bytes] | None:
        """Each player's checked deck, as a match stores it, or None while there is more to do.

        Asking gives the draft an owner, so it runs even if nobody comes. A draft that an error
        closed, or that has expired, gives no decks. A bot's is under its name.
        """
        record = await self.store.record(draft)
        if record is None or record.phase is DraftPhase.CLOSED:
            return {}
        if (data := await self.store.field(draft, "decks")) is not None:
            return unstamp(data, dict[str, bytes])
        self.route(Tick(draft))
        return None
