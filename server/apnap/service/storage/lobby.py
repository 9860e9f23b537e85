"""The lobby's copy of each table, and what a finished match leaves: ratings, history, a result."""

import time
from collections.abc import Callable, Collection, Sequence

from msgspec.structs import replace

from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import ERASED, KEEP_SECONDS, lobby_key
from apnap.service.storage.ratings import ESTABLISHED, MAX_POINTS, graph_key, leaders_key
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.messages import Rating
from apnap_protocol.people import Point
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

# A player's traces are the stored matches that may have their name, by when each will be gone.
_TRACE = """
local function trace(key, match, ms)
  local now = redis.call('TIME')[1] * 1000
  redis.call('ZREMRANGEBYSCORE', key, 0, now)
  redis.call('ZADD', key, 'GT', now + ms, match)
  if redis.call('PTTL', key) < ms + 0 then redis.call('PEXPIRE', key, ms) end
end
"""

# Keys: tables, listed, settled, results, then eight for each player: their matches, history,
# ratings, graph, account, opponents, traces and leaderboard. Each has six arguments: their id if
# they played, their old and new rating, its point on the graph, its place, and their opponents.
_SETTLE = f"""{_TRACE}
if redis.call('EXISTS', KEYS[3]) == 1 then return 0 end
local match, summary, format = ARGV[1], ARGV[2], ARGV[3]
local players = (#KEYS - 4) / 8
for n = 0, players - 1 do
  local old = redis.call('HGET', KEYS[7 + 8 * n], format) or ''
  if ARGV[8 + 6 * n] ~= '' and old ~= ARGV[7 + 6 * n] then return -1 end
end
redis.call('SET', KEYS[3], 1, 'PX', ARGV[4])
redis.call('HDEL', KEYS[1], match)
redis.call('ZREM', KEYS[2], match)
if ARGV[5] == '1' then
  redis.call('XADD', KEYS[4], 'MAXLEN', '~', {MAX_UNSENT_RESULTS}, '*', 'table', summary)
end
for n = 0, players - 1 do
  local playing, history, ratings, graph, account, met, traces, leaders = unpack(KEYS, 5 + 8 * n)
  local player, _, rating, point, place, opponents = unpack(ARGV, 6 + 6 * n)
  local guest = redis.call('EXISTS', account) == 0
  local function keep(key)
    if guest then redis.call('EXPIRE', key, {KEEP_SECONDS}) else redis.call('PERSIST', key) end
  end
  redis.call('SREM', playing, match)
  if player ~= '' then
    redis.call('LPUSH', history, summary)
    redis.call('LTRIM', history, 0, {MAX_HISTORY - 1})
    keep(history)
    for other in string.gmatch(opponents, '%w+') do redis.call('SADD', met, other) end
    keep(met)
    trace(traces, match, ARGV[4])
  end
  if rating ~= '' then
    redis.call('HSET', ratings, format, rating)
    redis.call('RPUSH', graph, point)
    redis.call('LTRIM', graph, -{MAX_POINTS}, -1)
    keep(ratings)
    keep(graph)
    if place ~= '' and not guest then redis.call('ZADD', leaders, place, player) end
  end
end
return 1
"""

_REWRITE = """
local place = redis.call('LPOS', KEYS[1], ARGV[1])
if place then redis.call('LSET', KEYS[1], place, ARGV[2]) end
"""

_TAKE_TURN = """
if (redis.call('GET', KEYS[1]) or ARGV[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[1], 'PX', ARGV[2])
return 1
"""


def _keys(player: str) -> list[str]:
    return [lobby_key(kind, player) for kind in ("playing", "history", "ratings")]


def _table_keys(table: Table) -> list[str]:
    return [_TABLES, _LISTED, f"{LOBBY}settled:{table.match}"]


def _players(table: Table) -> list[str]:
    return list(dict.fromkeys(seat.player for seat in table.seats if seat.player))


