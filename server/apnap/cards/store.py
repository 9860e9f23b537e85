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
from apnap.cards.sources import BoosterData, merge, read_boosters, read_card_data, read_rulings
from apnap.cards.sources.rulings import Rulings

T = TypeVar("T")
CACHES_KEPT = 6
BOOSTERS_VERSION = RULINGS_VERSION = 1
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


def _read_versioned(path: Path, newest: int, shape: type[dict[str, T]]) -> dict[str, T]:
    if not path.exists():
        return {}
    again = "import the cards again with --replace"
    try:
        version, value = msgspec.msgpack.decode(path.read_bytes(), type=tuple[int, msgspec.Raw])
        if version > newest:
            raise CardDataError(f"{path} is from a later version of Apnap: {again}")
        return msgspec.msgpack.decode(value, type=shape)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise CardDataError(f"{path} is damaged: {again}") from error


def _packed(rulings: Rulings) -> dict[str, msgspec.Raw]:
    return {card: msgspec.Raw(msgspec.msgpack.encode(each)) for card, each in rulings.items()}


class Store:
    def __init__(self, data_dir: Path) -> None:
        self.imported_path = data_dir / "cards" / "cards.msgpack"
        self.boosters_path = data_dir / "cards" / "boosters.msgpack"
        self.rulings_path = data_dir / "cards" / "rulings.msgpack"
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
        return _read_versioned(self.boosters_path, BOOSTERS_VERSION, dict[str, Boosters])

    def imported_rulings(self) -> dict[str, msgspec.Raw]:
        """By a card's name or, if it was not known when they came, by its Oracle id."""
        return _read_versioned(self.rulings_path, RULINGS_VERSION, dict[str, msgspec.Raw])

    def imports(self) -> tuple[int, ...]:
        """Differs after each import."""
        paths = (self.imported_path, self.boosters_path, self.rulings_path)
        return tuple(path.stat().st_mtime_ns if path.exists() else 0 for path in paths)

    def import_file(self, path: Path, *, replace: bool = False) -> int:
        """Add a file's cards, boosters and rulings to those imported. Returns how many cards."""
        records, found = read_card_data(path), read_boosters(path)
        old = None if replace else self.imported()
        sets = ({} if replace else self.imported_boosters()) | found.sets
        kept = list(old.records()) if old else []
        rulings = _packed(read_rulings(path))
        kept_rulings = {} if replace else self.imported_rulings()
        if old and self._is_old_set(found):
            in_order, rulings = [*records, *kept], rulings | kept_rulings
        else:
            in_order, rulings = [*kept, *records], kept_rulings | rulings
        _write_whole(self.imported_path, Catalog.of(merge(in_order)))
        if sets or self.boosters_path.exists():
            _write_whole(self.boosters_path, (BOOSTERS_VERSION, sets))
        if rulings or self.rulings_path.exists():
            _write_whole(self.rulings_path, (RULINGS_VERSION, rulings))
        if replace:
            self._fetched.unlink(missing_ok=True)
        return len(records)

    def import_rulings(self, path: Path, *, replace: bool = False) -> tuple[int, int]:
        """Add a file of rulings alone. Returns how many cards it is about, and how many we have."""
        found, catalog = _packed(read_rulings(path)), self.imported()
        if not found:
            raise CardDataError(f"{path} holds no rulings")
        cards = catalog.records() if catalog else ()
        names = {card.oracle_id or card.name: card.name for card in cards}
        named = {names.get(card, card): rulings for card, rulings in found.items()}
        kept = {} if replace else self.imported_rulings()
        _write_whole(self.rulings_path, (RULINGS_VERSION, kept | named))
        return len(found), len(named.keys() & names.values())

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

    def rulings_of(self, path: Path) -> dict[str, msgspec.Raw]:
        key = _file_key(path)
        rulings = self.read_cache("rulings", key, dict[str, msgspec.Raw])
        if rulings is None:
            rulings = _packed(read_rulings(path))
            self.write_cache("rulings", key, rulings)
        return rulings

    def claim(self, task: str) -> bool:
        """True for just one of the processes that share this folder."""
        self._caches.mkdir(parents=True, exist_ok=True)
        try:
            self._cache_path("claim", task).touch(exist_ok=False)
        except FileExistsError:
            return False
        return True

    def fetched_at(self) -> float:
        """When the imported cards were last downloaded, in Unix seconds; 0 if they were not."""
        fetched = self._fetched.exists() and self.imported_path.exists()
        return self._fetched.stat().st_mtime if fetched else 0

    def mark_fetched(self, *, rulings: bool = False) -> None:
        """The cards come first, and then their `rulings`."""
        self._fetched.write_text("with rulings" if rulings else "")

    def lacks_fetched_rulings(self) -> bool:
        return not self._fetched.read_text()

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
