"""Card data in the form that opens quickly: each record stays packed until it is asked for."""

import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from typing import Self

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from apnap.cards.names import index_names
from apnap.cards.records import Record

CATALOG_VERSION = 1
_RECORD = msgspec.msgpack.Decoder(Record)
_MELDS_INTO = re.compile(r"meld them into ([^.]+)\.")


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
        """The card that melds a pair gets the result, which the data lists apart, as its back."""
        record = _RECORD.decode(self.packed[name])
        printed = record.printed
        if printed.layout != "meld" or len(printed.faces) > 1:
            return record
        into = _MELDS_INTO.search(printed.faces[0].text)
        if into is None or into[1] not in self.packed:
            return record
        faces = (*printed.faces, _RECORD.decode(self.packed[into[1]]).printed.faces[0])
        return replace(record, printed=replace(printed, faces=faces))

    def records(self) -> Iterator[Record]:
        """As the data has them."""
        return map(_RECORD.decode, self.packed.values())
