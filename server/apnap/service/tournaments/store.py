"""Tournaments in Redis, and the lobby's lists of them: public, unfinished, and each player's."""

from collections.abc import Collection

from apnap.service.storage.hosted import HostedStore
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import KEEP_SECONDS, lobby_key
from apnap.service.storage.versions import stamp, unstamp
from apnap.service.tournaments.records import KIND, Record, read_record
from apnap_protocol.tournaments import Stage, Tournament

MAX_LISTED = 100
_PUBLIC, _UNFINISHED = LOBBY + "tournaments", LOBBY + "unfinished tournaments"
_AHEAD = 2**40
"""Added to the time of an unfinished one, as its score in the public list."""

# Keys: its summary, the public list, the unfinished, then the lists that gain it and that lose it.
_POST = f"""
local id, summary, score, life, gaining = unpack(ARGV)
redis.call('SET', KEYS[1], summary, 'KEEPTTL')
if score == '' then redis.call('ZREM', KEYS[2], id) else redis.call('ZADD', KEYS[2], score, id) end
redis.call('ZREMRANGEBYRANK', KEYS[2], 0, {-10 * MAX_LISTED})
redis.call(life == '' and 'SADD' or 'SREM', KEYS[3], id)
if life ~= '' and redis.call('TTL', KEYS[1]) == -1 then redis.call('PEXPIRE', KEYS[1], life) end
for key = 4, #KEYS do
  redis.call(key - 3 <= gaining + 0 and 'SADD' or 'SREM', KEYS[key], id)
  redis.call('EXPIRE', KEYS[key], {KEEP_SECONDS})
end
"""
_EACH = "return redis.call(ARGV[1], KEYS[1], unpack(ARGV, 2))"


def _summary(tournament: str) -> str:
    return f"{LOBBY}tournament:{tournament}"


def _own(player: str) -> str:
    return lobby_key("tournaments", player)


class TournamentStore(HostedStore):
    def __init__(self, link: Link, keep_seconds: float = 0) -> None:
        super().__init__(link)
        self.keep_seconds = keep_seconds

    async def record(self, tournament: str) -> Record | None:
        """None if there is no such tournament."""
        data = await self.field(tournament, KIND)
        return None if data is None else read_record(data)

    async def post(self, info: Tournament, came: Collection[str], went: Collection[str]) -> None:
        """Bring the lists up to date, with the players who have come and gone."""
        over, shown = info.stage.is_over, info.stage is not Stage.CANCELLED
        score = info.created + _AHEAD * (not over) if shown and not info.settings.private else ""
        life = int(1000 * self.keep_seconds) if over else ""
        keys = [_summary(info.tournament), _PUBLIC, _UNFINISHED, *map(_own, [*came, *went])]
        await self._link.run(_POST, keys, info.tournament, stamp(info), score, life, len(came))

    async def public(self) -> list[Tournament]:
        found = await self._link.redis.zrange(_PUBLIC, 0, MAX_LISTED - 1, desc=True)
        return await self._summaries(_PUBLIC, "ZREM", found)

    async def unfinished(self) -> list[Tournament]:
        """Private ones too."""
        found = await self._link.redis.smembers(_UNFINISHED)
        return await self._summaries(_UNFINISHED, "SREM", found)

    async def own(self, player: str) -> list[Tournament]:
        found = await self._link.redis.smembers(_own(player))
        return await self._summaries(_own(player), "SREM", found)

    async def forget_player(self, player: str) -> list[str]:
        """Delete the player's list. Returns the tournaments that were on it."""
        found = await self._link.run(_EACH, [_own(player)], "SPOP", 2**30)
        return [tournament.decode() for tournament in found]

    async def unlist(self, tournament: str) -> None:
        """For one that is listed, and is nowhere."""
        await self._link.run(_EACH, [_summary(tournament)], "DEL")

    async def _summaries(self, key: str, remove: str, ids: Collection[bytes]) -> list[Tournament]:
        """Unfinished ones first, and then the newest. The list at `key` loses the expired."""
        names = [each.decode() for each in ids]
        found = await self._link.redis.mget(list(map(_summary, names))) if names else []
        for name in [name for name, data in zip(names, found, strict=True) if data is None]:
            await self._link.run(_EACH, [key], remove, name)
        infos = [unstamp(data, Tournament) for data in found if data is not None]
        return sorted(infos, key=lambda info: (info.stage.is_over, -info.created))
