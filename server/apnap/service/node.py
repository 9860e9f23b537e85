"""One server process: its parts, its heartbeat, and how it starts and stops."""

import asyncio
import contextlib
import os
import socket
import time
from collections.abc import AsyncIterator

from apnap.cards.library import Library
from apnap.service.accounts.tokens import new_id
from apnap.service.cluster.commands import Command, Delivery, End, Summons
from apnap.service.cluster.hosting import Host
from apnap.service.cluster.mesh import Kick, Leaving, Letter, Mesh, Moved, Reset, Shout
from apnap.service.cluster.routing import Router
from apnap.service.cluster.uptime import Uptime
from apnap.service.config import Config
from apnap.service.edge.gateway import Gateway
from apnap.service.lobby.lobby import Lobby
from apnap.service.matches.store import MatchStore
from apnap.service.storage.hosted import Lease
from apnap.service.storage.link import FAULTS, Link
from apnap.service.storage.nodes import NodeStore, Roll
from apnap.service.tasks import Tasks, log
from apnap.service.telemetry.metrics import Exporter, Gauges, Metrics, Siblings
from apnap.service.telemetry.mqtt import Publisher
from apnap_protocol.messages import Code, Status

HAND_OVER_SECONDS = 8.0
AUDIT_LEASES = 12
"""How often a node checks that it hosts every match that it has claimed."""


