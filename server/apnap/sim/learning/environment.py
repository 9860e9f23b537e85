"""Magic as a PettingZoo AEC environment with action masks."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from apnap.cards.formats import format_named
from apnap.cards.library import Library
from apnap.engine.referee import IllegalAnswer, Referee
from apnap.engine.turn.opening import seed_from
from apnap.sim.learning.features import CHOICES, SIZE, observe
from apnap.sim.learning.steps import Draft, Item
from apnap.sim.starting import AnyDeck, load_decks
from apnap_sdk import View

DONE: Final = 0
NEXT_PAGE: Final = CHOICES + 1
ACTIONS: Final = CHOICES + 2
Observation = dict[str, Any]


class MagicEnv(AECEnv):  # type: ignore[misc]
    """Action n takes the nth choice on offer. The winner gets 1 and the others -1."""

    metadata = {"name": "apnap_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        decks: Sequence[AnyDeck] = ("bench", "bench"),
        *,
        format: str = "freeform",
        library: Library | None = None,
        max_steps: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f'render_mode is "ansi", "human" or None, not {render_mode!r}')
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(len(decks))]
        self.action_spaces = {
            agent: spaces.Discrete[np.int64](ACTIONS) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self._decks = load_decks(decks, format=format, library=library)
        self._rules = format_named(format)
        self._max_steps = max_steps
        self._rng = Random()
        self._draft: Draft | None = None  # None once the episode is over
        self._page = 0
        self.agent_selection: str = self.possible_agents[0]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        key = seed_from(self._rng.getrandbits(256))
        self._referee = Referee(self._rules.new_game(self._decks, key))
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._next_decision()

    def view(self, agent: str) -> View:
        """What the observation is made from, for those who want features of their own."""
        return View(self._referee.view(self.possible_agents.index(agent)))

    def observe(self, agent: str) -> Observation:
        draft = self._draft if agent == self.agent_selection else None
        mask = np.zeros(ACTIONS, np.int8)
        if draft is not None:
            mask[self._legal(draft)] = 1
        vector = observe(self.view(agent), draft, self._on_page(draft) if draft else [])
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent, draft = self.agent_selection, self._draft
        if draft is None:
            self._was_dead_step(action)
            return
        if action is None or action not in self._legal(draft):
            raise IllegalAnswer(f"action {action} is masked: take one of {self._legal(draft)}")
        self._cumulative_rewards[agent] = 0
        self._steps += 1
        if action == NEXT_PAGE:
            self._page = (self._page + 1) % -(-len(draft.items) // CHOICES)
        elif action != DONE:
            draft.take(self._on_page(draft)[action - 1])
            self._page = 0
        if action == DONE or not draft.items:
            # Choices that a rule refuses only as a whole, such as a lone blocker on menace.
            self._referee.answer(draft.picks() if draft.is_legal() else draft.decision.default)
            self._next_decision()
        if self._draft is not None and self._steps >= self._max_steps:
            self._draft, self.truncations = None, dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        text = repr(self.view(self.agent_selection))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """A game holds nothing but memory."""

    def _next_decision(self) -> None:
        referee, self._page = self._referee, 0
        self._draft = None
        if referee.decision is not None:
            self._draft = Draft(referee.decision, referee.problem)
            self.agent_selection = self.possible_agents[referee.decision.seat]
            return
        winner = referee.result.winner if referee.result else None
        if winner is not None:
            self.rewards = {a: 1 if n == winner else -1 for n, a in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()

    def _on_page(self, draft: Draft) -> list[Item]:
        return draft.items[self._page * CHOICES :][:CHOICES]

    def _legal(self, draft: Draft) -> list[int]:
        choices = list(range(1, len(self._on_page(draft)) + 1))
        return (
            ([DONE] if draft.is_legal() else [])
            + choices
            + ([NEXT_PAGE] if len(draft.items) > CHOICES else [])
        )


def _observation_space() -> spaces.Dict:
    mask = spaces.Box(0, 1, (ACTIONS,), np.int8)
    return spaces.Dict({"observation": spaces.Box(-1, 1, (SIZE,), np.float32), "action_mask": mask})


def env(decks: Sequence[AnyDeck] = ("bench", "bench"), **options: Any) -> AECEnv:
    """A `MagicEnv` that checks the order of its calls."""
    return OrderEnforcingWrapper(MagicEnv(decks, **options))
