"""Identities and their saved decks. An identity is found by the hash of its token."""

from apnap.service.matches.commands import Person
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.tokens import hashed, same
from apnap_protocol.messages import Code, DeckEntry

MAX_SAVED_DECKS = 100
KEEP_SECONDS = 400 * 86_400
"""Since an identity's last visit."""
KEEP_BOT_SECONDS = 30 * 86_400

_SAVE = """
redis.call('HSET', KEYS[1], 'version', 1, 'token', ARGV[1], 'name', ARGV[2], 'bot', ARGV[3])
redis.call('EXPIRE', KEYS[1], ARGV[4])
redis.call('EXPIRE', KEYS[2], ARGV[4])
"""

_SAVE_DECK = """
if redis.call('HEXISTS', KEYS[1], ARGV[1]) == 0 and redis.call('HLEN', KEYS[1]) >= ARGV[3] + 0 then
  return 0
end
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
        if b"banned" in fields:
            raise Refused(Code.BANNED, "this identity has been banned")
        return Person(player, fields[b"name"].decode(), fields[b"bot"] == b"1")

    async def save(self, token: str, person: Person) -> None:
        keep = KEEP_BOT_SECONDS if person.bot else KEEP_SECONDS
        keys = _keys(person.player)
        await self._link.run(_SAVE, keys, hashed(token), person.name, int(person.bot), keep)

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
        return [DeckEntry(title.decode(), text.decode()) for title, text in sorted(saved.items())]

    async def save_deck(self, player: str, title: str, text: str) -> None:
        keys = _keys(player)[1:]
        if not await self._link.run(_SAVE_DECK, keys, title, text, MAX_SAVED_DECKS, KEEP_SECONDS):
            raise Refused(Code.LIMIT, f"you can save at most {MAX_SAVED_DECKS} decks")

    async def delete_deck(self, player: str, title: str) -> None:
        await self._link.redis.hdel(_keys(player)[1], title)
