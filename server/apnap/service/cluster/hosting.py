"""The matches that this node owns. An order goes: match, engine, Redis, and only then out."""

from __future__ import annotations

import asyncio
import time
import traceback
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TYPE_CHECKING

from apnap.service.cluster.commands import NOWHERE, Command, Delivery, Order, Tick
from apnap.service.cluster.slicing import Runner
from apnap.service.matches import clocks, orders
from apnap.service.matches.match import Match
from apnap.service.matches.store import MatchStore
from apnap.service.refusals import Refused, storage_away
from apnap.service.storage.hosted import Lease, Write
from apnap.service.tasks import log, persistently
from apnap_protocol.codec import encode
from apnap_protocol.decisions import Decision
from apnap_protocol.requests import Answer
from apnap_protocol.tables import Phase
from apnap_protocol.views import GameView
from apnap_sdk import Bot, BotError, View, make_bot
from apnap_sdk.bot import consult

if TYPE_CHECKING:
    from apnap.service.node import Node

MAX_QUEUED = 600
"""Orders that may wait for one match's write."""
MAX_BATCH = 200
TICK_SLICES = 10
EXCUSED_LEASES = 2
"""How long a match's clocks wait for a player whom the loss of a node has cut off."""


class Slot:
    """One match does one thing at a time: orders wait in `queue` while it is `busy` storing."""

    __slots__ = (
        "answered",
        "asked",
        "bots",
        "busy",
        "excused",
        "lease",
        "listing",
        "match",
        "midway",
        "queue",
    )

    def __init__(self, match: Match, lease: Lease) -> None:
        self.match, self.lease = match, lease
        self.queue: deque[Order] = deque()
        self.busy = self.listing = self.answered = False
        self.midway = False  # through a long order, so the match is not fit to read or store
        self.asked = (0, 0)  # the seat and number last put to one of the server's bots
        self.bots: dict[int, tuple[int, Bot]] = {}  # by seat, with the game that it remembers
        self.excused = 0  # the uptime until which a player's absence is our fault


