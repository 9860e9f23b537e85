"""The server's bots at one table."""

import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Final

from apnap.engine.model.game import Game
from apnap.engine.referee import Referee
from apnap.service.bots.guessing import guessed
from apnap.service.bots.pool import BotPool
from apnap.service.config import EXPERT
from apnap.service.tasks import log
from apnap.sim.expert.lines import lines_for
from apnap_protocol.decisions import Decision
from apnap_protocol.views import GameView
from apnap_sdk import Bot, View, make_bot
from apnap_sdk.bots.heuristic import HeuristicBot
from apnap_sdk.bots.heuristic.pilot import must_look
from apnap_sdk.consulting import consult

_MOST_OBJECTS: Final = 1000  # a checkpoint of more would keep other matches waiting

Thought = Callable[[], Awaitable[list[int]]]


class BotSeats:
    """Each seat's bot remembers one game, so the next game gets a new one."""

    __slots__ = ("_bots", "_pool", "_seeds")

    def __init__(self, pool: BotPool, seeds: Callable[[int], int] = secrets.randbits) -> None:
        self._pool, self._seeds = pool, seeds
        self._bots: dict[int, tuple[int, Bot]] = {}

    def ask(self, name: str, game: int, view: GameView, referee: Referee) -> Thought:
        """What gives the picks of the bot with this name, or the default if the bot fails.

        The referee is read at once, since it may move on while the bot thinks.
        """
        decision = referee.decision
        assert decision is not None
        seat = decision.seat
        if seat not in self._bots or self._bots[seat][0] != game:
            self._bots[seat] = game, make_bot("heuristic" if name == EXPERT else name)
        bot = self._bots[seat][1]
        searches = name == EXPERT and len(view.objects) <= _MOST_OBJECTS
        if searches and isinstance(bot, HeuristicBot) and not self._pool.is_full():
            if must_look(bot.memory, decision, *View(view).glance):
                searching = partial(self._search, bot, view, decision, *referee.checkpoint())
                return partial(_or_default, name, decision, searching)
        thinking = partial(self._pool.think, partial(consult, bot, View(view), decision))
        return partial(_or_default, name, decision, thinking)

    async def _search(
        self,
        bot: HeuristicBot,
        view: GameView,
        decision: Decision,
        checkpoint: Game,
        inputs: list[list[int]],
    ) -> list[int]:
        pool, place = self._pool, 0
        lines = await pool.think(partial(lines_for, bot.memory, view, decision))
        if len(lines) > 1:
            seed = self._seeds(63)
            position = await pool.think(partial(guessed, checkpoint, inputs, seed))
            if position is not None:
                place = await pool.search(position, lines, seed)
        bot.memory = lines[place].memory
        return lines[place].picks


async def _or_default(name: str, decision: Decision, thought: Thought) -> list[int]:
    try:
        return await thought()
    except Exception:
        log.warning("a bot failed, and gave the default", extra={"bot": name}, exc_info=True)
        return decision.default
