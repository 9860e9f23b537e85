"""What a player, an address and the whole service may add. Nothing here stops a live match."""

from apnap.service.cluster.hosting import Host
from apnap.service.config import Limits
from apnap.service.edge.origins import Origin
from apnap.service.refusals import Refused
from apnap.service.storage.budget import BudgetStore
from apnap.service.storage.lobby import LobbyStore
from apnap.service.tasks import log
from apnap_protocol.messages import Code

TIGHT = 0.5
"""The share of the storage budget above which each address is rationed."""
IDENTITY_BYTES, SEAT_BYTES = 512, 16 * 1024
"""About what an identity comes to, and a seat's share of a replay."""
OWN_TABLE_WEIGHT = 25
"""In the list of tables, one of a player's own counts as this many from their address."""


class Quotas:
    def __init__(self, limits: Limits, host: Host, lobby: LobbyStore, budget: BudgetStore) -> None:
        self._limits, self._host, self._lobby, self._budget = limits, host, lobby, budget
        self._fullness = 0.0

    async def measure(self) -> None:
        """Read how full Redis is."""
        before, self._fullness = self._fullness, await self._budget.fullness(self._limits.storage)
        if before < 1 <= self._fullness:
            log.warning("the storage budget is used up: only matches under way go on")

    def check_node(self) -> None:
        if self._host.is_full():
            raise Refused(Code.LIMIT, "this node cannot take on another match")

    async def check_player(self, player: str, tickets: int = 0) -> int:
        """Returns how many unfinished matches the player has. A queue ticket counts as one."""
        most, playing = self._limits.matches_per_player, await self._lobby.count_playing(player)
        if playing + tickets >= most:
            what = "unfinished matches and places in the queue" if tickets else "unfinished matches"
            raise Refused(Code.LIMIT, f"you have {most} {what}: leave one first")
        return playing

    def check_address(self, origin: Origin) -> None:
        """A table for each connection, and some to spare for those who have stepped away."""
        limits = self._limits
        attended = min(origin.connections, limits.connections_per_address // 2)
        if self._host.count_from(origin.id) >= attended + limits.spare_tables_per_address:
            raise Refused(Code.LIMIT, "your address has too many unfinished matches: leave some")

    def crowd(self, origin: Origin, playing: int) -> int:
        """How far down the list a new table goes, so that nobody's many push off others' few."""
        return self._host.count_from(origin.id) + OWN_TABLE_WEIGHT * playing

    async def store(self, origin: Origin, size: int) -> None:
        """Call before storing about `size` bytes for a client."""
        if self._fullness >= 1:
            raise Refused(Code.LIMIT, "the server's storage is full; matches under way go on")
        most = self._limits.bytes_per_address
        if self._fullness >= TIGHT and not await self._budget.spend(origin.id, size, most):
            raise Refused(Code.LIMIT, "storage is short, and your address has had today's share")

    async def add_account(self, origin: Origin) -> None:
        """Call before an account takes a name, which it has for good."""
        most = self._limits.accounts_per_address
        await self.store(origin, IDENTITY_BYTES)
        if not await self._budget.spend(f"{origin.id}:accounts", 1, most):
            raise Refused(Code.LIMIT, f"an address can make {most} accounts in a day")

    async def resize_decks(self, origin: Origin, growth: int) -> None:
        """Call before saved decks grow, and after they shrink."""
        most = self._limits.deck_bytes_per_address
        if growth > 0:
            await self.store(origin, growth)
        if growth and not await self._budget.spend(f"{origin.id}:decks", growth, most):
            raise Refused(Code.LIMIT, f"an address can add {most:,} bytes of saved decks in a day")
