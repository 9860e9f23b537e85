"""A JSON Schema of the protocol, generated from the types that the codec reads and writes."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import msgspec
from msgspec import inspect

from apnap_protocol.envelope import VERSION
from apnap_protocol.messages import AnyMessage
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import Replay
from apnap_protocol.topics import AnyEvent

_ABOUT = (
    "One websocket frame: a Request from a client, or a Message from the server. Frames are "
    "msgpack, which differs from JSON twice: GameView's objects and faces have integer keys, and a "
    "base64 string here is bin there. Replay is a replay file, and Event an MQTT payload."
)


def schema() -> dict[str, Any]:
    kinds = [AnyRequest, AnyMessage, AnyEvent, Replay]
    (request, message, event, _), records = msgspec.json.schema_components(kinds)
    for record in _records(inspect.multi_type_info(kinds), set()):
        if record.array_like:  # JSON Schema has no names for an array's items
            items = records[record.cls.__name__]["prefixItems"]
            for item, field in zip(items, record.fields, strict=True):
                item["title"] = field.name
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"Apnap's protocol, version {VERSION}",
        "description": _ABOUT,
        "anyOf": [{"$ref": "#/$defs/Request"}, {"$ref": "#/$defs/Message"}],
        "$defs": {"Request": request, "Message": message, "Event": event, **records},
    }


def _records(part: object, seen: set[type]) -> Iterator[inspect.StructType]:
    """Each record that a type mentions, once."""
    if isinstance(part, inspect.StructType):
        if part.cls in seen:
            return
        seen.add(part.cls)
        yield part
    if isinstance(part, inspect.Type | inspect.Field):
        part = msgspec.structs.astuple(part)
    for inner in part if isinstance(part, tuple) else ():
        yield from _records(inner, seen)


@cache
def schema_text() -> bytes:
    return msgspec.json.format(msgspec.json.encode(schema())) + b"\n"
