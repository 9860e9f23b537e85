"""Identities and their saved decks. An identity is found by the hash of its token."""

from apnap.service.accounts.tokens import hashed, same
from apnap.service.cluster.commands import Person
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.versions import VERSION, check_version, stamp, unstamp
from apnap_protocol.messages import Code, DeckEntry

MAX_SAVED_DECKS = 100
MAX_SAVED_BYTES = 2**20
KEEP_SECONDS = 400 * 86_400
"""Since an identity's last visit."""
KEEP_BOT_SECONDS = 30 * 86_400

_SAVE = """
redis.call('HSET', KEYS[1], 'version', ARGV[5], 'token', ARGV[1], 'name', ARGV[2], 'bot', ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
redis.call('EXPIRE', KEYS[2], ARGV[4])
"""

_SAVE_DECK = """
local count, size = 1, #ARGV[2]
for _, title in ipairs(redis.call('HKEYS', KEYS[1])) do
  if title ~= ARGV[1] then count, size = count + 1, size + redis.call('HSTRLEN', KEYS[1], title) end
end
if count > ARGV[3] + 0 or size > ARGV[5] + 0 then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
return redis.call('EXPIRE', KEYS[1], ARGV[4])
"""


def player_id(token: str) -> str:
    return hashed(token)[:16]


def _keys(player: str) -> list[str]:
    return [f"apnap:{{{player}}}:identity", f"apnap:{{{player}}}:decks"]


class PlayerStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def find(self, token: str) -> Person:
        player = player_id(token)
        fields = await self._link.redis.hgetall(_keys(player)[0])
        if not same(hashed(token), fields.get(b"token", b"").decode()):
            raise Refused(Code.BAD_TOKEN, "this server does not know that identity's token")
        check_version(int(fields[b"version"]))
        if b"banned" in fields:
            raise Refused(Code.BANNED, "this identity has been banned")
        return Person(player, fields[b"name"].decode(), fields[b"bot"] == b"1")

    async def save(self, token: str, person: Person) -> None:
        keep = KEEP_BOT_SECONDS if person.bot else KEEP_SECONDS
        keys = _keys(person.player)
        fields = (hashed(token), person.name, int(person.bot))
        await self._link.run(_SAVE, keys, *fields, keep, VERSION)

    async def rename(self, person: Person) -> None:
        await self._link.redis.hset(_keys(person.player)[0], "name", person.name)

    async def set_banned(self, player: str, banned: bool) -> bool:
        """False if there is no such identity."""
        redis, key = self._link.redis, _keys(player)[0]
        if not await redis.exists(key):
            return False
        await (redis.hset(key, "banned", 1) if banned else redis.hdel(key, "banned"))
        return True

    async def decks(self, player: str) -> list[DeckEntry]:
        saved = await self._link.redis.hgetall(_keys(player)[1])
        return [
            DeckEntry(title.decode(), unstamp(text, str)) for title, text in sorted(saved.items())
        ]

    async def save_deck(self, player: str, title: str, text: str) -> None:
        limits = (MAX_SAVED_DECKS, KEEP_SECONDS, MAX_SAVED_BYTES)
        if not await self._link.run(_SAVE_DECK, _keys(player)[1:], title, stamp(text), *limits):
            most = f"{MAX_SAVED_DECKS} decks, of {MAX_SAVED_BYTES:,} bytes in all"
            raise Refused(Code.LIMIT, f"you can save at most {most}")

    async def delete_deck(self, player: str, title: str) -> None:
        await self._link.redis.hdel(_keys(player)[1], title)
