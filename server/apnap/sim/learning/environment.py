"""Magic as a PettingZoo AEC environment with action masks."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from apnap.cards.library import Library
from apnap.engine.referee import IllegalAnswer
from apnap.sim.learning.arena import Arena, Observation, checked_mode, rendered
from apnap.sim.learning.episode import ACTIONS
from apnap.sim.local import LocalGame
from apnap.sim.starting import AnyDeck
from apnap_sdk import View


class MagicEnv(AECEnv):  # type: ignore[misc]
    """Action n takes the nth choice on offer. The winner gets 1 and the others -1."""

    metadata = {"name": "apnap_v0", "render_modes": ["ansi", "human"], "is_parallelizable": False}

    def __init__(
        self,
        decks: Sequence[AnyDeck] = ("bench", "bench"),
        *,
        format: str = "freeform",
        library: Library | None = None,
        observation: str = "flat",
        vocabulary: Iterable[str] | None = None,
        max_steps: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.render_mode = checked_mode(render_mode)
        self._arena = Arena(decks, format, library, observation, vocabulary)
        self.possible_agents = [f"player_{seat}" for seat in range(len(decks))]
        self.action_spaces = {
            agent: spaces.Discrete[np.int64](ACTIONS) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._arena.space() for agent in self.possible_agents}
        self._max_steps = max_steps
        self._rng = Random()
        self.agent_selection: str = self.possible_agents[0]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Discrete[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The options are `decks`, which stay for later episodes, and the seat to play `first`."""
        if seed is not None:
            self._rng = Random(int(seed))
        self._episode = self._arena.begin(self._rng.getrandbits(256), options or {})
        self._steps = 0
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._select()

    @property
    def game(self) -> LocalGame:
        """The episode's game, for its log or replay. It knows the hidden cards."""
        return self._episode.game

    def view(self, agent: str) -> View:
        """What the observation is made from, for those who want features of their own."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return self._arena.observe(self._episode, self.possible_agents.index(agent))

    def step(self, action: int | None) -> None:
        episode = self._episode
        if episode.draft is None:
            self._was_dead_step(action)
            return
        if action is None or action not in episode.legal():
            raise IllegalAnswer(f"action {action} is masked: take one of {episode.legal()}")
        self._cumulative_rewards[self.agent_selection] = 0
        self._steps += 1
        episode.take(int(action))
        self._select()
        if episode.seat is not None and self._steps >= self._max_steps:
            episode.draft, self.truncations = None, dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return rendered(repr(self.view(self.agent_selection)), self.render_mode)

    def close(self) -> None:
        """A game holds nothing but memory."""

    def _select(self) -> None:
        episode = self._episode
        if episode.seat is not None:
            self.agent_selection = self.possible_agents[episode.seat]
            return
        self.rewards = {agent: episode.reward(seat) for seat, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()


def env(decks: Sequence[AnyDeck] = ("bench", "bench"), **options: Any) -> AECEnv:
    """A `MagicEnv` that checks the order of its calls."""
    return OrderEnforcingWrapper(MagicEnv(decks, **options))
