"""A player's own keys, and the saved decks among them."""

from apnap.service.refusals import Refused
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.versions import stamp, unstamp
from apnap_protocol.messages import Code, DeckEntry

MAX_SAVED_DECKS = 100
MAX_SAVED_BYTES = 2**20
KEEP_SECONDS = 400 * 86_400
"""Since a guest's last visit. An account is kept for good."""
KEEP_BOT_SECONDS = 30 * 86_400
ERASED = "Deleted player"
"""What is left of a player's name in others' matches."""

# An identity that has just been deleted gets no decks, and an account's never expire.
_SAVE_DECK = """
local life = redis.call('TTL', KEYS[2])
if life == -2 then return 1 end
local count, size = 1, #ARGV[2]
for _, title in ipairs(redis.call('HKEYS', KEYS[1])) do
  if title ~= ARGV[1] then count, size = count + 1, size + redis.call('HSTRLEN', KEYS[1], title) end
end
if count > ARGV[3] + 0 or size > ARGV[5] + 0 then return 0 end
redis.call('HSET', KEYS[1], ARGV[1], ARGV[2])
if life ~= -1 then redis.call('EXPIRE', KEYS[1], ARGV[4]) end
return 1
"""


def identity_key(player: str) -> str:
    return f"apnap:{{{player}}}:identity"


def decks_key(player: str) -> str:
    return f"apnap:{{{player}}}:decks"


def lobby_key(kind: str, player: str) -> str:
    """For what must change together with other players' keys."""
    return f"{LOBBY}{kind}:{player}"


def stored_size(title: str, text: str) -> int:
    """What `DeckStore.size` will give once this deck is saved."""
    return len(title.encode()) + len(stamp(text))


class DeckStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def decks(self, player: str) -> list[DeckEntry]:
        saved = await self._link.redis.hgetall(decks_key(player))
        return [
            DeckEntry(title.decode(), unstamp(text, str)) for title, text in sorted(saved.items())
        ]

    async def size(self, player: str, title: str) -> int:
        """The bytes that a deck takes, or 0 if there is none with that title."""
        size = await self._link.redis.hstrlen(decks_key(player), title)
        return len(title.encode()) + size if size else 0

    async def save(self, player: str, title: str, text: str) -> None:
        limits = (MAX_SAVED_DECKS, KEEP_SECONDS, MAX_SAVED_BYTES)
        keys = [decks_key(player), identity_key(player)]
        if not await self._link.run(_SAVE_DECK, keys, title, stamp(text), *limits):
            most = f"{MAX_SAVED_DECKS} decks, of {MAX_SAVED_BYTES:,} bytes in all"
            raise Refused(Code.LIMIT, f"you can save at most {most}")

    async def delete(self, player: str, title: str) -> bool:
        """False if there was none."""
        return bool(await self._link.redis.hdel(decks_key(player), title))
