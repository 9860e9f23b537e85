"""Finds each hosted thing's owner, and becomes its owner if it has none that is alive."""

import asyncio
import random
import time
from collections.abc import Mapping
from functools import partial
from typing import Protocol

from apnap.service.cluster.commands import Address, Command, Delivery, End, Order, Tick
from apnap.service.cluster.hosted import Kind
from apnap.service.cluster.hosting import Host, Slot
from apnap.service.cluster.membership import Membership
from apnap.service.cluster.mesh import Mesh, Moved, Reset
from apnap.service.config import Config
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.hosted import Contents, HostedStore, Lease
from apnap.service.storage.link import FAULTS
from apnap.service.storage.nodes import NodeStore, Roll
from apnap.service.tasks import Tasks, log
from apnap.service.telemetry.metrics import Metrics
from apnap_protocol.messages import Code

ADOPTIONS_AT_ONCE = 8
"""Claims in flight. Each brings a journal to replay, and that takes turns with all the others."""
ADOPTION_PATIENCE = 0.25
"""Seconds after which the next orphans are taken, even though a heavy one is still replaying."""
AUDIT_LEASES = 12
"""How often a node checks that it hosts everything that it has claimed."""


class Attendee(Protocol):
    """A connection to this node."""

    address: Address

    def reattach(self) -> None:
        """Introduce itself to the owner again."""