class Node:
    def __init__(self, config: Config, library: Library, siblings: Siblings | None = None) -> None:
        self.id = new_id()
        self.config = config
        self.keep_seconds = config.keep_days * 86_400
        self.tasks, self.metrics, self.uptime = Tasks(), Metrics(), Uptime(config.beat)
        # Heartbeats, answers and letters never wait for a connection behind a crowd's logins.
        self.link, self.lifeline = Link(config.redis), Link(config.redis)
        self.matches, self.nodes = MatchStore(self.link), NodeStore(self.link)
        self.mesh = Mesh(self.id, self.lifeline, self.tasks, self._receive)
        self.host, self.router = Host(self), Router(self)
        self.lobby = Lobby(self, library)
        self.gateway = Gateway(self)
        self.exporter = Exporter(self.metrics, self._gauges, siblings)
        self.mqtt: Publisher | None = None
        if config.mqtt:
            self.mqtt = Publisher(
                self.id,
                config,
                self.metrics,
                self.lobby.store,
                self.lobby.listing,
                lambda other: other in self.mesh.peers,
            )
        self.paused = False  # Redis is away
        self.leaving = False
        self._roll: Roll | None = None
        self._beating = asyncio.Lock()
        self._audit_at = 0.0
        self._fault = "no reply"

    @property
    def url(self) -> str:
        """The page's address. The websocket is at `/ws`."""
        return self.gateway.url

    def load(self) -> int:
        return len(self.host.slots) + len(self.gateway.sessions)

    async def start(self, listener: socket.socket | None = None) -> None:
        await self.link.redis.ping()
        self.tasks.spawn(self.mesh.listen(self.config.lease))
        await self.mesh.listening.wait()
        await self.beat()
        await self.gateway.open(listener)
        beat = self.config.beat
        self.tasks.repeat(self.beat, beat)
        self.tasks.repeat(self._watch, beat / 2)
        self.tasks.repeat(self.host.tick, 0)
        self.tasks.repeat(self._adopt_orphans, beat)
        self.tasks.repeat(self.lobby.refresh, beat / 2)
        if self.mqtt is not None:
            self.tasks.repeat(self.mqtt.run, beat)
        log.info("serving", extra={"node": self.id, "url": self.url, "pid": os.getpid()})

    async def stop(self) -> None:
        """Hand the matches over first, so that the players' leaving starts no grace period."""
        self.leaving = True
        try:
            async with asyncio.timeout(HAND_OVER_SECONDS):
                if self._roll is not None and not self.paused:
                    async with self._beating:
                        roll = await self.nodes.beat(self.id, self.config.lease)
                        self.mesh.beat(roll.alive)  # a node that has just started must hear too
                        await self.host.hand_over()
                        await self.nodes.resign(self.id)
                    self.mesh.broadcast(Leaving())
                    await self.mesh.flush()
        except FAULTS:
            log.warning("could not hand over: the matches move when the lease runs out")
        await self.gateway.close()
        await self.tasks.cancel()
        self.host.close()
        self.lobby.close()
        with contextlib.suppress(*FAULTS):
            await self.link.close()
            await self.lifeline.close()

    async def beat(self) -> None:
        async with self._beating:
            if self.leaving:
                return
            try:
                roll = await NodeStore(self.lifeline).beat(self.id, self.config.lease)
            except FAULTS as fault:
                self._fault = str(fault)
                raise
            self._fault = "no reply"
            before, self._roll = self._roll, roll
        self.uptime.beat()
        self._set_paused(False)
        self.mesh.beat(roll.alive)
        if before is not None:
            for other in set(before.alive).difference(roll.alive):
                log.warning("a node has gone", extra={"other": other})
                self.host.dismiss_attendees_of(other)
            if not roll.held:
                self._start_afresh()
        self.router.review(roll.alive)

    async def is_alive(self, other: str) -> bool:
        if other not in self.mesh.peers and not (self._roll and other in self._roll.dead):
            await self.beat()  # it may have only just started
        return other in self.mesh.peers

    def _start_afresh(self) -> None:
        """The others took this node for dead, so nothing in its memory can be trusted."""
        log.warning("this node's lease ran out", extra={"node": self.id})
        self.host.slots.clear()
        self._audit_at = 0.0
        self.mesh.broadcast(Reset())
        self.router.reattach_all()

    def announce_move(self, lease: Lease) -> None:
        self.mesh.broadcast(Moved(lease.match, lease.fence))
        self.router.reattach(lease.match)
        self._audit_at = 0.0  # there is no new owner if it was Redis that lost a write

    async def _watch(self) -> None:
        if self.uptime.silence() > self.config.lease / 2:
            self._set_paused(True)
        self.gateway.expire_requests()
        self.exporter.share()

    def _gauges(self) -> Gauges:
        return Gauges(
            connections=len(self.gateway.sessions),
            matches=len(self.host.slots),
            nodes=len(self.mesh.peers) + 1,
            redis_up=not self.paused,
            mqtt_up=self.mqtt is not None and self.mqtt.up,
        )

    def _set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            if paused:
                log.warning("Redis is away", extra={"error": self._fault})
            else:
                log.info("Redis is back")
            for session in list(self.gateway.sessions.values()):
                session.send(Status(paused))

    async def _adopt_orphans(self) -> None:
        if time.monotonic() >= self._audit_at:
            self._audit_at = time.monotonic() + AUDIT_LEASES * self.config.lease
            await self.router.adopt_from(self.id)
        for other in self._roll.dead if self._roll and not self.leaving else []:
            await self.router.adopt_from(other)
            await self.nodes.bury(other)
            self.mesh.forget(other)

    def _receive(self, sender: str, letter: Letter) -> None:
        if isinstance(letter, Delivery | Summons):
            session = self.gateway.sessions.get(letter.connection)
            if isinstance(letter, Summons):
                if session is not None:
                    session.take_seat(letter.match, letter.key)
            elif session is not None and session.match == letter.match:
                if self.router.is_current(letter):
                    session.deliver(letter)
            elif session is not None and letter.re:
                session.deliver(Delivery(letter.match, 0, letter.data, letter.re))
        elif isinstance(letter, Command | End):
            self.router.route(letter, trust_cache=False)
        elif isinstance(letter, Moved):
            slot = self.host.slots.get(letter.match)
            if slot is not None and slot.lease.fence < letter.fence:
                self.host.drop(slot)
            self.router.reattach(letter.match)
        elif isinstance(letter, Reset):
            self.host.dismiss_attendees_of(sender)
            self.router.reattach_owned_by(sender)
        elif isinstance(letter, Leaving):
            self.tasks.spawn(self.beat())
        elif isinstance(letter, Shout):
            self.lobby.hear(letter.line)
        elif isinstance(letter, Kick):
            for session in list(self.gateway.sessions.values()):
                if session.person is not None and session.person.player == letter.player:
                    session.expel(Code.BANNED, "this identity has been banned")


@contextlib.asynccontextmanager
async def running(
    config: Config,
    library: Library,
    listener: socket.socket | None = None,
    siblings: Siblings | None = None,
) -> AsyncIterator[Node]:
    """A node that serves for as long as the block runs."""
    node = Node(config, library, siblings)
    try:
        await node.start(listener)
        yield node
    finally:
        await node.stop()
