"""Retained MQTT messages that have yet to reach the broker. Only each topic's latest is kept."""

from collections.abc import Mapping

from apnap.service.storage.link import LOBBY, Link
from apnap.service.storage.versions import stamp, unstamp

_BULLETINS = LOBBY + "bulletins"
AT_ONCE = 100

_POST = "redis.call('HSET', KEYS[1], unpack(ARGV))"
_SENT = """
if redis.call('HGET', KEYS[1], ARGV[1]) == ARGV[2] then redis.call('HDEL', KEYS[1], ARGV[1]) end
"""


class Bulletins:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def post(self, payloads: Mapping[str, bytes]) -> None:
        for topic, payload in payloads.items():
            await self._link.run(_POST, [_BULLETINS], topic, stamp(payload))

    async def unsent(self) -> dict[str, bytes]:
        """Some of them, by topic."""
        found = await self._link.redis.hrandfield(_BULLETINS, AT_ONCE, withvalues=True)
        pairs = zip(found[::2], found[1::2], strict=True)
        return {topic.decode(): unstamp(data, bytes) for topic, data in pairs}

    async def sent(self, topic: str, payload: bytes) -> None:
        """A later one for the topic stays."""
        await self._link.run(_SENT, [_BULLETINS], topic, stamp(payload))
