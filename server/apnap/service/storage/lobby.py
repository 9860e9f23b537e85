"""The lobby's copy of each table, and what a finished match leaves: ratings, history, a result."""

from collections.abc import Callable, Sequence

from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import KEEP_SECONDS
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.messages import Rating
from apnap_protocol.tables import Phase, Table

MAX_LISTED = 200
KEPT_FOR_BEGUN = 50
"""Of those places, how many open tables cannot take from matches under way."""
UNPLAYED_SECONDS = 60
"""How long anything stays of a table that was closed before it began."""
MAX_HISTORY = 100
MAX_UNSENT_RESULTS = 1_000_000
_TABLES, _LISTED, _RESULTS = LOBBY + "tables", LOBBY + "listed", LOBBY + "results"
# A table's score in the list: first whether it is open, then its crowd, and then its age.
_OPEN, _CROWD_STEP, _MAX_CROWD = 2**51, 2**34, 2**16

Rerate = Callable[[Rating, list[tuple[Rating, float]]], Rating]
"""A player's new rating, from the old one and each opponent's with the score against them."""

_LISTED_MATCHES = f"""
local function best(low, high)
  return redis.call('ZRANGE', KEYS[1], high, low, 'BYSCORE', 'REV', 'LIMIT', 0, {MAX_LISTED})
end
return {{best('{_OPEN}', '+inf'), best('-inf', '({_OPEN}')}}
"""

# Keys: tables, listed, settled, then the matches under way of each player, and of former ones.
_POST = """
if redis.call('EXISTS', KEYS[3]) == 1 then return end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if ARGV[3] ~= '' then redis.call('ZADD', KEYS[2], ARGV[3], ARGV[1]) end
for key = 4, #KEYS do
  redis.call(key - 3 <= ARGV[4] + 0 and 'SADD' or 'SREM', KEYS[key], ARGV[1])
end
"""

# Keys: tables, listed, settled, results, then each player's matches, history and ratings.
# Each player has three arguments: whether they played, and their old and new rating.
_SETTLE = f"""
if redis.call('EXISTS', KEYS[3]) == 1 then return 0 end
local match, summary, format = ARGV[1], ARGV[2], ARGV[3]
for key = 5, #KEYS, 3 do
  local old = redis.call('HGET', KEYS[key + 2], format) or ''
  if ARGV[key + 3] ~= '' and old ~= ARGV[key + 2] then return -1 end
end
redis.call('SET', KEYS[3], 1, 'PX', ARGV[4])
redis.call('HDEL', KEYS[1], match)
redis.call('ZREM', KEYS[2], match)
if ARGV[5] == '1' then
  redis.call('XADD', KEYS[4], 'MAXLEN', '~', {MAX_UNSENT_RESULTS}, '*', 'table', summary)
end
for key = 5, #KEYS, 3 do
  redis.call('SREM', KEYS[key], match)
  if ARGV[key + 1] == '1' then
    redis.call('LPUSH', KEYS[key + 1], summary)
    redis.call('LTRIM', KEYS[key + 1], 0, {MAX_HISTORY - 1})
    redis.call('EXPIRE', KEYS[key + 1], {KEEP_SECONDS})
  end
  if ARGV[key + 3] ~= '' then
    redis.call('HSET', KEYS[key + 2], format, ARGV[key + 3])
    redis.call('EXPIRE', KEYS[key + 2], {KEEP_SECONDS})
  end
end
return 1
"""

_TAKE_TURN = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""


def _keys(player: str) -> list[str]:
    return [f"{LOBBY}{kind}:{player}" for kind in ("playing", "history", "ratings")]


def _table_keys(table: Table) -> list[str]:
    return [_TABLES, _LISTED, f"{LOBBY}settled:{table.match}"]


def _players(table: Table) -> list[str]:
    return list(dict.fromkeys(seat.player for seat in table.seats if seat.player))


def _rating(data: bytes | None) -> Rating:
    return unstamp(data, Rating) if data else Rating()


