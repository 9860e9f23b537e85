"""Who a player is, apart from how they prove it.

An identity has a random id, and any number of credentials, which come and go. A token is
`PLAYER.SECRET`, and only its hash is stored, as a field of the identity. A token with no dot is
from before there could be several: its identity's id is the start of its hash.
"""

import re
import secrets
import time

from msgspec import Struct

from apnap.service.accounts.tokens import hashed, new_token, same
from apnap.service.cluster.commands import Person
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.players import KEEP_BOT_SECONDS, KEEP_SECONDS, decks_key, identity_key
from apnap.service.storage.versions import VERSION, check_version, stamp, unstamp
from apnap_protocol.messages import Code

MAX_CREDENTIALS = 100
_PREFIX = "credential:"
_SOLE_TOKEN = "token"
"""The field for the hash of a token with no dot."""

# Arguments: how long to keep it, then fields and values.
_SAVE = """
redis.call('HSET', KEYS[1], unpack(ARGV, 2))
redis.call('EXPIRE', KEYS[1], ARGV[1])
redis.call('EXPIRE', KEYS[2], ARGV[1])
"""

_SET = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call(ARGV[2] and 'HSET' or 'HDEL', KEYS[1], unpack(ARGV))
return 1
"""


class Credential(Struct, frozen=True):
    """`id` is the token's hash, which lets nobody in. `label` says what it was made for."""

    id: str
    label: str = ""
    created: int = 0  # Unix seconds, or 0 if unknown


def new_player() -> str:
    """A public id for a new identity."""
    return secrets.token_hex(8)


def player_of(token: str) -> str:
    """The identity that a token claims to be of. Only `Identities.find` says whether it is."""
    named = re.match(r"([0-9a-f]{16})\.", token)
    return named[1] if named else hashed(token)[:16]


def _issue(player: str, label: str) -> tuple[str, list[str | bytes]]:
    """A new token, and the field and value that record it."""
    token = f"{player}.{new_token()}"
    credential = Credential(hashed(token), label, int(time.time()))
    return token, [_PREFIX + credential.id, stamp(credential)]


class Identities:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def create(self, person: Person) -> str:
        """Returns the new identity's first token."""
        token, credential = _issue(person.player, "")
        await self._save(person, "version", VERSION, "bot", int(person.bot), *credential)
        return token

    async def find(self, token: str) -> Person:
        """Raises `Refused` for an unknown or revoked token, and for a banned identity."""
        player, digest = player_of(token), hashed(token)
        fields = (_PREFIX + digest, _SOLE_TOKEN, "version", "banned", "name", "bot")
        found = await self._link.redis.hmget(identity_key(player), fields)
        credential, sole, version, banned, name, bot = found
        if credential is None and not same(digest, (sole or b"").decode()):
            raise Refused(Code.BAD_TOKEN, "this server does not know that identity's token")
        check_version(int(version))
        if banned is not None:
            raise Refused(Code.BANNED, "this identity has been banned")
        return Person(player, name.decode(), bot == b"1")

    async def visit(self, person: Person) -> None:
        """Store the name, and keep the identity for its full time from now."""
        await self._save(person)

    async def rename(self, person: Person) -> None:
        await self._set(person.player, "name", person.name)

    async def set_banned(self, player: str, *, banned: bool) -> bool:
        """False if there is no such identity."""
        return await (self._set(player, "banned", 1) if banned else self._set(player, "banned"))

    async def add_token(self, player: str, label: str) -> str:
        """Another way in to the same identity, as for a second device."""
        if len(await self.credentials(player)) >= MAX_CREDENTIALS:
            raise Refused(Code.LIMIT, f"an identity has at most {MAX_CREDENTIALS} credentials")
        token, credential = _issue(player, label)
        if not await self._set(player, *credential):
            raise Refused(Code.NOT_FOUND, f"there is no identity {player}")
        return token

    async def credentials(self, player: str) -> list[Credential]:
        """The oldest come first."""
        found = []
        for name, value in (await self._link.redis.hgetall(identity_key(player))).items():
            if name.decode() == _SOLE_TOKEN:
                found.append(Credential(value.decode()))
            elif name.decode().startswith(_PREFIX):
                found.append(unstamp(value, Credential))
        return sorted(found, key=lambda credential: credential.created)

    async def revoke(self, player: str, credential: str) -> None:
        """The token no longer lets anyone in. The identity keeps all else."""
        sole = await self._link.redis.hget(identity_key(player), _SOLE_TOKEN)
        field = _SOLE_TOKEN if sole == credential.encode() else _PREFIX + credential
        await self._set(player, field)

    async def _save(self, person: Person, *fields: str | bytes | int) -> None:
        keep = KEEP_BOT_SECONDS if person.bot else KEEP_SECONDS
        keys = [identity_key(person.player), decks_key(person.player)]
        await self._link.run(_SAVE, keys, keep, "name", person.name, *fields)

    async def _set(self, player: str, *field_and_value: str | bytes | int) -> bool:
        """With no value, the field is deleted. False if there is no such identity."""
        return bool(await self._link.run(_SET, [identity_key(player)], *field_and_value))
