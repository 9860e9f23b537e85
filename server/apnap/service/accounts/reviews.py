"""Word to every node that a player has changed: a session has ended, a friend has asked, a ban.

It is a stream and not a letter, which could be lost: a node that was cut off catches up.
"""

from apnap.service.storage.link import LOBBY, Link

MAX_KEPT = 100_000
_AT_ONCE = 500
_KEY = LOBBY + "reviews"


class Reviews:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def ask(self, *subjects: str) -> None:
        """Each is a player's id, or one of the `looks` of a name that has just been taken."""
        for subject in subjects:
            await self._link.redis.xadd(_KEY, {"of": subject}, maxlen=MAX_KEPT)

    async def latest(self) -> bytes:
        found = await self._link.redis.xrevrange(_KEY, count=1)
        return bytes(found[0][0]) if found else b"0-0"

    async def since(self, last: bytes) -> tuple[set[str], bytes]:
        """All later subjects, so that a crowd's cannot delay a ban, and where to go on from."""
        subjects = set[str]()
        for _ in range(MAX_KEPT // _AT_ONCE):
            found = await self._link.redis.xrange(_KEY, b"(" + last, count=_AT_ONCE)
            subjects.update(fields[b"of"].decode() for _, fields in found)
            last = found[-1][0] if found else last
            if len(found) < _AT_ONCE:
                break
        return subjects, last
