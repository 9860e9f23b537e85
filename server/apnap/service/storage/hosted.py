"""Anything that is hosted, in Redis."""

from dataclasses import dataclass

from msgspec import Struct


class Write(Struct):
    """One atomic change. With `frames`, it is a checkpoint: the stream of answers starts afresh."""

    fields: dict[str, bytes]
    entry: bytes = b""
    frames: bytes = b""


def keys_of(match: str) -> list[str]:
    return [f"apnap:{{{match}}}:match", f"apnap:{{{match}}}:answers", f"apnap:{{{match}}}:replay"]


@dataclass
class Lease:
    """A node's hold on a match. `seq` is that of its last write."""

    match: str
    fence: int
    seq: int
