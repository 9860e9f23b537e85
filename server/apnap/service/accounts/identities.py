"""Who a player is, apart from how they prove it.

An identity has a random id, and any number of credentials, which come and go. A token is
`PLAYER.SECRET`, and only its hash is stored, as a field of the identity. A token with no dot is
from before there could be several: its identity's id is the start of its hash.
"""

import re
import secrets
import time
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from apnap.service.accounts.tokens import hashed, new_token, same
from apnap.service.cluster.commands import Person
from apnap.service.refusals import Refused
from apnap.service.storage.link import Link
from apnap.service.storage.players import KEEP_BOT_SECONDS, KEEP_SECONDS, decks_key, identity_key
from apnap.service.storage.versions import VERSION, check_version, stamp, unstamp
from apnap_protocol.messages import Code
from apnap_protocol.people import Device

MAX_CREDENTIALS = 100
Flag = Literal["banned", "muted", "moderator"]
_PREFIX = "credential:"
_SOLE_TOKEN = "token"
"""The field for the hash of a token with no dot."""

# Keys: the identity and its decks. Arguments: how long to keep them or 0 for good, a field that
# must still be there or nothing, and then fields and values.
_SAVE = """
if ARGV[2] ~= '' and redis.call('HEXISTS', KEYS[1], ARGV[2]) == 0 then return end
redis.call('HSET', KEYS[1], unpack(ARGV, 3))
for _, key in ipairs(KEYS) do
  if ARGV[1] == '0' then redis.call('PERSIST', key) else redis.call('EXPIRE', key, ARGV[1]) end
end
"""

_SET = """
if redis.call('EXISTS', KEYS[1]) == 0 then return 0 end
redis.call(ARGV[2] and 'HSET' or 'HDEL', KEYS[1], unpack(ARGV))
return 1
"""

_REVOKE_OTHERS = f"""
local fields = redis.call('HGETALL', KEYS[1])
for n = 1, #fields, 2 do
  local name = fields[n]
  local digest = name == '{_SOLE_TOKEN}' and fields[n + 1] or name:match('^{_PREFIX}(.*)')
  if digest and digest ~= ARGV[1] then redis.call('HDEL', KEYS[1], name) end
end
"""


class Credential(Struct, frozen=True):
    """`id` is the token's hash, which lets nobody in. `label` says what it was made for."""

    id: str
    label: str = ""
    created: int = 0  # Unix seconds, or 0 if unknown
    used: int = 0

    @property
    def public_id(self) -> str:
        return hashed(self.id)[:12]


class Identity(Struct, frozen=True):
    name: str
    bot: bool
    muted: bool


def new_player() -> str:
    """A public id for a new identity."""
    return secrets.token_hex(8)


def player_of(token: str) -> str:
    """The identity that a token claims to be of. Only `Identities.check` says whether it is."""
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
        fields = ("version", VERSION, "name", person.name, "bot", int(person.bot), *credential)
        await self._save(person, "", *fields)
        return token

    async def check(self, player: str, credential: str) -> Identity:
        """Raises `Refused` for an unknown or revoked token's hash, and for a banned identity."""
        fields = (_PREFIX + credential, _SOLE_TOKEN, "version", "banned", "name", "bot", "muted")
        found = await self._link.redis.hmget(identity_key(player), fields)
        stored, sole, version, banned, name, bot, muted = found
        if stored is None and not same(credential, (sole or b"").decode()):
            raise Refused(Code.BAD_TOKEN, "that session has ended, or this server never knew it")
        check_version(int(version))
        if banned is not None:
            raise Refused(Code.BANNED, "this identity has been banned")
        return Identity(name.decode(), bot == b"1", muted is not None)

    async def visit(self, person: Person, credential: str = "", label: str = "") -> None:
        """Keep the identity for its full time from now. An account's session is marked as used."""
        field = _PREFIX + credential
        key, redis = identity_key(person.player), self._link.redis
        if person.account and (stored := await redis.hget(key, field)):
            old = unstamp(stored, Credential)
            new = replace(old, label=label or old.label, used=int(time.time()))
            await self._save(person, field, field, stamp(new))
        else:
            await self._save(person, "version", "name", person.name)

    async def rename(self, player: str, name: str) -> None:
        await self._set(player, "name", name)

    async def set_flag(self, player: str, flag: Flag, *, on: bool) -> None:
        await (self._set(player, flag, 1) if on else self._set(player, flag))

    async def add_token(self, player: str, label: str) -> str:
        """Another way in. Past the limit, the one that has gone unused for longest is revoked."""
        known = sorted(await self.credentials(player), key=lambda each: each.used or each.created)
        for stale in known[: 1 - MAX_CREDENTIALS]:
            await self.revoke(player, stale.id)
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

    async def revoke_others(self, player: str, credential: str) -> None:
        await self._link.run(_REVOKE_OTHERS, [identity_key(player)], credential)

    async def devices(self, player: str, current: str) -> list[Device]:
        """The credentials as their owner sees them."""
        return [
            Device(each.public_id, each.label, each.created, each.used, each.id == current)
            for each in await self.credentials(player)
        ]

    async def delete(self, player: str) -> None:
        await self._link.redis.delete(identity_key(player), decks_key(player))

    async def _save(self, person: Person, needed: str, *fields: str | bytes | int) -> None:
        keep = 0 if person.account else KEEP_BOT_SECONDS if person.bot else KEEP_SECONDS
        keys = [identity_key(person.player), decks_key(person.player)]
        await self._link.run(_SAVE, keys, keep, needed, *fields)

    async def _set(self, player: str, *field_and_value: str | bytes | int) -> bool:
        """With no value, the field is deleted. False if there is no such identity."""
        return bool(await self._link.run(_SET, [identity_key(player)], *field_and_value))