class Router:
    def __init__(
        self,
        config: Config,
        membership: Membership,
        mesh: Mesh,
        host: Host,
        store: HostedStore,
        nodes: NodeStore,
        kinds: Mapping[str, Kind],
        tasks: Tasks,
        metrics: Metrics,
    ) -> None:
        self._config, self._membership, self._node = config, membership, membership.node
        self._mesh, self._host, self._store, self._nodes = mesh, host, store, nodes
        self._kinds, self._tasks, self._metrics = kinds, tasks, metrics
        self._attendees: dict[str, set[Attendee]] = {}
        self._owners: dict[str, str] = {}  # of the attended things that other nodes own
        self._held: dict[str, list[Order]] = {}  # while the owner is being looked for
        self._finding: dict[str, asyncio.Task[None]] = {}
        self._lost: set[str] = set()  # attended, with no owner found
        self._fences: dict[str, int] = {}  # the highest that each attended thing has shown
        self._unreadable: set[str] = set()
        self._claiming = asyncio.Semaphore(ADOPTIONS_AT_ONCE)
        self._audit_at = 0.0

    # Orders, and those who wait for their results

    def attend(self, hosted: str, attendee: Attendee) -> None:
        self._attendees.setdefault(hosted, set()).add(attendee)

    def depart(self, hosted: str, attendee: Attendee) -> None:
        self._attendees[hosted].discard(attendee)
        if not self._attendees[hosted]:
            del self._attendees[hosted]
            self._forget_owner(hosted)

    def is_current(self, delivery: Delivery) -> bool:
        """False for what a stalled owner says on waking, once its successor has spoken."""
        if delivery.fence:
            if delivery.fence < self._fences.get(delivery.hosted, 0):
                return False
            self._fences[delivery.hosted] = delivery.fence
        return True

    def route(self, order: Order, *, trust_cache: bool = True) -> None:
        """Get an order to its owner. If none can be found, a request in it is refused."""
        hosted = order.hosted
        slot = self._host.slots.get(hosted)
        if slot is not None:
            self._host.push(slot, order)
        elif hosted in self._held:
            self._held[hosted].append(order)
        elif trust_cache and hosted in self._owners:
            self._forward(self._owners[hosted], order)
        elif not (self._membership.leaving or (type(order) is Command and order.request is None)):
            self._held[hosted] = [order]
            self._finding[hosted] = self._tasks.spawn(self._find(hosted))

    def _forward(self, owner: str, order: Order) -> None:
        if not isinstance(order, Tick):
            self._mesh.send(owner, order)

    def _forget_owner(self, hosted: str) -> None:
        self._owners.pop(hosted, "")
        self._fences.pop(hosted, 0)

    def _reattach(self, hosted: str) -> None:
        """The owner has changed, or has forgotten this node's attendees."""
        self._forget_owner(hosted)
        for attendee in list(self._attendees.get(hosted, ())):
            attendee.reattach()

    # News of the other nodes

    def review(self, before: Roll | None, roll: Roll) -> None:
        """After each heartbeat."""
        if before is not None:
            for other in set(before.alive).difference(roll.alive):
                log.warning("a node has gone", extra={"other": other})
                self._host.dismiss_attendees_of(other)
            if not roll.held:
                self._start_afresh()
        lost, self._lost = self._lost, set()
        for hosted in lost.union(h for h, owner in self._owners.items() if owner not in roll.alive):
            self._reattach(hosted)

    def _start_afresh(self) -> None:
        """The others took this node for dead, so nothing in its memory can be trusted."""
        log.warning("this node's lease ran out", extra={"node": self._node})
        self._host.drop_all()
        self._audit_at = 0.0
        self._mesh.broadcast(Reset())
        for hosted in list(self._attendees):
            self._reattach(hosted)

    def lost(self, lease: Lease) -> None:
        """Redis refused a write under this lease."""
        self._mesh.broadcast(Moved(lease.hosted, lease.fence))
        self._reattach(lease.hosted)
        self._audit_at = 0.0  # there is no new owner if it was Redis that lost a write

    def moved(self, news: Moved) -> None:
        slot = self._host.slots.get(news.hosted)
        if slot is not None and slot.lease.fence < news.fence:
            self._host.drop(slot)
        self._reattach(news.hosted)

    def reset(self, other: str) -> None:
        """Letters between this node and the other were lost."""
        self._host.dismiss_attendees_of(other)
        for hosted in [hosted for hosted, owner in self._owners.items() if owner == other]:
            self._reattach(hosted)

    # Taking over

    async def adopt_orphans(self) -> None:
        """Give an owner to each thing that a node left behind, attended or not."""
        if time.monotonic() >= self._audit_at:
            self._audit_at = time.monotonic() + AUDIT_LEASES * self._config.lease
            await self._adopt_from(self._node)
        for other in [] if self._membership.leaving else self._membership.dead:
            await self._adopt_from(other)
            await self._nodes.bury(other)
            self._mesh.forget(other)

    async def _adopt_from(self, other: str) -> None:
        orphans = await self._nodes.claims(other)
        if other == self._node:
            orphans = [hosted for hosted in orphans if hosted not in self._host.slots]
        random.shuffle(orphans)  # so that the survivors share them out
        for start in range(0, len(orphans), ADOPTIONS_AT_ONCE):
            some = orphans[start : start + ADOPTIONS_AT_ONCE]
            for hosted in some:
                self.route(Tick(hosted), trust_cache=False)
            if finding := [self._finding[hosted] for hosted in some if hosted in self._finding]:
                await asyncio.wait(finding, timeout=ADOPTION_PATIENCE)
            await asyncio.gather(*[self._settle_claim(other, hosted) for hosted in some])

    async def _settle_claim(self, claimant: str, hosted: str) -> None:
        owner = await self._store.owner(hosted)
        retaking = claimant == self._node and (hosted in self._held or hosted in self._host.slots)
        if owner not in (claimant, "") and not retaking:
            await self._nodes.drop_claim(claimant, hosted)

    async def _find(self, hosted: str) -> None:
        owner, refusal = "", storage_away()
        try:
            owner = await self._resolve(hosted)
        except Refused as refused:
            refusal = refused
        except FAULTS:
            pass
        except Exception as error:  # most likely it was stored by a later version
            if hosted not in self._unreadable:
                self._unreadable.add(hosted)
                where = {"hosted": hosted, "error": type(error).__name__}
                log.error("cannot open what is stored", extra=where)
            refusal = Refused(Code.UNAVAILABLE, "this node cannot open it; try again")
        orders = self._held.pop(hosted)
        del self._finding[hosted]
        if hosted in self._attendees:
            if not owner and refusal.code is not Code.NOT_FOUND:
                self._lost.add(hosted)
            elif owner and owner != self._node:
                self._owners[hosted] = owner
        for order in orders:
            if not owner:
                self._host.refuse(order, refusal)
            elif owner == self._node:
                self.route(order)
            else:
                self._forward(owner, order)

    async def _resolve(self, hosted: str) -> str:
        while True:
            owner = await self._store.owner(hosted)
            if owner is None:
                raise Refused(Code.NOT_FOUND, "nothing has that id; it may have expired")
            if owner and owner != self._node and await self._membership.is_alive(owner):
                return owner
            if not owner and self._host.is_full():  # what is under way is never turned away
                raise Refused(Code.LIMIT, "this node cannot take on anything more")
            if await self._take(hosted, owner):
                return self._node

    async def _take(self, hosted: str, previous: str) -> bool:
        """False if another node was quicker."""
        if previous:
            async with self._claiming:
                claimed = await self._claim(hosted, previous)
                await self._host.slicer.wait_turn()
        else:
            claimed = await self._claim(hosted, previous)
        if claimed is None:
            return False
        lease, contents = claimed
        slot = await self._open(lease, contents)
        if previous and await self._store.owner(hosted) != self._node:
            return False  # this node's own lease ran out during the replay
        if not self._membership.leaving:
            self._forget_owner(hosted)
            self._host.adopt(slot)
            if previous:
                self._announce(slot, previous)
        return True

    async def _claim(self, hosted: str, previous: str) -> tuple[Lease, Contents] | None:
        if self._membership.leaving:
            raise Refused(Code.UNAVAILABLE, "this node is shutting down")
        await self._nodes.add_claim(self._node, hosted)  # first, so that a crash orphans nothing
        claimed = await self._store.claim(hosted, self._node, previous)
        if claimed is None:
            await self._nodes.drop_claim(self._node, hosted)
        return claimed

    async def _open(self, lease: Lease, contents: Contents) -> Slot:
        """In slices, so that a long replay holds up neither the heartbeat nor anything else."""
        ending = any(isinstance(order, End) for order in self._held[lease.hosted])
        uptime = self._membership.uptime
        try:
            opening = partial(self._kinds[contents.kind], contents, uptime.milliseconds())
            thing = await self._host.slicer.run(partial(opening, ending=ending))
        except Exception:
            await self._store.release(lease)  # to a node that can read it
            raise
        thing.stored(uptime.milliseconds())
        return Slot(thing, lease, contents.kind, contents.origin)

    def _announce(self, slot: Slot, previous: str) -> None:
        hosted = slot.lease.hosted
        self._metrics.takeovers += 1
        log.info(f"took over a {slot.kind}", extra={slot.kind: hosted, "previous": previous})
        self._mesh.broadcast(Moved(hosted, slot.lease.fence))
        waiting = {order.sender for order in self._held[hosted] if type(order) is Command}
        for attendee in list(self._attendees.get(hosted, ())):
            if attendee.address not in waiting:
                attendee.reattach()
