"""Accounts: identities that have a name to themselves, and a password or else an owner.

They are among the lobby's keys, so that a name and its account come and go at one instant, on a
cluster and in a backup too.
"""

from msgspec import Struct

from apnap.service.accounts.names import folded, looks
from apnap.service.refusals import Refused
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import lobby_key
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.messages import Code

MAX_BOTS = 10
NAMES = LOBBY + "names"
"""Each account's `entry`, in alphabetical order."""
_LOOKS = LOBBY + "looks"

# Keys, here and below: the account, the names, the looks, its owner's bots, and its owner.
# Arguments: the player, its entry, its record, the most bots or 0 if it has no owner, its looks.
_ADD = """
if redis.call('EXISTS', KEYS[1]) == 1 then return 'again' end
for n = 5, #ARGV do
  if redis.call('HEXISTS', KEYS[3], ARGV[n]) == 1 then return 'taken' end
end
if ARGV[4] ~= '0' then
  local full = redis.call('SCARD', KEYS[4]) >= ARGV[4] + 0
  if full or redis.call('EXISTS', KEYS[5]) == 0 then return 'full' end
  redis.call('SADD', KEYS[4], ARGV[1])
end
redis.call('SET', KEYS[1], ARGV[3])
redis.call('ZADD', KEYS[2], 0, ARGV[2])
for n = 5, #ARGV do redis.call('HSET', KEYS[3], ARGV[n], ARGV[1]) end
"""
_REMOVE = """
if redis.call('DEL', KEYS[1]) == 0 then return end
redis.call('ZREM', KEYS[2], ARGV[2])
redis.call('HDEL', KEYS[3], unpack(ARGV, 3))
redis.call('SREM', KEYS[4], ARGV[1])
"""
_SWAP = """
if redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
redis.call('SET', KEYS[1], ARGV[2])
return 1
"""


class Account(Struct, frozen=True):
    """`password` and `recovery` are hashes. `looks` are kept, since Unicode's data changes."""

    player: str
    name: str
    looks: list[str]
    created: int
    bot: bool = False
    owner: str = ""
    password: str = ""
    recovery: str = ""


def entry(name: str, player: str) -> str:
    """For an alphabetical index. No name has a newline, which sorts before all that they do."""
    return f"{folded(name)}\n{player}"


def name_range(text: str, *, whole: bool) -> tuple[bytes, bytes]:
    """The ends, as Redis takes them, of the entries whose names are `text` or start with it."""
    start = b"[" + folded(text).encode() + (b"\n" if whole else b"")
    return start, start + b"\xff"


def players_in(entries: list[bytes]) -> list[str]:
    return [each.rpartition(b"\n")[2].decode() for each in entries]


def name_taken(name: str) -> Refused:
    return Refused(Code.CONFLICT, f"an account has the name {name}, or one too like it")


def _keys(account: Account) -> list[str]:
    owners = [lobby_key(kind, account.owner) for kind in ("bots", "account")]
    return [lobby_key("account", account.player), NAMES, _LOOKS, *owners]


class Registry:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def get(self, player: str) -> Account | None:
        data = await self._link.redis.get(lobby_key("account", player))
        return None if data is None else unstamp(data, Account)

    async def named(self, name: str) -> Account | None:
        found = await self._link.redis.zrangebylex(NAMES, *name_range(name, whole=True), 0, 1)
        return await self.get(players_in(found)[0]) if found else None

    async def is_taken(self, name: str) -> bool:
        """Whether an account has this name, or one that looks like it."""
        return any(await self._link.redis.hmget(_LOOKS, looks(name)))

    async def bots_of(self, owner: str) -> list[str]:
        found = await self._link.redis.smembers(lobby_key("bots", owner))
        return sorted(bot.decode() for bot in found)

    async def add(self, account: Account) -> None:
        most = MAX_BOTS if account.owner else 0
        head = (account.player, entry(account.name, account.player), stamp(account), most)
        fault = await self._link.run(_ADD, _keys(account), *head, *account.looks)
        if fault == b"again":
            raise Refused(Code.CONFLICT, "you have an account already")
        if fault == b"taken":
            raise name_taken(account.name)
        if fault == b"full":
            raise Refused(Code.LIMIT, f"an account has at most {MAX_BOTS} bots")

    async def swap(self, old: Account, new: Account) -> bool:
        """False if it has changed since `old` was read, as when its code has just been used."""
        key = lobby_key("account", old.player)
        stored = await self._link.redis.get(key)
        if stored is None or unstamp(stored, Account) != old:
            return False
        return bool(await self._link.run(_SWAP, [key], stored, stamp(new)))

    async def remove(self, account: Account) -> None:
        head = (account.player, entry(account.name, account.player))
        await self._link.run(_REMOVE, _keys(account), *head, *account.looks)