class LobbyStore:
    def __init__(self, link: Link, keep_seconds: float = 0) -> None:
        self._link = link
        self._settled_ms = int((keep_seconds + 86_400) * 1000)  # outlives the match itself

    async def post(self, table: Table, former: list[str], crowd: int = 0) -> None:
        """Copy an unfinished table. When the list is full, the smallest `crowd`s get on it."""
        staying = {seat.player for seat in table.seats if seat.player and not seat.left}
        keys = _table_keys(table)
        keys += [_keys(player)[0] for player in [*staying, *{*_players(table), *former} - staying]]
        rank = table.created + _CROWD_STEP * max(0, _MAX_CROWD - crowd)
        if table.phase is Phase.OPEN:
            rank += _OPEN
        score = "" if table.settings.private else rank
        await self._link.run(_POST, keys, table.match, stamp(table), score, len(staying))

    async def settle(
        self, table: Table, former: list[str], rerate: Rerate, *, announce: bool
    ) -> bool:
        """Count a finished match. That happens only once: returns whether it was this time.

        With `announce`, its result waits in a stream until it has been published.
        """
        players = _players(table)
        everyone = list(dict.fromkeys(players + former))
        keys = [*_table_keys(table), _RESULTS]
        keys += [key for player in everyone for key in _keys(player)]
        head: list[bytes | str | int] = [table.match, stamp(table), table.settings.format]
        settled_ms = self._settled_ms if table.games else UNPLAYED_SECONDS * 1000
        head += [settled_ms, int(announce and bool(table.games))]
        while True:  # until no other match changes one of the ratings in the meantime
            changes = await self._rerate(table, rerate) if table.rated else {}
            words: list[bytes | int] = []
            for player in everyone:
                played = player in players and bool(table.games)
                words += [int(played), *changes.get(player, (b"", b""))]
            done = await self._link.run(_SETTLE, keys, *head, *words)
            if done >= 0:
                return bool(done)

    async def _rerate(self, table: Table, rerate: Rerate) -> dict[str, tuple[bytes, bytes]]:
        players = [seat.player for seat in table.seats]
        hget, format_name = self._link.redis.hget, table.settings.format
        old = [await hget(_keys(player)[2], format_name) or b"" for player in players]
        winner = table.result.winner if table.result else None
        changes = {}
        for seat, player in enumerate(players):
            score = 0.5 if winner is None else float(winner == seat)
            new = rerate(_rating(old[seat]), [(_rating(old[1 - seat]), score)])
            changes[player] = (old[seat], stamp(new))
        return changes

    async def _tables(self, matches: Sequence[bytes]) -> list[Table]:
        found = await self._link.redis.hmget(_TABLES, matches) if matches else []
        return [unstamp(data, Table) for data in found if data]

    async def listed(self) -> list[Table]:
        """Open tables come first, and then the newest."""
        waiting, begun = await self._link.run(_LISTED_MATCHES, [_LISTED])
        waiting = waiting[: MAX_LISTED - min(len(begun), KEPT_FOR_BEGUN)]
        tables = await self._tables((waiting + begun)[:MAX_LISTED])
        return sorted(tables, key=lambda table: (table.phase is not Phase.OPEN, -table.created))

    async def unfinished(self) -> list[Table]:
        """Private ones too."""
        return [unstamp(data, Table) async for _, data in self._link.redis.hscan_iter(_TABLES)]

    async def playing(self, player: str) -> list[Table]:
        return await self._tables(sorted(await self._link.redis.smembers(_keys(player)[0])))

    async def count_playing(self, player: str) -> int:
        return int(await self._link.redis.scard(_keys(player)[0]))

    async def history(self, player: str) -> list[Table]:
        found = await self._link.redis.lrange(_keys(player)[1], 0, -1)
        return [unstamp(data, Table) for data in found]

    async def ratings(self, player: str) -> dict[str, Rating]:
        found = await self._link.redis.hgetall(_keys(player)[2])
        return {format_name.decode(): _rating(data) for format_name, data in found.items()}

    async def unsent_results(self) -> list[tuple[bytes, Table]]:
        found = await self._link.redis.xrange(_RESULTS, count=100)
        return [(ref, unstamp(fields[b"table"], Table)) for ref, fields in found]

    async def results_sent(self, refs: list[bytes]) -> None:
        await self._link.redis.xdel(_RESULTS, *refs)

    async def take_turn(self, duty: str, node: str, seconds: float) -> bool:
        """Whether this node is the one that does a chore, for the next `seconds`."""
        return bool(await self._link.run(_TAKE_TURN, [LOBBY + duty], node, int(seconds * 1000)))
