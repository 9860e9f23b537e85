"""What this node owns. An order is obeyed, its change is stored, and only then is it shown."""

import asyncio
import time
import traceback
from collections import Counter, deque
from collections.abc import Callable
from functools import partial

from apnap.service.cluster.commands import Command, Delivery, Order, Tick
from apnap.service.cluster.hosted import Chore, Hosted
from apnap.service.cluster.membership import Membership
from apnap.service.cluster.mesh import Mesh
from apnap.service.cluster.slicing import Runner, Slicer
from apnap.service.config import Config
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.hosted import HostedStore, Lease, Write
from apnap.service.storage.nodes import NodeStore
from apnap.service.tasks import Tasks, log, persistently
from apnap.service.telemetry.metrics import Metrics
from apnap_protocol.codec import encode
from apnap_protocol.requests import Answer

MAX_QUEUED = 600
"""Orders that may wait for one thing's write."""
MAX_BATCH = 200
NEWCOMERS_AT_ONCE = 16
"""They share a sync to disk, so that a round of many matches holds up no other for long."""
TICK_SLICES = 10
EXCUSED_LEASES = 2
"""How long clocks wait for a player whom the loss of a node has cut off."""


class Slot:
    """It does one thing at a time: orders wait in `queue` while it is `busy` storing."""

    __slots__ = (
        *("alarm", "busy", "chore", "excused", "kind", "lease", "midway", "origin", "queue"),
        "thing",
    )

    def __init__(self, thing: Hosted, lease: Lease, kind: str, origin: str) -> None:
        self.thing, self.lease, self.kind, self.origin = thing, lease, kind, origin
        self.queue: deque[Order] = deque()
        self.alarm: asyncio.TimerHandle | None = None
        self.busy = self.chore = False
        self.midway = False  # through a long order, so it is not fit to read or store
        self.excused = 0  # the uptime until which a player's absence is our fault


