"""Reading card data: Scryfall's JSON Lines or array, and MTGJSON's files, plain or gzipped."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from apnap.cards.errors import CardDataError
from apnap.cards.records import Record
from apnap.cards.sources import mtgjson, scryfall

_GZIP = b"\x1f\x8b"
_MTGJSON = re.compile(rb'\s*\{\s*"(meta|data)"')


def read_card_data(path: Path) -> list[Record]:
    """One record for each card. Tokens, emblems and art cards are left out."""
    try:
        data = path.read_bytes()
        data = gzip.decompress(data) if data.startswith(_GZIP) else data
        records = merge(_printings(data.removeprefix(codecs.BOM_UTF8)))
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise CardDataError(f"{path} is damaged or cut short: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        expected = "Scryfall or MTGJSON card data (UTF-8 JSON, plain or gzipped)"
        raise CardDataError(f"{path} is not {expected}: {error}") from error
    if not records:
        raise CardDataError(f"{path} holds no cards")
    return records


def _printings(data: bytes) -> Iterator[Record]:
    return mtgjson.read(data) if _MTGJSON.match(data) else scryfall.read(data)


def merge(printings: Iterable[Record]) -> list[Record]:
    """The last printing of each name gives its text, and all give their sets and other names.

    A playtest card never displaces the tournament card that shares its name.
    """
    merged: dict[str, Record] = {}
    for new in printings:
        old = merged.get(new.name)
        if old is not None:
            joke = new.legalities and old.is_tournament_card() and not new.is_tournament_card()
            new = replace(
                old if joke else new,
                legalities=old.legalities if joke else new.legalities or old.legalities,
                sets=tuple(sorted({*old.sets, *new.sets})),
                aliases=tuple(sorted({*old.aliases, *new.aliases})),
            )
        merged[new.name] = new
    return list(merged.values())
