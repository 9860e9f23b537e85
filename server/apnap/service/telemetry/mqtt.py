"""Publishing to MQTT, off to the side: play never waits for the broker.

Starts and events wait in a bounded queue. Results, pairings and standings wait in Redis until the
broker has taken them.
"""

import asyncio
import contextlib
import logging
import time
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Protocol

import aiomqtt
from msgspec.json import encode
from msgspec.structs import replace

from apnap.service.config import Config
from apnap.service.storage.bulletins import Bulletins
from apnap.service.storage.hosted import EVENT_SECONDS
from apnap.service.storage.link import FAULTS
from apnap.service.tasks import log
from apnap.service.telemetry.metrics import Metrics
from apnap_protocol import messages, topics
from apnap_protocol.broker import BrokerClient, broker_options
from apnap_protocol.tables import Table
from apnap_protocol.views import LogEvent

MAX_WAITING = 10_000
ROUND_SECONDS = 0.2
"""A publish is costly, so the lines that a match logs within a round go out as one message."""
OFFLINE_LEASES = 12
"""How long the broker retains that a node is offline."""
TIMEOUT = 5.0

_quiet = logging.getLogger("apnap.service.broker")
_quiet.setLevel(logging.CRITICAL)


def _lines(events: list[LogEvent]) -> list[topics.Line]:
    return [topics.Line(event.kind, event.text, event.rule) for event in events]


class Outbox(Protocol):
    """Where results wait, and where the nodes agree on which of them publishes for all."""

    async def take_turn(self, duty: str, node: str, seconds: float) -> bool: ...

    async def unsent_results(self) -> list[tuple[bytes, Table]]: ...

    async def results_sent(self, refs: list[bytes]) -> None: ...