class Host:
    def __init__(self, node: Node) -> None:
        self._node = node
        self.slots: dict[str, Slot] = {}
        self._stored = MatchStore(node.lifeline)
        self._silent: set[str] = set()
        self._writes: list[tuple[Slot, Write]] = []
        self._writing: asyncio.Task[None] | None = None
        self._bots = ThreadPoolExecutor(1, "bots")
        self._runner = Runner()

    def adopt(self, match: Match, lease: Lease) -> None:
        slot = self.slots[lease.match] = Slot(match, lease)
        if lease.fence > 1:
            self._excuse(slot)
        slot.queue.append(Tick(lease.match))
        self._store(slot)
        self._pump(slot)

    def push(self, slot: Slot, order: Order) -> None:
        if len(slot.queue) >= MAX_QUEUED and isinstance(order, Command) and order.request:
            self.refuse(order, storage_away())
        else:
            slot.queue.append(order)
            self._pump(slot)

    def refuse(self, order: Order, refusal: Refused) -> None:
        if isinstance(order, Command) and order.request is not None and order.sender[0]:
            node, connection = order.sender
            data = encode(refusal.reply_to(order.request))
            self._node.mesh.send(node, Delivery(order.match, connection, data, order.request.id))

    def drop(self, slot: Slot) -> None:
        """Forget a match. Whatever was not stored was not acknowledged, and will be sent again."""
        if self._holds(slot):
            del self.slots[slot.lease.match]

    def dismiss_attendees_of(self, node: str) -> None:
        for slot in list(self.slots.values()):
            for address in list(slot.match.audience.seat_of):
                if address[0] == node:
                    self._excuse(slot)
                    self.push(slot, Command(slot.lease.match, address, None, None))

    async def tick(self) -> None:
        """Spread over a heartbeat, so that no player waits behind thousands of clocks."""
        slots = list(self.slots.values())
        for part in range(TICK_SLICES):
            silent = self._silent = self._node.mesh.silent(1.5 * self._node.config.beat)
            now = self._node.uptime.milliseconds()
            for slot in slots[part::TICK_SLICES]:
                if silent and any(node in silent for node, _ in slot.match.audience.seat_of):
                    self._excuse(slot)
                if slot.busy or not self._holds(slot):
                    continue
                if slot.match.relisted or not clocks.can_wait(slot.match, now):
                    self.push(slot, Tick(slot.lease.match))
            await asyncio.sleep(self._node.config.beat / TICK_SLICES)

    def _excuse(self, slot: Slot) -> None:
        node = self._node
        slot.excused = node.uptime.milliseconds() + int(EXCUSED_LEASES * node.config.lease * 1000)

    def _is_cut_off(self, match: Match) -> bool:
        return any(
            all(node in self._silent for node, _ in match.audience.attending[seat])
            for seat, _ in match.record.clients()
        )

    def _holds(self, slot: Slot) -> bool:
        return self.slots.get(slot.lease.match) is slot

    def _pump(self, slot: Slot) -> None:
        while slot.queue and not slot.busy and self._holds(slot):
            order, match = slot.queue.popleft(), slot.match
            slot.busy = True
            now = self._node.uptime.milliseconds()
            if now < slot.excused and self._is_cut_off(match):
                match.since = now
            slot.answered = (
                type(order) is Command and type(order.request) is Answer and order.sender != NOWHERE
            )
            if self._runner.begin(partial(self._obey, match, order, now)):
                self._store(slot)
            else:
                runner, self._runner, slot.midway = self._runner, Runner(), True
                self._node.tasks.spawn(self._see_through(slot, runner))

    def _obey(self, match: Match, order: Order, now: int) -> None:
        try:
            orders.obey(match, order, now)
        except Exception as error:
            # The exception's own text might name a hidden card, so only the record has it.
            self._node.metrics.match_errors += 1
            where = {"match": order.match, "error": type(error).__name__}
            log.error("an exception stopped a match", extra=where)
            orders.break_down(match, traceback.format_exc())

    async def _see_through(self, slot: Slot, runner: Runner) -> None:
        await runner.finish()
        slot.midway = False
        if self._holds(slot):
            self._store(slot)
            self._pump(slot)

    def _store(self, slot: Slot) -> None:
        write = slot.match.take_write()
        if write is None:
            self._show(slot)
            return
        slot.busy = True
        self._writes.append((slot, write))
        if self._writing is None:
            self._writing = self._node.tasks.spawn(self._write_all())

    async def _write_all(self) -> None:
        """Whatever gathers while one batch is being synced to disk goes in the next."""
        try:
            while self._writes:
                batch, self._writes = self._writes[:MAX_BATCH], self._writes[MAX_BATCH:]
                await self._write(batch)
        finally:
            self._writing = None

    async def _write(self, batch: list[tuple[Slot, Write]]) -> None:
        node, started = self._node, time.monotonic()
        for slot, _ in batch:
            if slot.match.sequel is not None:
                await persistently(partial(node.matches.create, slot.match.sequel))
                slot.match.sequel = None
        writes = [(slot.lease, write) for slot, write in batch]
        stored = await persistently(partial(self._stored.write, writes))
        node.metrics.time_write(time.monotonic() - started)
        now = node.uptime.milliseconds()
        for (slot, _), ours in zip(batch, stored, strict=True):
            if ours:
                slot.lease.seq += 1
                slot.match.since = now  # the wait for the disk is on nobody's clock
                node.metrics.decisions += slot.answered
                self._show(slot)
                self._pump(slot)
            elif self._holds(slot):
                node.metrics.leases_lost += 1
                log.warning("lost a match to another owner", extra={"match": slot.lease.match})
                self.drop(slot)
                node.announce_move(slot.lease)

    def _show(self, slot: Slot) -> None:
        match, node = slot.match, self._node
        outbox, match.audience.outbox = match.audience.outbox, []
        for to, letter in outbox:
            if type(letter) is Delivery:
                letter.fence = slot.lease.fence
            node.mesh.send(to, letter)
        slot.busy = False
        if match.news:
            news, match.news = match.news, []
            if node.mqtt is not None and not match.record.settings.private:
                node.mqtt.report(match.record.match, news)
        if not self._holds(slot):
            return
        decision = match.decision
        if decision is not None and match.record.at(decision.seat).stock_bot:
            self._ask_bot(slot, decision)
        if slot.listing:
            return
        if match.relisted:
            slot.listing, match.relisted = True, False
            node.tasks.spawn(self._relist(slot))
        elif match.record.phase is Phase.FINISHED and not (match.audience.seat_of or slot.queue):
            self.drop(slot)
            node.tasks.spawn(self._retire(slot.lease))

    async def _relist(self, slot: Slot) -> None:
        """Idempotent, and repeated by the next owner if this one dies on the way."""
        node, record = self._node, slot.match.record
        table, former = record.table(), record.former
        if await persistently(partial(node.lobby.store.post, table, former, bool(node.mqtt))):
            node.metrics.matches_finished += 1
            log.info("match finished", extra={"match": record.match, "games": len(record.games)})
        if table.phase is Phase.FINISHED:
            await persistently(partial(node.matches.expire, record.match, node.keep_seconds))
        slot.listing = False

    async def _retire(self, lease: Lease) -> None:
        await persistently(partial(self._node.matches.release, lease))
        if lease.match not in self.slots:
            await persistently(partial(self._node.nodes.drop_claim, self._node.id, lease.match))

    def _ask_bot(self, slot: Slot, decision: Decision) -> None:
        asked = decision.seat, slot.match.progress.asked[decision.seat]
        if slot.asked != asked and slot.match.playing is not None:
            slot.asked = asked
            view = slot.match.playing.view(decision.seat)
            self._node.tasks.spawn(self._let_bot_answer(slot, view, decision, asked[1]))

    async def _let_bot_answer(
        self, slot: Slot, view: GameView, decision: Decision, number: int
    ) -> None:
        seat, game = decision.seat, len(slot.match.record.games)
        who = slot.match.record.at(seat)
        try:
            if seat not in slot.bots or slot.bots[seat][0] != game:
                slot.bots[seat] = game, make_bot(who.stock_bot)
            think = partial(consult, slot.bots[seat][1], View(view), decision)
            picks = await asyncio.get_running_loop().run_in_executor(self._bots, think)
        except BotError:
            log.warning("a bot failed, and gave the default", extra={"bot": who.stock_bot})
            picks = decision.default
        slot.queue.append(Command(slot.lease.match, NOWHERE, who.key, Answer(number, picks)))
        self._pump(slot)

    async def hand_over(self) -> None:
        """Store a fresh checkpoint of each match, and let go of it."""
        slots, self.slots = list(self.slots.values()), {}
        await self._flush()
        for start in range(0, len(slots), MAX_BATCH):
            for slot in slots[start : start + MAX_BATCH]:
                if slot.match.record.phase is Phase.PLAYING and not slot.midway:
                    self._checkpoint(slot)
            await self._flush()

    def _checkpoint(self, slot: Slot) -> None:
        try:
            slot.match.save_checkpoint()
        except Exception:  # its stored answers will do, and the other matches must still go
            log.error("could not take a checkpoint", extra={"match": slot.lease.match})
        else:
            slot.answered = False
            self._store(slot)

    async def _flush(self) -> None:
        if self._writing is not None:
            await asyncio.shield(self._writing)

    def close(self) -> None:
        self._bots.shutdown(wait=False, cancel_futures=True)
