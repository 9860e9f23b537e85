"""Who is connected. Each node keeps a list of its own players, which expires if it dies."""

from enum import IntEnum

from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.nodes import NodeStore


class Rank(IntEnum):
    """Who is listed first."""

    ACCOUNT = 0
    GUEST = 1
    BOT = 2


def _key(node: str) -> str:
    return f"{LOBBY}online:{node}"


class Online:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def publish(self, node: str, come: dict[str, Rank], gone: list[str], keep: float) -> int:
        """Returns the length of the node's list, which is short if Redis has lost some of it."""
        pipeline, key = self._link.redis.pipeline(transaction=False), _key(node)
        if come:
            pipeline.zadd(key, {player: int(rank) for player, rank in come.items()})
        if gone:
            pipeline.zrem(key, *gone)
        pipeline.pexpire(key, int(keep * 1000))
        pipeline.zcard(key)
        return int((await pipeline.execute())[-1])

    async def among(self, players: list[str]) -> set[str]:
        pipeline = self._link.redis.pipeline(transaction=False)
        for node in await NodeStore(self._link).known() if players else ():
            pipeline.zmscore(_key(node), players)
        return {
            player
            for ranks in await pipeline.execute()
            for player, rank in zip(players, ranks, strict=True)
            if rank is not None
        }

    async def first(self, most: int) -> tuple[list[str], int]:
        """Some players, and how many there are. One who is on two nodes may count twice, unless
        they are among the first on both."""
        pipeline = self._link.redis.pipeline(transaction=False)
        for node in await NodeStore(self._link).known():
            pipeline.zrange(_key(node), 0, most - 1, withscores=True)
            pipeline.zcard(_key(node))
        replies = await pipeline.execute()
        ranks = {player.decode(): rank for listed in replies[::2] for player, rank in listed}
        unlisted = sum(replies[1::2]) - sum(map(len, replies[::2]))
        return sorted(ranks, key=ranks.__getitem__)[:most], len(ranks) + max(0, unlisted)
