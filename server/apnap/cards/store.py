"""The card files of a data folder: the imported cards, and caches that are safe to delete."""

import hashlib
import logging
import os
import secrets
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

from apnap.cards.boosters import Boosters
from apnap.cards.catalog import CATALOG_VERSION, Catalog
from apnap.cards.errors import CardDataError
from apnap.cards.sources import BoosterData, merge, read_boosters, read_card_data

T = TypeVar("T")
CACHES_KEPT = 6
BOOSTERS_VERSION = 1
log = logging.getLogger(__name__)


@cache
def source_digest(*packages: str) -> str:
    """Changes with the code of these packages of ours, so that a cache never outlives a fix."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    for package in packages:
        for path in sorted((root / package).rglob("*")):
            if path.suffix in (".py", ".toml"):
                digest.update(path.read_bytes())
    return digest.hexdigest()


def _file_key(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() + source_digest("cards")


def _write_whole(path: Path, value: object) -> None:
    """Readers see the old file or the new one, whatever happens."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.part")
    try:
        with draft.open("wb") as file:
            file.write(msgspec.msgpack.encode(value))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.imported_path = data_dir / "cards" / "cards.msgpack"
        self.boosters_path = data_dir / "cards" / "boosters.msgpack"
        self._fetched = data_dir / "cards" / "fetched"
        self._caches = data_dir / "cards" / "cache"

    def imported(self) -> Catalog | None:
        if not self.imported_path.exists():
            return None
        again = "import the cards again with --replace"
        try:
            catalog = msgspec.msgpack.decode(self.imported_path.read_bytes(), type=Catalog)
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise CardDataError(f"{self.imported_path} is damaged: {again}") from error
        if catalog.version > CATALOG_VERSION:
            raise CardDataError(f"{self.imported_path} is from a later version of Apnap: {again}")
        return catalog

    def imported_boosters(self) -> dict[str, Boosters]:
        """By set code."""
        if not self.boosters_path.exists():
            return {}
        path, again = self.boosters_path, "import the cards again with --replace"
        try:
            version, sets = msgspec.msgpack.decode(path.read_bytes(), type=tuple[int, msgspec.Raw])
            if version > BOOSTERS_VERSION:
                raise CardDataError(f"{path} is from a later version of Apnap: {again}")
            return msgspec.msgpack.decode(sets, type=dict[str, Boosters])
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            raise CardDataError(f"{path} is damaged: {again}") from error

    def import_file(self, path: Path, *, replace: bool = False) -> int:
        """Add a file's cards and boosters to those imported. Returns how many cards it holds."""
        records, found = read_card_data(path), read_boosters(path)
        old = None if replace else self.imported()
        sets = ({} if replace else self.imported_boosters()) | found.sets
        kept = list(old.records()) if old else []
        in_order = [*records, *kept] if old and self._is_old_set(found) else [*kept, *records]
        _write_whole(self.imported_path, Catalog.of(merge(in_order)))
        if sets or self.boosters_path.exists():
            _write_whole(self.boosters_path, (BOOSTERS_VERSION, sets))
        if replace:
            self._fetched.unlink(missing_ok=True)
        return len(records)

    def _is_old_set(self, found: BoosterData) -> bool:
        """A set's file that is imported for its boosters must not bring back old wordings."""
        last_import = date.fromtimestamp(self.imported_path.stat().st_mtime).isoformat()
        return len(found.sets) == 1 and "" < found.built < last_import

    def boosters_of(self, path: Path) -> dict[str, Boosters]:
        key = _file_key(path)
        sets = self.read_cache("boosters", key, dict[str, Boosters])
        if sets is None:
            sets = read_boosters(path).sets
            self.write_cache("boosters", key, sets)
        return sets

    def fetched_at(self) -> float:
        """When the imported cards were last downloaded, in Unix seconds; 0 if they were not."""
        fetched = self._fetched.exists() and self.imported_path.exists()
        return self._fetched.stat().st_mtime if fetched else 0

    def mark_fetched(self) -> None:
        self._fetched.touch()

    def catalog_of(self, path: Path) -> Catalog:
        key = _file_key(path)
        catalog = self.read_cache("catalog", key, Catalog)
        if catalog is None:
            catalog = Catalog.of(read_card_data(path))
            self.write_cache("catalog", key, catalog)
        return catalog

    def read_cache(self, kind: str, key: str, shape: type[T]) -> T | None:
        try:
            return msgspec.msgpack.decode(self._cache_path(kind, key).read_bytes(), type=shape)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError):
            return None

    def write_cache(self, kind: str, key: str, value: object) -> None:
        try:
            _write_whole(self._cache_path(kind, key), value)
        except OSError as error:
            log.warning("cards cannot be cached, so the next start will be slow too: %s", error)
        with suppress(OSError):  # another process may be pruning as well
            by_age = sorted(self._caches.glob(f"{kind}-*"), key=os.path.getmtime)
            for stale in by_age[:-CACHES_KEPT]:
                stale.unlink()

    def _cache_path(self, kind: str, key: str) -> Path:
        return self._caches / f"{kind}-{hashlib.sha256(key.encode()).hexdigest()[:24]}.msgpack"
