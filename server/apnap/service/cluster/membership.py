"""This node's lease, and which other nodes hold theirs."""

import asyncio
from collections.abc import Awaitable, Callable

from apnap.service.cluster.mesh import Leaving, Mesh
from apnap.service.cluster.uptime import Uptime
from apnap.service.config import Config
from apnap.service.storage.link import FAULTS
from apnap.service.storage.nodes import NodeStore, Roll
from apnap.service.tasks import log


class Membership:
    """`on_beat` gets the last roll and the new one. `on_pause` gets each change of `paused`."""

    def __init__(
        self,
        node: str,
        config: Config,
        store: NodeStore,
        mesh: Mesh,
        on_beat: Callable[[Roll | None, Roll], None],
        on_pause: Callable[[bool], None],
    ) -> None:
        self.node, self._lease, self._store, self._mesh = node, config.lease, store, mesh
        self._on_beat, self._on_pause = on_beat, on_pause
        self.uptime = Uptime(config.beat)
        self.paused = False  # Redis is away
        self.leaving = False
        self._roll: Roll | None = None
        self._beating = asyncio.Lock()
        self._fault = "no reply"

    @property
    def dead(self) -> list[str]:
        """The nodes whose leases had run out at the last heartbeat."""
        return self._roll.dead if self._roll else []

    async def beat(self) -> None:
        """Renew the lease."""
        async with self._beating:
            if self.leaving:
                return
            try:
                roll = await self._store.beat(self.node, self._lease)
            except FAULTS as fault:
                self._fault = str(fault)
                raise
            self._fault = "no reply"
            before, self._roll = self._roll, roll
        self.uptime.beat()
        self._set_paused(paused=False)
        self._mesh.beat(roll.alive)
        self._on_beat(before, roll)

    async def is_alive(self, other: str) -> bool:
        if other not in self._mesh.peers and other not in self.dead:
            await self.beat()  # it may have only just started
        return other in self._mesh.peers

    def watch(self) -> None:
        """Notice that heartbeats no longer get through."""
        if self.uptime.silence() > self._lease / 2:
            self._set_paused(paused=True)

    def _set_paused(self, *, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            if paused:
                log.warning("Redis is away", extra={"error": self._fault})
            else:
                log.info("Redis is back")
            self._on_pause(paused)

    async def resign(self, hand_over: Callable[[], Awaitable[None]]) -> None:
        """Give up the lease after `hand_over`, and tell the others to take over at once."""
        self.leaving = True
        if self._roll is None or self.paused:
            return
        async with self._beating:
            roll = await self._store.beat(self.node, self._lease)
            self._mesh.beat(roll.alive)  # a node that has just started must hear too
            await hand_over()
            await self._store.resign(self.node)
        self._mesh.broadcast(Leaving())
        await self._mesh.flush()
