"""Setting up a local game from decks as people name them."""

from __future__ import annotations

import secrets
from collections.abc import Sequence
from pathlib import Path

from apnap.cards import decks as deck_lists
from apnap.cards.formats import format_named
from apnap.cards.library import Library
from apnap.engine.referee import Referee
from apnap.engine.turn import opening
from apnap.engine.turn.opening import Deck
from apnap.sim.cards import usual_library
from apnap.sim.local import LocalGame

AnyDeck = str | Path | Deck
"""A built-in deck's name, a deck file, or a deck that `load_decks` gave."""


def load_decks(
    decks: Sequence[AnyDeck], *, format: str = "freeform", library: Library | None = None
) -> list[Deck]:
    """Without a `library`, the cards are those that a command would find."""
    if isinstance(decks, str):
        raise TypeError(f"give a list with a deck for each seat, not {decks!r}")
    named = [deck for deck in decks if not isinstance(deck, Deck)]
    if not named:
        return [deck for deck in decks if isinstance(deck, Deck)]
    known = usual_library() if library is None else library
    loaded = iter(deck_lists.load_decks(known, named, format))
    return [deck if isinstance(deck, Deck) else next(loaded) for deck in decks]


def new_game(
    decks: Sequence[AnyDeck],
    *,
    seed: int | None = None,
    first: int | None = None,
    format: str = "freeform",
    library: Library | None = None,
) -> LocalGame:
    """A game at its first mulligan, with a deck for each seat. Chance picks who is `first`."""
    if first is not None and not 0 <= first < len(decks):
        raise ValueError(f"there is no seat {first} to play first")
    key = opening.seed_from(secrets.randbits(256) if seed is None else seed)
    loaded = load_decks(decks, format=format, library=library)
    return LocalGame(Referee(format_named(format).new_game(loaded, key, first)), library)
