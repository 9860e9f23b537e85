"""One server process: its parts put together, and how it starts and stops.

No part knows the node. Each is given the parts beneath it, and a callback for what lies above.
"""

import asyncio
import contextlib
import os
import socket
from collections.abc import AsyncIterator

from apnap.cards.library import Library
from apnap.service.accounts.circles import Circles
from apnap.service.accounts.identities import Identities
from apnap.service.accounts.tokens import new_id
from apnap.service.bots.pool import BotPool
from apnap.service.cluster.commands import Command, Delivery, End, Summons
from apnap.service.cluster.hosted import Kind
from apnap.service.cluster.hosting import Host
from apnap.service.cluster.membership import Membership
from apnap.service.cluster.mesh import Leaving, Letter, Mesh, Moved, Reset, Shout, Tell
from apnap.service.cluster.routing import Router
from apnap.service.config import Config
from apnap.service.drafts import records as draft_records
from apnap.service.drafts.events import EventDecks
from apnap.service.drafts.hosted import DraftKind
from apnap.service.drafts.store import DraftStore
from apnap.service.edge.gateway import Gateway
from apnap.service.lobby.community import Community
from apnap.service.lobby.drafts import DraftDesk
from apnap.service.lobby.listing import Listing
from apnap.service.lobby.lobby import Lobby
from apnap.service.lobby.players import Players
from apnap.service.lobby.queue import Queue
from apnap.service.lobby.quotas import Quotas
from apnap.service.lobby.shelf import Shelf
from apnap.service.lobby.stocking import Stocking
from apnap.service.lobby.tables import Tables
from apnap.service.lobby.tournaments import TournamentDesk
from apnap.service.lobby.turns import Turns
from apnap.service.lobby.workshop import Workshop
from apnap.service.matches import store as match_store
from apnap.service.matches.desertions import Desertions
from apnap.service.matches.hosted import MatchKind
from apnap.service.storage.budget import BudgetStore
from apnap.service.storage.bulletins import Bulletins
from apnap.service.storage.hosted import HostedStore
from apnap.service.storage.link import FAULTS, Link
from apnap.service.storage.lobby import LobbyStore
from apnap.service.storage.nodes import NodeStore
from apnap.service.storage.players import DeckStore
from apnap.service.tasks import Tasks, log
from apnap.service.telemetry.metrics import Exporter, Gauges, Metrics, Siblings
from apnap.service.telemetry.mqtt import Publisher
from apnap.service.tournaments import records as tournament_records
from apnap.service.tournaments.hosted import TournamentKind
from apnap.service.tournaments.store import TournamentStore
from apnap.service.tournaments.watching import Watcher
from apnap_protocol.building import CardPool
from apnap_protocol.messages import Status

HAND_OVER_SECONDS = 8.0


