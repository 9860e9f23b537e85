"""Whole numbers for cards and words, which are the same in every run and with any card data."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b
from typing import Final

NO_CARD: Final = 0
UNLISTED: Final = 1
MOST: Final = 2**31 - 1
WORDS: Final = 4096


@lru_cache(1 << 16)
def card_id(name: str) -> int:
    """A 31-bit hash of a face's name. A card that may not be looked at has no name, and gets 0."""
    digest = blake2b(name.encode(), digest_size=4).digest()
    return 2 + int.from_bytes(digest, "big") % (MOST - 1) if name else NO_CARD


def word_id(text: str) -> int:
    """A hash below `WORDS`, for a topic or a label. No text gets 0."""
    return 1 + card_id(text) % (WORDS - 1) if text else 0


class Vocabulary:
    """Small ids for an embedding: the first name gets 2, and any that is not listed gets 1."""

    def __init__(self, names: Iterable[str]) -> None:
        if isinstance(names, str):
            raise TypeError("a vocabulary is a list of card names, not one text")
        self._ids = {name: place for place, name in enumerate(dict.fromkeys(names), 2)}

    def __len__(self) -> int:
        return len(self._ids) + 2

    def __call__(self, name: str) -> int:
        return self._ids.get(name, UNLISTED) if name else NO_CARD
