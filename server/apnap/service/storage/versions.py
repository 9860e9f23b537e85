"""The version of what the service stores. Add fields with defaults; raise it for other changes."""

from typing import Any, TypeVar

from msgspec import Raw
from msgspec.msgpack import decode

from apnap.engine.storage.nodes import StorageError
from apnap_protocol.codec import encode

T = TypeVar("T")
VERSION = 1


def check_version(found: int) -> None:
    if found > VERSION:
        raise StorageError(f"stored data has version {found}; this node reads {VERSION}")


def stamp(value: Any) -> bytes:
    """`[version, value]`, for a value that has no field for its version."""
    return encode((VERSION, value))


def unstamp(data: bytes, kind: type[T]) -> T:
    version, value = decode(data, type=tuple[int, Raw])
    check_version(version)
    return decode(value, type=kind)
