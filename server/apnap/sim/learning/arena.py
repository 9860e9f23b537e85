"""What both environments are made of: the decks, the rules, and the kind of observation."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces

from apnap.cards.library import Library
from apnap.sim.learning import compact, features
from apnap.sim.learning.episode import ACTIONS, Episode
from apnap.sim.learning.ids import Vocabulary, card_id
from apnap.sim.starting import AnyDeck, load_decks, new_game

Observation = dict[str, Any]


class Arena:
    def __init__(
        self,
        decks: Sequence[AnyDeck],
        format: str,
        library: Library | None,
        observation: str,
        vocabulary: Iterable[str] | None,
    ) -> None:
        if observation not in ("compact", "flat"):
            raise ValueError(f'observation is "compact" or "flat", not {observation!r}')
        if vocabulary is not None and observation == "flat":
            raise ValueError('a vocabulary needs observation="compact"')
        self._format, self._library, self._flat = format, library, observation == "flat"
        self._ids = card_id if vocabulary is None else Vocabulary(vocabulary)
        self._decks = load_decks(decks, format=format, library=library)

    def begin(self, seed: int, options: Mapping[str, Any], more: Collection[str] = ()) -> Episode:
        """`options` are those of `reset`; the caller sees to the ones in `more`."""
        known = ["decks", "first", *more]
        if unknown := [name for name in options if name not in known]:
            # Not an error, since PettingZoo's own test of an environment passes one.
            warnings.warn(f"reset takes the options {known}, not {unknown}", stacklevel=3)
        if "decks" in options:
            decks = load_decks(options["decks"], format=self._format, library=self._library)
            if len(decks) != len(self._decks):
                raise ValueError(f"give a deck for each of the {len(self._decks)} seats")
            self._decks = decks
        first = options.get("first")
        return Episode(
            new_game(
                self._decks, seed=seed, first=first, format=self._format, library=self._library
            )
        )

    def space(self) -> spaces.Dict:
        if not self._flat:
            return compact.space()
        vector = spaces.Box(-1, 1, (features.SIZE,), np.float32)
        mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
        return spaces.Dict({"observation": vector, "action_mask": mask})

    def observe(self, episode: Episode, seat: int) -> Observation:
        if not self._flat:
            return compact.observe(episode, seat, self._ids)
        draft = episode.draft if episode.seat == seat else None
        items = episode.on_page() if draft else []
        vector = features.observe(episode.game.view(seat), draft, items)
        return {"observation": vector, "action_mask": episode.mask(seat)}


def checked_mode(render_mode: str | None) -> str | None:
    if render_mode not in (None, "ansi", "human"):
        raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}')
    return render_mode


def rendered(text: str, render_mode: str | None) -> str | None:
    if render_mode == "human":
        print(text)
    return text if render_mode == "ansi" else None
