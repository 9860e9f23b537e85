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
    starts and results while it is away.
    """
    options, connected = broker_options(url, ca_file), False
    seen: dict[str, None] = {}
    while True:
        try:
            async with BrokerClient(**options, identifier=name, clean_session=not name) as client:
                connected = True
                await client.subscribe(f"{ROOT}/{topic}", qos=1)
                async for message in client.messages:
                    event = None
                    with contextlib.suppress(msgspec.DecodeError):  # from a later server
                        event = _decoder.decode(message.payload)
                    if isinstance(event, Finished):
                        if event.id in seen:
                            continue
                        seen[event.id] = None
                        if len(seen) > REMEMBERED_RESULTS:
                            del seen[next(iter(seen))]
                    if event is not None:
                        yield event
        except aiomqtt.MqttError as error:
            if not connected:
                raise ConnectionError(f"cannot subscribe at the broker: {error}") from error
        await asyncio.sleep(RECONNECT_SECONDS)