def _without(players: Collection[str], table: Table) -> Table:
    """The title goes too, unless a tournament gave it, since one of them may have written it."""
    if not any(seat.player in players for seat in table.seats):
        return table
    seats = [
        replace(seat, name=ERASED, player="", account=False) if seat.player in players else seat
        for seat in table.seats
    ]
    title = table.settings.title if table.event else ""
    return replace(table, seats=seats, settings=replace(table.settings, title=title))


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
        table = _without(await self.erased_in(table), table)
        players, format_name = _players(table), table.settings.format
        everyone = list(dict.fromkeys(players + former))
        bots = {seat.player for seat in table.seats if seat.bot}
        keys = [*_table_keys(table), _RESULTS]
        for player in everyone:
            keys += [*_keys(player), graph_key(player, format_name)]
            keys += [lobby_key(kind, player) for kind in ("account", "met", "traces")]
            keys.append(leaders_key(format_name, bots=player in bots))
        settled_ms = self._settled_ms if table.games else UNPLAYED_SECONDS * 1000
        head = (format_name, settled_ms, int(announce and bool(table.games)))
        while True:  # until no other match changes one of the ratings in the meantime
            summary, changes = await self._rerate(table, rerate) if table.rated else (table, {})
            words: list[bytes | str | float] = []
            for player in everyone:
                words.append(player if player in players and table.games else "")
                words += changes.get(player, [""] * 4)
                words.append(" ".join(other for other in players if other != player))
            done = await self._link.run(_SETTLE, keys, table.match, stamp(summary), *head, *words)
            if done >= 0:
                return bool(done)

    async def _rerate(
        self, table: Table, rerate: Rerate
    ) -> tuple[Table, dict[str, list[bytes | str | float]]]:
        """The table with each seat's change of rating, and each player's arguments for it."""
        hget, format_name = self._link.redis.hget, table.settings.format
        old = [await hget(_keys(seat.player)[2], format_name) or b"" for seat in table.seats]
        winner = table.result.winner if table.result else None
        seats, changes = [], dict[str, list[bytes | str | float]]()
        for index, seat in enumerate(table.seats):
            score = 0.5 if winner is None else float(winner == index)
            before = _rating(old[index])
            new = rerate(before, [(_rating(old[1 - index]), score)])
            was, now = round(before.rating), round(new.rating)
            seats.append(replace(seat, rating=was, change=now - was))
            place = new.rating if new.matches >= ESTABLISHED else ""
            point = stamp(Point(int(time.time()), now))
            changes[seat.player] = [old[index], stamp(new), point, place]
        return replace(table, seats=seats), changes

    async def erased_in(self, table: Table) -> list[str]:
        """Those who left a match that went on without them, and have since been deleted."""
        left = [seat.player for seat in table.seats if seat.left and len(table.seats) > 2]
        return [each for each in left if await self._link.redis.exists(lobby_key("erased", each))]

    async def trace(self, player: str, match: str) -> None:
        """The player has said something there, and may never be in its result."""
        script = _TRACE + "trace(KEYS[1], ARGV[1], ARGV[2])"
        await self._link.run(script, [lobby_key("traces", player)], match, 2 * self._settled_ms)

    async def traces(self, player: str) -> set[str]:
        """The matches that may still be stored with the player's name in them."""
        found = await self._link.redis.zrange(lobby_key("traces", player), 0, -1)
        return {match.decode() for match in found} | {t.match for t in await self.history(player)}

    async def erase_from_histories(self, player: str) -> None:
        """Take a player out of their opponents' histories, and of any match that they have left."""
        redis = self._link.redis
        await redis.set(lobby_key("erased", player), 1, px=self._settled_ms)
        opponents = {other.decode() for other in await redis.smembers(lobby_key("met", player))}
        opponents.update(other for table in await self.history(player) for other in _players(table))
        for other in opponents - {player}:
            key = lobby_key("history", other)
            await redis.srem(lobby_key("met", other), player)
            for data in await redis.lrange(key, 0, -1):
                if player.encode() in data:
                    table = _without([player], unstamp(data, Table))
                    await self._link.run(_REWRITE, [key], data, stamp(table))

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
