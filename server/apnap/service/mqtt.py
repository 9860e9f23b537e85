"""Publishing to MQTT, off to the side: play never waits for the broker.

Starts and events wait in a bounded queue. Results wait in Redis until the broker has taken them.
"""

from __future__ import annotations

import asyncio
import contextlib
import logging
from collections import deque
from typing import TYPE_CHECKING

import aiomqtt
from msgspec.json import encode

from apnap.service.storage.link import FAULTS
from apnap.service.tasks import log
from apnap_protocol import topics
from apnap_protocol.tables import Table
from apnap_protocol.views import LogEvent

if TYPE_CHECKING:
    from apnap.service.node import Node

MAX_WAITING = 10_000
ROUND_SECONDS = 0.2
"""A publish is costly, so the lines that a match logs within a round go out as one message."""
RECONNECT_SECONDS = 1.0
TIMEOUT = 5.0

_quiet = logging.getLogger("apnap.service.broker")
_quiet.setLevel(logging.CRITICAL)


class Publisher:
    def __init__(self, node: Node) -> None:
        self._node = node
        self._options = topics.broker_options(node.config.mqtt, node.config.mqtt_ca)
        self._waiting: deque[topics.Started | topics.Happened] = deque()
        self._open: dict[str, topics.Happened] = {}  # waiting, and can take more lines
        self._lobby: topics.Tables | None = None
        self.up = False

    def report(self, match: str, news: list[Table | list[LogEvent]]) -> None:
        for item in news:
            if isinstance(item, list) and match in self._open and len(self._open[match].log) < 200:
                self._open[match].log += item
            elif len(self._waiting) >= MAX_WAITING:
                self._node.metrics.mqtt_dropped += 1
            elif isinstance(item, Table):
                self._waiting.append(topics.Started(item))
            else:
                self._open[match] = topics.Happened(match, list(item))
                self._waiting.append(self._open[match])

    async def run(self) -> None:
        node = self._node.id
        topic, offline = topics.node_topic(node), encode(topics.Presence(node, False))
        will, warned = aiomqtt.Will(topic, offline, qos=1, retain=True), False
        while True:
            try:  # aiomqtt does not reconnect, and a client cannot be used twice
                async with aiomqtt.Client(
                    **self._options, will=will, keepalive=10, timeout=TIMEOUT, logger=_quiet
                ) as client:
                    self.up, warned, self._lobby = True, False, None
                    await client.publish(topic, encode(topics.Presence(node, True)), 1, True)
                    try:
                        await self._publish(client)
                    except asyncio.CancelledError:  # a clean goodbye sends no will
                        with contextlib.suppress(aiomqtt.MqttError):
                            await client.publish(topic, offline, 1, True, timeout=0.15)
                        raise
            except aiomqtt.MqttError as error:
                if not warned:
                    log.warning("the MQTT broker is away", extra={"error": str(error)})
                self.up, warned = False, True
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _publish(self, client: aiomqtt.Client) -> None:
        node, due = self._node, 0.0
        loop = asyncio.get_running_loop()
        while True:
            await self._publish_news(client)
            if loop.time() >= due:
                due = loop.time() + node.config.beat
                with contextlib.suppress(*FAULTS):
                    if await node.lobby.store.take_turn("mqtt", node.id, node.config.lease):
                        await self._publish_shared(client)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(ROUND_SECONDS):
                    await anext(client.messages)  # none come, but this raises on a disconnection

    async def _publish_news(self, client: aiomqtt.Client) -> None:
        self._open.clear()
        for _ in range(len(self._waiting)):
            event = self._waiting[0]
            if isinstance(event, topics.Started):
                await client.publish(
                    topics.match_topic(event.table.match, "start"), encode(event), 1
                )
            else:
                await client.publish(topics.match_topic(event.match, "events"), encode(event))
            self._waiting.popleft()

    async def _publish_shared(self, client: aiomqtt.Client) -> None:
        """One node at a time publishes for all: the results, and the lobby."""
        lobby = self._node.lobby
        while results := await lobby.store.unsent_results():
            await self._publish_news(client)  # a match's last events, if they are here, go first
            for _, table in results:
                payload = encode(topics.Finished(f"{table.match}-result", table))
                await client.publish(topics.match_topic(table.match, "result"), payload, 1)
            await lobby.store.results_sent([ref for ref, _ in results])
        listing = await lobby.listing()
        tables = topics.Tables(listing.tables, listing.queues)
        if tables != self._lobby:
            await client.publish(topics.LOBBY, encode(tables), 1, True)
            self._lobby = tables
