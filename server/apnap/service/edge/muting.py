"""Keeping the chat of those whom a player has muted or blocked from reaching them."""

from collections.abc import Collection

from msgspec import Struct
from msgspec.msgpack import Decoder, decode

from apnap_protocol.codec import encode
from apnap_protocol.tables import ChatLine


class _Talk(Struct):
    """The chat in any message: a `line`, or a snapshot's recent lines."""

    line: ChatLine | None = None
    chat: list[ChatLine] = []


_read = Decoder(_Talk).decode


def without(ignored: Collection[str], data: bytes) -> bytes:
    """An encoded message, less those players' lines. Empty if it was only such a line."""
    talk = _read(data)
    if talk.line is not None and talk.line.player in ignored:
        return b""
    heard = [line for line in talk.chat if line.player not in ignored]
    return data if len(heard) == len(talk.chat) else encode(decode(data) | {"chat": heard})
