"""Reading card data: Scryfall's JSON Lines or array, and MTGJSON's files, plain or gzipped."""

import codecs
import gzip
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from io import BufferedIOBase
from pathlib import Path

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import replace

from apnap.cards.boosters import Boosters
from apnap.cards.errors import CardDataError
from apnap.cards.records import Record
from apnap.cards.sources import mtgjson, mtgjson_boosters, rulings, scryfall
from apnap.cards.sources.rulings import Rulings

MAX_UNPACKED = 1_500_000_000
"""Bytes that a gzip may unpack to."""
_GZIP = b"\x1f\x8b"
_CHUNK, _START = 1 << 20, 1 << 13


class _Wrapper(Struct):
    """MTGJSON's `data` is an object, and that of a page of Scryfall's search results an array."""

    data: Raw = Raw()


class _Meta(Struct):
    date: str = ""


class _Dated(_Wrapper):
    meta: _Meta = msgspec.field(default_factory=_Meta)


class BoosterData(Struct):
    """By set code. `built` is the file's own date, as YYYY-MM-DD, if it gives one."""

    sets: dict[str, Boosters] = {}
    built: str = ""


def read_card_data(path: Path) -> list[Record]:
    """One record for each card. Tokens, emblems and art cards are left out."""
    with _opened(path) as (file, size):
        records = merge(_printings(file, size))
    if not records:
        raise CardDataError(f"{path} holds no cards")
    return records


def read_boosters(path: Path) -> BoosterData:
    """Only MTGJSON's set files and AllPrintings have any."""
    with _opened(path) as (file, size):
        if found := _mtgjson_with(b'"booster"', file, size):
            return BoosterData(mtgjson_boosters.read(found.data), found.meta.date)
    return BoosterData()


def holds_only_rulings(path: Path) -> bool:
    with _opened(path) as (file, _):
        return rulings.is_start_of_rulings(file.read(_START))


def read_rulings(path: Path) -> Rulings:
    """Of a file of rulings, or of MTGJSON's cards. Scryfall's cards come with none."""
    with _opened(path) as (file, size):
        if rulings.is_start_of_rulings(start := file.read(_START)):
            return rulings.read(start.removeprefix(codecs.BOM_UTF8) + file.read(size))
        file.seek(0)
        found = _mtgjson_with(b'"rulings"', file, size)
        return rulings.read_mtgjson(found.data) if found else {}


def _mtgjson_with(key: bytes, file: BufferedIOBase, size: int) -> _Dated | None:
    start = file.readline(_CHUNK).removeprefix(codecs.BOM_UTF8)
    if start.lstrip().startswith(b"[") or _is_card(start):
        return None
    document = start + file.read(size)
    if key in document and not re.match(rb"\s*\[", document):
        first, *others = msgspec.json.Decoder(_Dated).decode_lines(document)
        if not others and bytes(memoryview(first.data)[:1]) == b"{":
            return first
    return None


def is_json(path: Path) -> bool:
    """Whether a file is meant as card data rather than as a list of cards."""
    with path.open("rb") as file:
        start = file.read(1024).removeprefix(codecs.BOM_UTF8)
    return start.startswith(_GZIP) or re.match(rb'[\s\[]*\{\s*"', start) is not None


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BufferedIOBase, int]]:
    """The unpacked file and its size. What goes wrong in reading it becomes a `CardDataError`."""
    try:
        with path.open("rb") as file:
            if file.peek().startswith(_GZIP):
                with gzip.GzipFile(fileobj=file) as unpacked:
                    yield unpacked, _unpacked_size(unpacked, path)
            else:
                yield file, path.stat().st_size
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise CardDataError(f"{path} is damaged or cut short: {error}") from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        expected = "Scryfall or MTGJSON card data (UTF-8 JSON, plain or gzipped)"
        raise CardDataError(f"{path} is not {expected}: {error}") from error
    except MemoryError:
        smaller = "Scryfall's JSON Lines or MTGJSON's AtomicCards"
        raise CardDataError(f"{path} does not fit in memory: {smaller} need less") from None


def _unpacked_size(file: gzip.GzipFile, path: Path) -> int:
    """Measured with nothing kept, since the size that a gzip states may be false."""
    while file.read(_CHUNK):
        if file.tell() > MAX_UNPACKED:
            limit = f"{MAX_UNPACKED / 10**9:g} GB, the most for a gzip of cards"
            raise CardDataError(f"{path} unpacks to more than {limit}")
    size = file.tell()
    file.rewind()
    return size


def _printings(file: BufferedIOBase, size: int) -> Iterator[Record]:
    start = len(codecs.BOM_UTF8) if file.read(len(codecs.BOM_UTF8)) == codecs.BOM_UTF8 else 0
    file.seek(start)
    first_line = file.readline(_CHUNK)
    file.seek(start)
    if _is_card(first_line):  # JSON Lines, which need never be in memory all at once
        return scryfall.read_lines(map(b"".join, iter(partial(file.readlines, _CHUNK), [])))
    document = file.read(size)
    if re.match(rb"\s*\[", document):
        return scryfall.read_array(document)
    wrappers = msgspec.json.Decoder(_Wrapper).decode_lines(document)
    if len(wrappers) != 1 or not (data := wrappers[0].data):
        return scryfall.read_lines([document])
    return scryfall.read_array(data) if memoryview(data)[0] == ord("[") else mtgjson.read(data)


def _is_card(line: bytes) -> bool:
    try:
        return not msgspec.json.decode(line, type=_Wrapper).data
    except msgspec.DecodeError:
        return False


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
                oracle_id=old.oracle_id if joke else new.oracle_id or old.oracle_id,
            )
        merged[new.name] = new
    return list(merged.values())
