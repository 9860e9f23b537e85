"""A game that is played through a fixed set of actions, a small choice at a time."""

from __future__ import annotations

from typing import Final

import numpy as np
from numpy.typing import NDArray

from apnap.sim.learning.steps import Draft, Item
from apnap.sim.local import LocalGame
from apnap_sdk import Answer

CHOICES: Final = 62
DONE: Final = 0
NEXT_PAGE: Final = CHOICES + 1
ACTIONS: Final = CHOICES + 2


class Episode:
    """`draft` is the answer under construction, and None once the game is over."""

    def __init__(self, game: LocalGame) -> None:
        self.game = game
        self.draft: Draft | None = None
        self.page = 0
        self.catch_up()

    def catch_up(self) -> None:
        """Begin on the game's pending decision."""
        decision = self.game.referee.decision
        self.draft = None if decision is None else Draft(decision, self._problem)
        self.page = 0

    @property
    def seat(self) -> int | None:
        """Who is to act."""
        return None if self.draft is None else self.draft.decision.seat

    @property
    def pages(self) -> int:
        return -(-len(self.draft.items) // CHOICES) if self.draft else 0

    def on_page(self) -> list[Item]:
        return self.draft.items[self.page * CHOICES :][:CHOICES] if self.draft else []

    def legal(self) -> list[int]:
        done = [DONE] if self.draft and self.draft.is_legal() else []
        return done + list(range(1, len(self.on_page()) + 1)) + [NEXT_PAGE] * (self.pages > 1)

    def mask(self, seat: int) -> NDArray[np.int8]:
        mask = np.zeros(ACTIONS, np.int8)
        if seat == self.seat:
            mask[self.legal()] = 1
        return mask

    def take(self, action: int) -> None:
        """`action` is one of the `legal` ones."""
        draft = self.draft
        assert draft is not None
        if action == NEXT_PAGE:
            self.page = (self.page + 1) % self.pages
        elif action != DONE:
            draft.take(self.on_page()[action - 1])
            self.page = 0
        if action == DONE or not draft.items:
            # Choices that a rule refuses only as a whole, such as a lone blocker on menace.
            picks = draft.picks() if draft.is_legal() else draft.decision.default
            self.game.answer(Answer(tuple(picks)))
            self.catch_up()

    def reward(self, seat: int) -> int:
        result = self.game.result
        return 0 if result is None or result.winner is None else 1 if result.winner == seat else -1

    def _problem(self, picks: list[int]) -> str | None:
        return self.game.referee.problem(picks)
