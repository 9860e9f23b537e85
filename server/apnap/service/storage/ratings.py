"""Each player's ratings over time, and the leaderboards. `LobbyStore.settle` adds to both."""

from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import lobby_key
from apnap.service.storage.versions import unstamp
from apnap_protocol.messages import Rating
from apnap_protocol.people import Point

ESTABLISHED = 10
"""The rated matches in a format that put an account on its leaderboard."""
MAX_POINTS = 500

_PLACE = "redis.call('ZADD', KEYS[1], ARGV[2], ARGV[1])"
_UNPLACE = "for _, key in ipairs(KEYS) do redis.call('ZREM', key, ARGV[1]) end"


def graph_key(player: str, format_name: str) -> str:
    return f"{lobby_key('graph', player)}:{format_name}"


def leaders_key(format_name: str, *, bots: bool) -> str:
    return f"{LOBBY}leaders:{format_name}:{'bots' if bots else 'people'}"


class RatingStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def graph(self, player: str, format_name: str) -> list[Point]:
        """The oldest come first."""
        found = await self._link.redis.lrange(graph_key(player, format_name), 0, -1)
        return [unstamp(data, Point) for data in found]

    async def leaders(self, format_name: str, most: int, *, bots: bool) -> dict[str, Rating]:
        """The best come first."""
        redis, key = self._link.redis, leaders_key(format_name, bots=bots)
        players = [player.decode() for player in await redis.zrevrange(key, 0, most - 1)]
        pipeline = redis.pipeline(transaction=False)
        for player in players:
            pipeline.hget(lobby_key("ratings", player), format_name)
        found = zip(players, await pipeline.execute(), strict=True)
        return {player: unstamp(data, Rating) for player, data in found if data}

    async def place(self, player: str, ratings: dict[str, Rating], *, bot: bool) -> None:
        """For a new account, which may have been established as a guest."""
        for name, rating in ratings.items():
            if rating.matches >= ESTABLISHED:
                await self._link.run(_PLACE, [leaders_key(name, bots=bot)], player, rating.rating)

    async def unplace(self, player: str, formats: list[str]) -> None:
        keys = [leaders_key(name, bots=bots) for name in formats for bots in (False, True)]
        if keys:
            await self._link.run(_UNPLACE, keys, player)
