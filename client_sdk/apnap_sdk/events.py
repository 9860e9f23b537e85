"""Following a server's MQTT topics, for dashboards, overlays and tournament tools."""

import asyncio
import contextlib
from collections.abc import AsyncGenerator

import aiomqtt
import msgspec

from apnap_protocol.broker import BrokerClient, broker_options
from apnap_protocol.topics import ROOT, AnyEvent, Finished

RECONNECT_SECONDS = 1.0
REMEMBERED_RESULTS = 100_000
_decoder: msgspec.json.Decoder[AnyEvent] = msgspec.json.Decoder(AnyEvent)


async def subscribe(
    url: str, topic: str = "#", *, name: str | None = None, ca_file: str | None = None
) -> AsyncGenerator[AnyEvent, None]:
    """The events on `apnap/v1/` + `topic`, such as `matches/+/result`, with no result twice.

    It reconnects after the first success. With a `name`, the broker keeps this subscriber's
    starts and results while it is away. An event counts as handled once the next is asked for, so
    the one in hand when a subscriber stops comes again at its next start.
    """
    options, connected = broker_options(url, ca_file), False
    seen: dict[str, None] = {}
    while True:
        client = BrokerClient(**options, identifier=name, clean_session=not name)
        if name:
            client.hold_acknowledgements()
        try:
            async with client:
                connected = True
                await client.subscribe(f"{ROOT}/{topic}", qos=1)
                async for message in client.messages:
                    event = None
                    with contextlib.suppress(msgspec.DecodeError):  # from a later server
                        event = _decoder.decode(message.payload)
                    if event is not None and _is_new(event, seen):
                        yield event
                    client.acknowledge(message)
        except aiomqtt.MqttError as error:
            if not connected:
                raise ConnectionError(f"cannot subscribe at the broker: {error}") from error
        await asyncio.sleep(RECONNECT_SECONDS)


def _is_new(event: AnyEvent, seen: dict[str, None]) -> bool:
    if isinstance(event, Finished):
        if event.id in seen:
            return False
        seen[event.id] = None
        if len(seen) > REMEMBERED_RESULTS:
            del seen[next(iter(seen))]
    return True
