"""Every card that this process can name: the card data, then the built-in cards that it lacks."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Self

import msgspec
import platformdirs

from apnap.cards import builtin
from apnap.cards.boosters import Boosters
from apnap.cards.catalog import Catalog
from apnap.cards.compiling import Compiled, compile_many, compile_one
from apnap.cards.errors import CompilerCrash, UnknownCard, UnsupportedCard
from apnap.cards.names import Speller, index_names, look_up
from apnap.cards.records import Record
from apnap.cards.store import Store, source_digest
from apnap.engine.model.card import Card
from apnap.engine.model.limits import pause
from apnap.engine.storage.nodes import load_node


def usual_data_dir() -> Path:
    return Path(os.environ.get("APNAP_DATA_DIR") or platformdirs.user_data_path("apnap"))


class Library:
    """`Library()` has the built-in cards alone. A card is compiled when it is first asked for.

    Every method takes a name in any spelling that `find` knows.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._catalog = Catalog.of(list(records))
        self._store: Store | None = None
        self._opened: tuple[Path | None, Path] | None = None
        self._cards: dict[str, Card] = {}
        self._supported: int | None = None
        self._imports: tuple[int, ...] = ()
        self._refusals: tuple[int, dict[str, str]] = 0, {}  # among so many compiled cards

    def __reduce__(self) -> tuple[Callable[..., Self], tuple[object, ...]]:
        """Another process opens the same files, or gets the records if there are none."""
        if self._opened is None:
            return type(self), (list(self._catalog.records()),)
        return type(self).open, self._opened

    @classmethod
    def open(cls, cards: str | Path | None = None, data_dir: str | Path | None = None) -> Self:
        """The cards of the file `cards` or, with none, those imported into `data_dir`."""
        cards = Path(cards).expanduser().absolute() if cards else None
        data_dir = Path(data_dir or usual_data_dir()).expanduser().absolute()
        library = cls()
        library._opened = cards, data_dir
        store = library._store = Store(data_dir)
        library._imports = store.imports()
        catalog = store.catalog_of(cards) if cards else store.imported()
        library._catalog = catalog or library._catalog
        return library

    @property
    def import_folder(self) -> Path | None:
        """The data folder, if the cards are those imported there."""
        return self._opened[1] if self._opened and self._opened[0] is None else None

    @property
    def edition(self) -> str:
        """Whatever is worked out from the cards holds for as long as this stays the same."""
        return f"{self._catalog.digest} {self._imports[:2]}"  # rulings change nothing

    def is_behind(self) -> bool:
        """Whether anything has been imported since it was opened."""
        return self._store is not None and self._store.imports() != self._imports

    def reopened(self) -> Self:
        return self.open(*self._opened) if self._opened else self

    def become(self, newer: Self) -> None:
        """So that all who hold this library have the new cards."""
        self.__dict__ = newer.__dict__

    @property
    def has_card_data(self) -> bool:
        return bool(self._catalog.packed)

    def __len__(self) -> int:
        return len(self.names())

    def names(self) -> list[str]:
        """The full names of the card data's cards or, with no data, of the built-in ones."""
        return list(self._catalog.packed or builtin.CARDS)

    def records(self) -> Iterator[Record]:
        return map(self.record, self.names())

    def boosters(self) -> Mapping[str, Boosters]:
        """By set code: those of the imported sets, and those in this run's own card file."""
        return self._boosters

    def find(self, name: str) -> str | None:
        """The full name of the card that `name` means, in any letter case and punctuation."""
        pause()  # a server shares its time between deck checks
        if name in self._catalog.packed:
            return name
        return look_up(name, self._catalog.index, self._builtin_index)

    def spellings(self) -> Iterator[tuple[str, str]]:
        """Each spelling that `find` knows, with the full name that it stands for."""
        return chain(self._catalog.index.items(), self._builtin_index.items())

    def is_built_in(self, name: str) -> bool:
        """Whether the card is a built-in one that the card data lacks. Raises `UnknownCard`."""
        return self._full_name(name) not in self._catalog.packed

    def suggest(self, name: str) -> list[str]:
        return self._speller.suggest(name)

    def record(self, name: str) -> Record:
        """Raises `UnknownCard`."""
        name = self._full_name(name)
        if name in self._catalog.packed:
            return self._catalog.record(name)
        return builtin.record_of(builtin.CARDS[name])

    def card(self, name: str) -> Card:
        """Raises `UnknownCard` or `UnsupportedCard`. A name always gives the same object."""
        name = self._full_name(name)
        if name not in self._catalog.packed:
            return builtin.CARDS[name]
        if name not in self._cards:
            if refusal := self.refusal(name):
                raise refusal
            self._cards[name] = load_node(self._compiled[name].nodes)
        return self._cards[name]

    def refusal(self, name: str) -> UnsupportedCard | None:
        """Why the card cannot be played, or None if it can. Raises `UnknownCard`."""
        name = self._full_name(name)
        if name not in self._catalog.packed:
            return None
        if name not in self._compiled:
            self._compiled[name] = compile_one(self._catalog.record(name).printed)
        result = self._compiled[name]
        if result.crashed:
            return CompilerCrash(name, result.reason)
        return (
            None
            if result.nodes
            else UnsupportedCard(name, result.reason, result.phrase, result.advice)
        )

    def known_refusals(self) -> dict[str, str]:
        """Why each card cannot be played, of those compiled so far. Asking compiles nothing."""
        compiled = self._compiled
        if self._store and len(compiled) < len(self._catalog.packed) and self.supported_count():
            kind = dict[str, Compiled]  # another process has filled the cache since it was read
            compiled.update(self._store.read_cache("compiled", self._compiled_key, kind) or {})
        if self._refusals[0] != len(compiled):
            refused = {n: one.advice or one.reason for n, one in compiled.items() if not one.nodes}
            self._refusals = len(compiled), refused
        return self._refusals[1]

    def rulings(self, name: str) -> list[tuple[str, str]]:
        """Dates and texts, oldest first. Raises `UnknownCard` or `CardDataError`."""
        record = self.record(name)
        packed = self._rulings.get(record.name) or self._rulings.get(record.oracle_id)
        return msgspec.msgpack.decode(packed, type=list[tuple[str, str]]) if packed else []

    def written(self, name: str) -> tuple[str, ...]:
        """The keys of the written entries that a supported card uses. Raises `UnknownCard`."""
        name = self._full_name(name)
        return () if self.is_built_in(name) or self.refusal(name) else self._compiled[name].written

    def crashes(self) -> list[CompilerCrash]:
        """Those among the cards that have been compiled so far."""
        return [
            CompilerCrash(name, one.reason) for name, one in self._compiled.items() if one.crashed
        ]

    def uncompiled(self) -> list[str]:
        return [name for name in self._catalog.packed if name not in self._compiled]

    def compile_all(self, workers: int = 1, advance: Callable[[int], None] | None = None) -> None:
        """Compile what is left, and cache it all. `advance(1)` is called after each card."""
        cards = [self._catalog.record(name).printed for name in self.uncompiled()]
        for card, result in zip(cards, compile_many(cards, workers), strict=True):
            self._compiled[card.name] = result
            if advance:
                advance(1)
        if cards and self._store:
            self._store.write_cache("compiled", self._compiled_key, self._compiled)
        counted = self.supported_count()
        if self.has_card_data:
            self._supported = sum(bool(result.nodes) for result in self._compiled.values())
        if counted is None and self._store:
            self._store.write_cache("supported", self._compiled_key, self._supported)

    def supported_count(self) -> int | None:
        """None until some process has compiled every card. Asking compiles nothing."""
        if not self.has_card_data:
            return len(builtin.CARDS)
        if self._supported is None and self._store:
            self._supported = self._store.read_cache("supported", self._compiled_key, int)
        return self._supported

    def _full_name(self, name: str) -> str:
        found = self.find(name)
        if found is None:
            raise UnknownCard(name, self.suggest(name))
        return found

    @cached_property
    def _builtin_index(self) -> dict[str, str]:
        return index_names(map(builtin.record_of, builtin.CARDS.values()))

    @cached_property
    def _boosters(self) -> dict[str, Boosters]:
        if self._store is None or self._opened is None:
            return {}
        cards = self._opened[0]
        return self._store.imported_boosters() | (self._store.boosters_of(cards) if cards else {})

    @cached_property
    def _rulings(self) -> dict[str, msgspec.Raw]:
        if self._store is None or self._opened is None:
            return {}
        cards = self._opened[0]
        return self._store.imported_rulings() | (self._store.rulings_of(cards) if cards else {})

    @cached_property
    def _speller(self) -> Speller:
        return Speller(self._catalog.index or self._builtin_index)

    @cached_property
    def _compiled_key(self) -> str:
        return self._catalog.digest + source_digest("oracle", "engine")

    @cached_property
    def _compiled(self) -> dict[str, Compiled]:
        if self._store is None:
            return {}
        return self._store.read_cache("compiled", self._compiled_key, dict[str, Compiled]) or {}
