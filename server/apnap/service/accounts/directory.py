"""Finding players by name or id, and saying who they are."""

import time
from collections.abc import Iterable

from msgspec.structs import replace

from apnap.service.accounts.names import folded, is_player_id
from apnap.service.accounts.online import Online
from apnap.service.accounts.registry import NAMES, Account, entry, name_range, players_in
from apnap.service.refusals import Refused, one_line
from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.players import identity_key, lobby_key
from apnap.service.storage.versions import unstamp
from apnap_protocol.messages import Code
from apnap_protocol.people import Someone

GUEST_DAYS = 7
"""For so long after a visit, a guest can be found by name."""
MAX_FOUND = 30
_DAY = 86_400


def today() -> int:
    return int(time.time() // _DAY)


def _guest_lists() -> list[str]:
    """One for each day, today's first, so that old entries expire with no sweeping."""
    return [f"{LOBBY}guests:{today() - ago}" for ago in range(GUEST_DAYS + 1)]


def public(who: Someone) -> Someone:
    return replace(who, muted=False, banned=False)


class Directory:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def describe(self, players: Iterable[str]) -> list[Someone]:
        """In the same order, as a moderator sees them. Those who have gone are left out."""
        players = list(dict.fromkeys(players))
        if not players:
            return []
        online, pipeline = await Online(self._link).among(players), self._link.redis.pipeline(False)
        for player in players:
            pipeline.hmget(identity_key(player), "name", "bot", "moderator", "muted", "banned")
            pipeline.get(lobby_key("account", player))
        replies, found = await pipeline.execute(), []
        for player, (name, *flags), data in zip(players, replies[::2], replies[1::2], strict=True):
            if name is not None:
                bot, *standing = (flag == b"1" for flag in flags)
                account = unstamp(data, Account) if data else None
                name = account.name if account else name.decode()
                who = Someone(player, name, bool(account), bot, player in online, *standing)
                found.append(
                    await self._under(account.owner, who) if account and account.owner else who
                )
        return found

    async def _under(self, owner: str, bot: Someone) -> Someone:
        """An owner's sanctions cover their bots."""
        muted, banned = await self._link.redis.hmget(identity_key(owner), "muted", "banned")
        return replace(bot, muted=bot.muted or bool(muted), banned=bot.banned or bool(banned))

    async def resolve(self, who: str) -> Someone:
        """By id, or else by an account's name, or else by the name of just one recent guest."""
        who = one_line(who)
        found = await self.describe([who] if is_player_id(who) else [])
        found = found or await self._listed([NAMES], who, whole=True)
        found = found or await self._listed(_guest_lists(), who, whole=True)
        if not found:
            raise Refused(Code.NOT_FOUND, f"there is no player {who}")
        if len(found) > 1:
            ids = ", ".join(each.player for each in found)
            raise Refused(Code.CONFLICT, f"several guests are called {who}: give one of {ids}")
        return found[0]

    async def search(self, text: str) -> list[Someone]:
        """Whoever has this id, or a name that starts so: accounts, and then recent guests."""
        text = one_line(text)
        found = await self.describe([text] if is_player_id(text) else [])
        for lists in ([NAMES], _guest_lists()):
            found += await self._listed(lists, text, whole=False)
        return list({who.player: who for who in found}.values())

    async def _listed(self, lists: list[str], text: str, *, whole: bool) -> list[Someone]:
        pipeline = self._link.redis.pipeline(False)
        for key in lists:
            pipeline.zrangebylex(key, *name_range(text, whole=whole), 0, MAX_FOUND)
        entries = [each for some in await pipeline.execute() for each in some]
        still = str.__eq__ if whole else str.startswith  # a guest may have changed names since
        found = await self.describe(players_in(entries))
        return [who for who in found if still(folded(who.name), folded(text))][:MAX_FOUND]

    async def note_guests(self, names: dict[str, str]) -> None:
        """These players are here today, under these names."""
        if names:
            key, pipeline = _guest_lists()[0], self._link.redis.pipeline(False)
            pipeline.zadd(key, {entry(name, player): 0 for player, name in names.items()})
            pipeline.expireat(key, (today() + GUEST_DAYS + 1) * _DAY)
            await pipeline.execute()

    async def forget_guest(self, player: str) -> None:
        for key in _guest_lists():
            async for found, _ in self._link.redis.zscan_iter(key, f"*\n{player}", 1000):
                await self._link.redis.zrem(key, found)
