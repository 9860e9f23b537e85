"""Card data in the form that opens quickly: each record stays packed until it is asked for."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Self

import msgspec
from msgspec import Raw, Struct

from apnap.cards.names import index_names
from apnap.cards.records import Record

CATALOG_VERSION = 1
_RECORD = msgspec.msgpack.Decoder(Record)


class Catalog(Struct):
    """`digest` identifies the records, and `index` is from `names.index_names`."""

    version: int
    digest: str
    packed: dict[str, Raw]
    index: dict[str, str]

    @classmethod
    def of(cls, records: Sequence[Record]) -> Self:
        packed = {record.name: Raw(msgspec.msgpack.encode(record)) for record in records}
        digest = sha256(msgspec.msgpack.encode(packed)).hexdigest()
        return cls(CATALOG_VERSION, digest, packed, index_names(records))

    def record(self, name: str) -> Record:
        return _RECORD.decode(self.packed[name])

    def records(self) -> Iterator[Record]:
        return map(self.record, self.packed)