class Publisher:
    """`listing` reads the lobby, and `is_peer` says whether another node is alive."""

    def __init__(
        self,
        node: str,
        config: Config,
        metrics: Metrics,
        outbox: Outbox,
        bulletins: Bulletins,
        listing: Callable[[], Awaitable[messages.Lobby]],
        is_peer: Callable[[str], bool],
    ) -> None:
        self._node, self._config, self._metrics = node, config, metrics
        self._outbox, self._listing, self._is_peer = outbox, listing, is_peer
        self._bulletins = bulletins
        self._options = broker_options(config.mqtt, config.mqtt_ca)
        self._waiting: deque[topics.Started | topics.Happened] = deque()
        self._open: dict[str, topics.Happened] = {}  # waiting, and can take more lines
        self._lobby: topics.Tables | None = None
        self._present: dict[str, tuple[bool, float]] = {}  # whether online, and since when
        self._refused: set[str] = set()  # the kinds of message that the log has told of
        self._results_due = 0.0
        self.up = self._warned = False

    def report(self, match: str, news: list[Table | list[LogEvent]]) -> None:
        for item in news:
            if isinstance(item, list) and match in self._open and len(self._open[match].log) < 200:
                self._open[match].log += _lines(item)
            elif len(self._waiting) >= MAX_WAITING:
                self._metrics.mqtt_dropped += 1
            elif isinstance(item, Table):
                self._waiting.append(topics.Started(item))
            else:
                self._open[match] = topics.Happened(match, _lines(item))
                self._waiting.append(self._open[match])

    async def run(self) -> None:
        """One connection: aiomqtt does not reconnect, and a client cannot be used twice."""
        node = self._node
        topic, offline = topics.node_topic(node), encode(topics.Presence(node, False))
        try:
            async with BrokerClient(
                **self._options,
                identifier=f"apnap-{node}",
                protocol=aiomqtt.ProtocolVersion.V5,
                will=aiomqtt.Will(topic, offline, qos=1, retain=True),
                keepalive=10,
                timeout=TIMEOUT,
                logger=_quiet,
            ) as client:
                self.up, self._warned, self._lobby, self._present = True, False, None, {}
                await self._announce(client)
                await client.subscribe(topics.node_topic("+"))
                try:
                    await self._publish(client)
                except asyncio.CancelledError:  # a clean goodbye sends no will
                    with contextlib.suppress(aiomqtt.MqttError):
                        await client.publish(topic, offline, 1, True, timeout=0.15)
                    raise
        except aiomqtt.MqttError as error:
            if not self._warned:
                log.warning("the MQTT broker is away", extra={"error": str(error)})
            self._warned = True
        finally:
            self.up = False

    async def _offer(
        self,
        client: BrokerClient,
        kind: str,
        topic: str,
        payload: bytes,
        *,
        retain: bool = False,
        seconds: int = 0,
    ) -> bool:
        """Whether the broker took it."""
        reason = await client.offer(topic, payload, retain=retain, seconds=seconds)
        if not reason:
            self._refused.discard(kind)
            return True
        self._metrics.mqtt_refused += 1
        if kind not in self._refused:
            self._refused.add(kind)
            log.warning(
                "the MQTT broker refused a message", extra={"topic": topic, "error": reason}
            )
        return False

    async def _announce(self, client: BrokerClient) -> None:
        online = encode(topics.Presence(self._node, True))
        await self._offer(client, "node", topics.node_topic(self._node), online, retain=True)

    async def _publish(self, client: BrokerClient) -> None:
        due = 0.0
        while True:
            await self._publish_news(client)
            if time.monotonic() >= due:
                due = time.monotonic() + self._config.beat
                with contextlib.suppress(*FAULTS):
                    if time.monotonic() >= self._results_due and await self._turn("mqtt-results"):
                        await self._publish_results(client)
                        await self._publish_bulletins(client)
                    if await self._turn("mqtt"):
                        await self._publish_lobby(client)
                        await self._clear_the_departed(client)
                    else:
                        self._lobby = None
            try:
                async with asyncio.timeout(ROUND_SECONDS):
                    message = await anext(client.messages)  # raises on a disconnection
            except TimeoutError:
                continue
            await self._note_presence(client, message)

    async def _turn(self, duty: str) -> bool:
        """One node at a time publishes for all."""
        return await self._outbox.take_turn(duty, self._node, self._config.lease)

    async def _note_presence(self, client: BrokerClient, message: aiomqtt.Message) -> None:
        other = message.topic.value.rpartition("/")[2]
        online = message.payload == encode(topics.Presence(other, True))
        if other == self._node:
            if not online:  # it was given up for dead
                await self._announce(client)
        elif message.payload:
            self._present[other] = online, time.monotonic()
        else:
            self._present.pop(other, None)

    async def _clear_the_departed(self, client: BrokerClient) -> None:
        """Each start makes a new id, and a broker that was down at a death has sent no will."""
        for other, (online, since) in list(self._present.items()):
            waited = (time.monotonic() - since) / self._config.lease
            if not self._is_peer(other) and waited > (1 if online else OFFLINE_LEASES):
                payload = encode(topics.Presence(other, False)) if online else b""
                await self._offer(client, "node", topics.node_topic(other), payload, retain=True)
                del self._present[other]

    async def _publish_news(self, client: BrokerClient) -> None:
        self._open.clear()
        for _ in range(len(self._waiting)):
            event = self._waiting[0]
            if isinstance(event, topics.Started):
                topic = topics.match_topic(event.table.match, "start")
                await self._offer(client, "start", topic, encode(event))
            else:
                await client.publish(topics.match_topic(event.match, "events"), encode(event))
            self._waiting.popleft()

    async def _publish_results(self, client: BrokerClient) -> None:
        while results := await self._outbox.unsent_results():
            await self._publish_news(client)  # a match's last events, if they are here, go first
            taken = []
            for ref, table in results:
                topic = topics.match_topic(table.match, "result")
                payload = encode(topics.Finished(f"{table.match}-result", _discreet(table)))
                if await self._offer(client, "result", topic, payload):
                    taken.append(ref)
            if taken:
                await self._outbox.results_sent(taken)
            if len(taken) < len(results):  # let the turn lapse: another node may have the right
                self._results_due = time.monotonic() + 2 * self._config.lease
                return

    async def _publish_bulletins(self, client: BrokerClient) -> None:
        """The broker keeps them for as long as Redis keeps a finished tournament."""
        seconds = min(max(EVENT_SECONDS, int(self._config.keep_seconds)), 2**32 - 1)
        for topic, payload in (await self._bulletins.unsent()).items():
            if await self._offer(client, "bulletin", topic, payload, retain=True, seconds=seconds):
                await self._bulletins.sent(topic, payload)

    async def _publish_lobby(self, client: BrokerClient) -> None:
        listing = await self._listing()
        tables = topics.Tables(listing.tables, listing.queues)
        if tables != self._lobby:
            if await self._offer(client, "lobby", topics.LOBBY, encode(tables), retain=True):
                self._lobby = tables


def _discreet(table: Table) -> Table:
    """Of a private match, only those who know its id can tell who played."""
    if not table.settings.private:
        return table
    seats = [replace(seat, name="", player="") for seat in table.seats]
    return replace(table, settings=replace(table.settings, title=""), seats=seats)
