"""Messages to and from msgpack: one message in each binary websocket frame."""

from typing import get_args

import msgspec
from msgspec.msgpack import Decoder, Encoder

from apnap_protocol.messages import AnyMessage
from apnap_protocol.requests import AnyRequest
from apnap_protocol.tables import REPLAY_VERSION, Replay

MAX_REQUEST_BYTES = 256 * 1024


class Malformed(ValueError):
    """The bytes are not what was expected. `request` is their `id`, if they have one."""

    def __init__(self, text: str, request: int = 0) -> None:
        super().__init__(text)
        self.request = request


class _Head(msgspec.Struct):
    t: str = ""
    id: int = 0
    version: int = 0


encode = Encoder().encode
_requests: Decoder[AnyRequest] = Decoder(AnyRequest)
_messages: Decoder[AnyMessage] = Decoder(AnyMessage)
_KNOWN = {kind.__struct_config__.tag for kind in get_args(AnyMessage)}
_UNREADABLE = (msgspec.DecodeError, UnicodeDecodeError, RecursionError)


def _head(data: bytes) -> _Head:
    try:
        return msgspec.msgpack.decode(data, type=_Head)
    except _UNREADABLE:
        return _Head()


def decode_request(data: bytes) -> AnyRequest:
    """Unknown fields are refused, so a request can nest no deeper than its type does."""
    try:
        return _requests.decode(data)
    except _UNREADABLE as error:
        text = "the message nests too deeply" if isinstance(error, RecursionError) else str(error)
        raise Malformed(text[:200], _head(data).id) from None


def decode_message(data: bytes) -> AnyMessage | None:
    """None for a kind of message that a later server has added."""
    try:
        return _messages.decode(data)
    except _UNREADABLE as error:
        kind = _head(data).t
        if kind and kind not in _KNOWN:
            return None
        raise Malformed(str(error)) from None


def decode_replay(data: bytes) -> Replay:
    version = _head(data).version
    if version > REPLAY_VERSION:
        raise Malformed(f"the replay has version {version}; this program reads {REPLAY_VERSION}")
    try:
        replay = msgspec.msgpack.decode(data, type=Replay)
    except _UNREADABLE as error:
        raise Malformed(f"not a replay: {error}") from None
    result = replay.table.result
    if result and result.winner not in (None, *range(len(replay.table.seats))):
        raise Malformed("not a replay: its winner has no seat")
    return replay