class Host:
    """`store` has connections that nothing else waits for. `on_lost` hears of each lost lease."""

    def __init__(
        self,
        config: Config,
        membership: Membership,
        mesh: Mesh,
        store: HostedStore,
        nodes: NodeStore,
        tasks: Tasks,
        metrics: Metrics,
        on_lost: Callable[[Lease], None],
    ) -> None:
        self._config, self._node, self._uptime = config, membership.node, membership.uptime
        self._mesh, self._store, self._nodes = mesh, store, nodes
        self._tasks, self._metrics, self._on_lost = tasks, metrics, on_lost
        self.slots: dict[str, Slot] = {}
        self.slicer = Slicer()
        self._origins: Counter[str] = Counter()
        self._silent: set[str] = set()
        self._answered: list[Slot] = []
        self._writes: list[tuple[Slot, Write]] = []
        self._writing: asyncio.Task[None] | None = None

    def is_full(self) -> bool:
        return len(self.slots) >= self._config.limits.matches

    def count_from(self, origin: str) -> int:
        """How many of the things here were opened from one address."""
        return self._origins[origin]

    def adopt(self, slot: Slot) -> None:
        self.slots[slot.lease.hosted] = slot
        self._origins[slot.origin] += 1
        if slot.lease.fence > 1:
            self._excuse(slot)
        slot.queue.append(Tick(slot.lease.hosted))
        self._save(slot)
        self._pump(slot)

    def push(self, slot: Slot, order: Order) -> None:
        if len(slot.queue) >= MAX_QUEUED and isinstance(order, Command) and order.request:
            self.refuse(order, storage_away())
            return
        slot.queue.append(order)
        if type(order) is not Command or type(order.request) is not Answer:
            self._pump(slot)
            return
        if not self._answered:
            asyncio.get_running_loop().call_soon(self._pump_answered)
        self._answered.append(slot)

    def _pump_answered(self) -> None:
        """Answers that came together are obeyed in a row, while the engine is in the CPU cache."""
        slots, self._answered = self._answered, []
        for slot in slots:
            self._pump(slot)

    def submit(self, order: Order) -> None:
        """A thing's order to itself, such as its bot's answer. It lapses with the lease."""
        slot = self.slots.get(order.hosted)
        if slot is not None:
            slot.queue.append(order)
            self._pump(slot)

    def refuse(self, order: Order, refusal: Refused) -> None:
        if isinstance(order, Command) and order.request is not None and order.sender[0]:
            node, connection = order.sender
            data = encode(refusal.reply_to(order.request))
            self._mesh.send(node, Delivery(order.hosted, connection, data, order.request.id))

    def drop(self, slot: Slot) -> None:
        """Forget it. Whatever was not stored was not acknowledged, and will be sent again."""
        if self._holds(slot):
            del self.slots[slot.lease.hosted]
            self._origins[slot.origin] -= 1
            if not self._origins[slot.origin]:
                del self._origins[slot.origin]

    def drop_all(self) -> None:
        self.slots.clear()
        self._origins.clear()

    def dismiss_attendees_of(self, node: str) -> None:
        for slot in list(self.slots.values()):
            for address in list(slot.thing.attendees()):
                if address[0] == node:
                    self._excuse(slot)
                    self.push(slot, Command(slot.lease.hosted, address, None, None))

    async def tick(self) -> None:
        """Spread over a heartbeat, so that no player waits behind thousands of clocks."""
        slots, beat = list(self.slots.values()), self._config.beat
        for part in range(TICK_SLICES):
            silent = self._silent = self._mesh.silent(1.5 * beat)
            now = self._uptime.milliseconds()
            for slot in slots[part::TICK_SLICES]:
                if silent and any(node in silent for node, _ in slot.thing.attendees()):
                    self._excuse(slot)
                if not slot.busy and self._holds(slot) and slot.thing.is_due(now):
                    self.push(slot, Tick(slot.lease.hosted))
            await asyncio.sleep(beat / TICK_SLICES)

    def _excuse(self, slot: Slot) -> None:
        slot.excused = self._uptime.milliseconds() + int(EXCUSED_LEASES * self._config.lease * 1000)

    def _holds(self, slot: Slot) -> bool:
        return self.slots.get(slot.lease.hosted) is slot

    def _pump(self, slot: Slot) -> None:
        while slot.queue and not slot.busy and self._holds(slot):
            slot.busy = True
            now = self._uptime.milliseconds()
            if now < slot.excused:
                slot.thing.excuse(now, self._silent)
            unfinished = self.slicer.begin(partial(self._obey, slot, slot.queue.popleft(), now))
            if unfinished is None:
                self._save(slot)
            else:
                slot.midway = True
                self._tasks.spawn(self._see_through(slot, unfinished))

    def _obey(self, slot: Slot, order: Order, now: int) -> None:
        try:
            slot.thing.obey(order, now)
        except Exception as error:
            # The exception's own text might name a hidden card, so only the record has it.
            self._metrics.match_errors += 1
            where = {slot.kind: order.hosted, "error": type(error).__name__}
            log.error(f"an exception stopped a {slot.kind}", extra=where)
            slot.thing.break_down(traceback.format_exc())

    async def _see_through(self, slot: Slot, runner: Runner) -> None:
        await self.slicer.finish(runner)
        slot.midway = False
        if self._holds(slot):
            self._save(slot)
            self._pump(slot)

    def _save(self, slot: Slot) -> None:
        write = slot.thing.take_write()
        if write is None:
            self._show(slot)
            return
        slot.busy = True
        self._writes.append((slot, write))
        if self._writing is None:
            self._writing = self._tasks.spawn(self._write_all())

    async def _write_all(self) -> None:
        """Whatever gathers while one batch is being synced to disk goes in the next."""
        try:
            while self._writes:
                batch, self._writes = self._writes[:MAX_BATCH], self._writes[MAX_BATCH:]
                await self._write(batch)
        finally:
            self._writing = None

    async def _write(self, batch: list[tuple[Slot, Write]]) -> None:
        started = time.monotonic()
        newcomers = [new for slot, _ in batch for new in slot.thing.take_newcomers()]
        for start in range(0, len(newcomers), NEWCOMERS_AT_ONCE):
            some = newcomers[start : start + NEWCOMERS_AT_ONCE]
            await asyncio.gather(*[persistently(partial(self._store.add, new)) for new in some])
        writes = [(slot.lease, write) for slot, write in batch]
        stored = await persistently(partial(self._store.write, writes))
        self._metrics.time_write(time.monotonic() - started)
        now = self._uptime.milliseconds()
        for (slot, _), ours in zip(batch, stored, strict=True):
            if ours:
                slot.lease.seq += 1
                slot.thing.stored(now)
                self._show(slot)
                self._pump(slot)
            elif self._holds(slot):
                self._metrics.leases_lost += 1
                where = {slot.kind: slot.lease.hosted}
                log.warning(f"lost a {slot.kind} to another owner", extra=where)
                self.drop(slot)
                self._on_lost(slot.lease)

    def _show(self, slot: Slot) -> None:
        thing = slot.thing
        for to, letter in thing.take_outbox():
            if type(letter) is Delivery:
                letter.fence = slot.lease.fence
            self._mesh.send(to, letter)
        slot.busy = False
        thing.shown()
        if slot.alarm is not None:
            slot.alarm.cancel()
            slot.alarm = None
        if (delay := thing.due_in()) is not None:
            tick = Tick(slot.lease.hosted)
            slot.alarm = asyncio.get_running_loop().call_later(delay / 1000, self.submit, tick)
        if not slot.chore:
            self._tidy(slot)

    def _tidy(self, slot: Slot) -> None:
        thing = slot.thing
        if not self._holds(slot):
            return
        chore = thing.take_chore()
        if chore is not None:
            slot.chore = True
            self._tasks.spawn(self._do_chore(slot, chore))
        elif thing.is_over() and not (thing.attendees() or slot.queue):
            self.drop(slot)
            self._tasks.spawn(self._retire(slot))

    async def _do_chore(self, slot: Slot, chore: Chore) -> None:
        try:
            await persistently(chore)
        finally:
            slot.chore = False
        if not slot.busy:
            self._tidy(slot)

    async def _retire(self, slot: Slot) -> None:
        let_go = self._store.erase if slot.thing.leaves_nothing() else self._store.release
        await persistently(partial(let_go, slot.lease))
        if slot.lease.hosted not in self.slots:
            await persistently(partial(self._nodes.drop_claim, self._node, slot.lease.hosted))

    async def hand_over(self) -> None:
        """Store a fresh checkpoint of each thing, and let go of it."""
        slots = list(self.slots.values())
        self.drop_all()
        await self._flush()
        for start in range(0, len(slots), MAX_BATCH):
            for slot in slots[start : start + MAX_BATCH]:
                if not slot.midway:
                    self._checkpoint(slot)
            await self._flush()

    def _checkpoint(self, slot: Slot) -> None:
        try:
            slot.thing.checkpoint()
        except Exception:  # its journal will do, and the others must still go
            log.error("could not take a checkpoint", extra={slot.kind: slot.lease.hosted})
        else:
            self._save(slot)

    async def _flush(self) -> None:
        if self._writing is not None:
            await asyncio.shield(self._writing)
