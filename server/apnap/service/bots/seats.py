"""The server's bots at one table."""

from functools import partial

from apnap.service.bots.pool import BotPool
from apnap.service.tasks import log
from apnap_protocol.decisions import Decision
from apnap_protocol.views import GameView
from apnap_sdk import Bot, BotError, View, make_bot
from apnap_sdk.bot import consult


class BotSeats:
    """Each seat's bot remembers one game, so the next game gets a new one."""

    __slots__ = ("_bots", "_pool")

    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._bots: dict[int, tuple[int, Bot]] = {}

    async def decide(self, name: str, game: int, view: GameView, decision: Decision) -> list[int]:
        """The picks of the stock bot with this name, or the default if it fails."""
        seat = decision.seat
        try:
            if seat not in self._bots or self._bots[seat][0] != game:
                self._bots[seat] = game, make_bot(name)
            bot = self._bots[seat][1]
            return await self._pool.think(partial(consult, bot, View(view), decision))
        except BotError:
            log.warning("a bot failed, and gave the default", extra={"bot": name})
            return decision.default