class Node:
    def __init__(self, config: Config, library: Library, siblings: Siblings | None = None) -> None:
        self.id, self.config = new_id(), config
        self.tasks, self.metrics = Tasks(), Metrics()
        self.exporter = Exporter(self.metrics, self._gauges, siblings)
        # Heartbeats, answers and letters never wait for a connection behind a crowd's logins.
        self.link, self.lifeline = Link(config.redis), Link(config.redis)
        self.matches = match_store.MatchStore(self.link)
        self.drafts = DraftStore(self.link, config.keep_seconds)
        self.tournaments = TournamentStore(self.link, config.keep_seconds)
        self.lobby_store = LobbyStore(self.link, config.keep_seconds)
        self.bots, self.turns = BotPool(config.bot_workers), Turns(self.tasks)
        self.kinds: dict[str, Kind] = {}
        self._build_cluster()
        self._build_lobby(library)
        self._build_kinds(library)
        self.gateway = Gateway(
            config,
            self.membership,
            self.router,
            self.lobby,
            self.tasks,
            self.metrics,
            self.exporter.exposition,
        )

    def _build_cluster(self) -> None:
        config, tasks, metrics, nodes = self.config, self.tasks, self.metrics, NodeStore(self.link)
        mesh = self.mesh = Mesh(self.id, self.lifeline, tasks, self._receive)
        membership = self.membership = Membership(
            self.id,
            config,
            NodeStore(self.lifeline),
            mesh,
            on_beat=lambda before, roll: self.router.review(before, roll),
            on_pause=lambda paused: self.gateway.tell_all(Status(paused)),
        )
        self.host: Host = Host(
            config,
            membership,
            mesh,
            HostedStore(self.lifeline),
            nodes,
            tasks,
            metrics,
            on_lost=lambda lease: self.router.lost(lease),
        )
        store = HostedStore(self.link)
        self.router: Router = Router(
            config, membership, mesh, self.host, store, nodes, self.kinds, tasks, metrics
        )

    def _build_lobby(self, library: Library) -> None:
        config, link, store, matches = self.config, self.link, self.lobby_store, self.matches
        shelf = Shelf(library, self.turns)
        quotas = self.quotas = Quotas(config.limits, self.host, store, BudgetStore(link))
        queue = Queue(link, store, matches, self.membership, self.mesh, shelf, quotas, self.tasks)
        listing = Listing(store, queue, self.mesh)
        drafts = DraftDesk(library, self.turns, self.drafts, quotas)
        tables, route = Tables(matches, shelf, quotas, Circles(link)), self.router.route
        community = Community(
            self.id, config.lease, link, store, self.mesh, route, tables, queue, quotas
        )
        presence = self.presence = community.presence
        players = Players(
            config.password, Identities(link), DeckStore(link), store, shelf, quotas, presence
        )
        workshop = Workshop(library, self.turns, shelf, DeckStore(link))
        stocking = Stocking(config, library, link, self.tasks, self._cards_changed)
        tournaments = TournamentDesk(self.tournaments, shelf, drafts, quotas, Circles(link))
        self.lobby = Lobby(
            players,
            tables,
            queue,
            listing,
            shelf,
            drafts,
            tournaments,
            community,
            workshop,
            stocking,
        )

    def _build_kinds(self, library: Library) -> None:
        self.mqtt: Publisher | None = None
        if self.config.mqtt:
            self.mqtt = Publisher(
                self.id,
                self.config,
                self.metrics,
                self.lobby_store,
                Bulletins(self.link),
                self.lobby.listing.read,
                lambda other: other in self.mesh.peers,
            )
        self.kinds[draft_records.KIND] = DraftKind(self.drafts, self.mesh.tell)
        self.event_decks = EventDecks(self.drafts, self.router.route)
        self.kinds[tournament_records.KIND] = TournamentKind(
            self.tournaments,
            Watcher(self.matches, self.event_decks, self.router.route),
            Bulletins(self.link) if self.mqtt else None,
            self.mesh.tell,
            self.host.submit,
        )
        self.kinds[match_store.KIND] = MatchKind(
            self.config,
            self.matches,
            self.lobby_store,
            Desertions(self.link),
            self.bots,
            self.host.submit,
            self.tasks,
            self.metrics,
            self.mqtt,
            library,
        )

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
        await self.membership.beat()
        await self.quotas.measure()
        await self.presence.start()
        await self.gateway.open(listener)
        beat = self.config.beat
        self.tasks.repeat(self.membership.beat, beat)
        self.tasks.repeat(self._watch, beat / 2)
        self.tasks.repeat(self.host.tick, 0)
        self.tasks.repeat(self.router.adopt_orphans, beat)
        self.tasks.repeat(self.lobby.queue.pair_off, beat / 2)
        self.tasks.repeat(self.lobby.listing.refresh, beat / 2)
        self.tasks.repeat(self.presence.catch_up, beat / 4)
        self.tasks.repeat(self.presence.publish, beat / 2)
        self.tasks.repeat(self.quotas.measure, beat)
        self.tasks.repeat(self.lobby.stocking.watch, beat)
        self.tasks.spawn(self.lobby.workshop.prepare())
        if self.mqtt is not None:
            self.tasks.repeat(self.mqtt.run, beat)
        log.info("serving", extra={"node": self.id, "url": self.url, "pid": os.getpid()})

    async def stop(self) -> None:
        """Hand the matches over first, so that the players' leaving starts no grace period."""
        try:
            async with asyncio.timeout(HAND_OVER_SECONDS):
                await self.membership.resign(self.host.hand_over)
        except FAULTS:
            log.warning("could not hand over: the matches move when the lease runs out")
        await self.gateway.close()
        await self.tasks.cancel()
        self.bots.close()
        self.turns.close()
        self.lobby.community.close()
        with contextlib.suppress(*FAULTS):
            await self.link.close()
            await self.lifeline.close()

    async def _watch(self) -> None:
        self.membership.watch()
        self.gateway.expire_requests()
        self.exporter.share()

    async def _cards_changed(self, pool: CardPool) -> None:
        self.gateway.tell_all(pool)
        await self.lobby.workshop.prepare()

    def _gauges(self) -> Gauges:
        return Gauges(
            connections=len(self.gateway.sessions),
            matches=len(self.host.slots),
            nodes=len(self.mesh.peers) + 1,
            redis_up=not self.membership.paused,
            mqtt_up=self.mqtt is not None and self.mqtt.up,
        )

    def _receive(self, sender: str, letter: Letter) -> None:
        if isinstance(letter, Delivery):
            self.gateway.deliver(letter)
        elif isinstance(letter, Command | End):
            self.router.route(letter, trust_cache=False)
        elif isinstance(letter, Summons):
            self.gateway.summon(letter)
        elif isinstance(letter, Moved):
            self.router.moved(letter)
        elif isinstance(letter, Reset):
            self.router.reset(sender)
        elif isinstance(letter, Leaving):
            self.tasks.spawn(self.membership.beat())
        elif isinstance(letter, Shout):
            self.lobby.listing.hear(letter.line)
        elif isinstance(letter, Tell):
            self.presence.tell(letter.player, letter.data)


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
