"""Magic as a Gymnasium environment: the agent has the first seat, and bots have the others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Final

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from apnap.cards.library import Library
from apnap.sim.learning.arena import Arena, Observation, checked_mode, rendered
from apnap.sim.learning.episode import ACTIONS
from apnap.sim.local import AnyBot, LocalGame, bot_from, each_bot, tell_end
from apnap.sim.starting import AnyDeck
from apnap_sdk import View

_AGENT: Final = 0
_BOT_STEPS: Final = 10  # decisions made for it or by bots that count as a step, so loops end


class GymEnv(gymnasium.Env[Observation, np.int64]):
    """The agent plays the first deck, and is asked only where it has more than one action."""

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 1}

    def __init__(
        self,
        decks: Sequence[AnyDeck] = ("bench", "bench"),
        *,
        opponent: AnyBot | Sequence[AnyBot] = "heuristic",
        format: str = "freeform",
        library: Library | None = None,
        observation: str = "compact",
        vocabulary: Iterable[str] | None = None,
        max_steps: int = 20_000,
        render_mode: str | None = None,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._arena = Arena(decks, format, library, observation, vocabulary)
        self.action_space = spaces.Discrete[np.int64](ACTIONS)
        self.observation_space = self._arena.space()
        self._others = len(decks) - 1
        self._opponents = self._each(opponent)
        self._max_steps = max_steps

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`decks` and `opponent` among the options stay for later episodes; `first` does not."""
        super().reset(seed=seed)
        options, key = options or {}, int.from_bytes(self.np_random.bytes(32))
        opponents = self._each(options.get("opponent", self._opponents))
        self._episode = self._arena.begin(key, options, ["opponent"])
        self._opponents, self._steps = opponents, 0.0
        self._bots = {n: bot_from(bot, f"{key} {n}") for n, bot in enumerate(opponents, 1)}
        self._play_on()
        return self._report({})

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked action changes nothing, and the info then has `masked`."""
        episode = self._episode
        if self._has_ended() or self._steps >= self._max_steps:
            raise gymnasium.error.ResetNeeded("the episode is over: call reset")
        masked = action not in episode.legal()
        self._steps += 1
        if not masked:
            episode.take(int(action))
            self._play_on()
        ended = self._has_ended()
        reward = -1 if ended and self.game.result is None else episode.reward(_AGENT)
        seen, info = self._report({"masked": masked})
        return seen, float(reward), ended, not ended and self._steps >= self._max_steps, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Under the name that sb3-contrib looks for."""
        return self._episode.mask(_AGENT).astype(np.bool_)

    @property
    def game(self) -> LocalGame:
        """The episode's game, for its log or replay. It knows the hidden cards."""
        return self._episode.game

    def view(self) -> View:
        return self.game.view(_AGENT)

    def render(self) -> Any:
        return rendered(repr(self.view()), self.render_mode)

    def _each(self, opponent: AnyBot | Sequence[AnyBot]) -> list[AnyBot]:
        bots = each_bot(opponent, self._others)
        for bot in bots:
            bot_from(bot, "")  # a wrong name is told at once
        return bots

    def _has_ended(self) -> bool:
        """In a pod, the agent can lose while the game goes on."""
        return self.game.result is not None or self.game.referee.game.players[_AGENT].lost

    def _play_on(self) -> None:
        episode, game = self._episode, self.game
        while not self._has_ended() and self._steps < self._max_steps:
            assert episode.seat is not None
            if episode.seat != _AGENT:
                game.step(self._bots[episode.seat])
                episode.catch_up()
            elif len(legal := episode.legal()) == 1:
                episode.take(legal[0])
            else:
                return
            self._steps += 1 / _BOT_STEPS
        if game.result is not None:
            tell_end(game.referee, self._bots)

    def _report(self, info: dict[str, Any]) -> tuple[Observation, dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        seen = self._arena.observe(self._episode, _AGENT)
        return seen, info | {"action_mask": seen["action_mask"].copy()}
