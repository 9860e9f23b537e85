"""The cards that a local game has when it is given none, and decks that pickle."""

from __future__ import annotations

import copyreg
import os
from functools import lru_cache
from pathlib import Path
from typing import Any

from apnap.cards.library import Library, usual_data_dir
from apnap.engine.storage.nodes import dump_node, load_node
from apnap.engine.turn.opening import Deck


def usual_library() -> Library:
    """What a command would use: the file that APNAP_CARDS names, or else the imported cards."""
    library = _opened(os.environ.get("APNAP_CARDS") or None, usual_data_dir())
    if library.is_behind():
        library.become(library.reopened())
    return library


@lru_cache(2)
def _opened(cards: str | None, data_dir: Path) -> Library:
    return Library.open(cards, data_dir)


def _pickled(deck: Deck) -> tuple[Any, ...]:
    """Cards cross in their stored form, since compiled ones cannot be pickled."""
    parts = (deck.main, deck.sideboard, deck.commanders)
    cards = {id(card): card for part in parts for card in part}
    stored = {key: dump_node(card) for key, card in cards.items()}
    return _unpickled, tuple([[stored[id(card)] for card in part] for part in parts])


def _unpickled(*parts: list[bytes]) -> Deck:
    cards = {data: load_node(data) for data in {data for part in parts for data in part}}
    return Deck(*[tuple([cards[data] for data in part]) for part in parts])


copyreg.pickle(Deck, _pickled)
