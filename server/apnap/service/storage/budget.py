"""How full Redis is, and how much each address has added to it today."""

from typing import Any

from apnap.service.storage.link import LOBBY, Link

DAY_SECONDS = 86_400
SHARE_OF_MAXMEMORY = 0.8
SHARE_OF_MACHINE = 0.5
"""The default budget, where Redis has a `maxmemory` and where it has none."""

_SPEND = f"""
local spent = redis.call('GET', KEYS[1])
local total = math.max(0, (spent or 0) + ARGV[1])
if ARGV[1] + 0 > 0 and total > ARGV[2] + 0 then return 0 end
if total == 0 then redis.call('DEL', KEYS[1])
elseif spent then redis.call('SET', KEYS[1], total, 'KEEPTTL')
else redis.call('SET', KEYS[1], total, 'EX', {DAY_SECONDS}) end
return 1
"""


def _fullness(memory: dict[str, Any], budget: int) -> float:
    if memory["maxmemory"]:
        ceiling = SHARE_OF_MAXMEMORY * memory["maxmemory"]
        most = min(budget or ceiling, ceiling)
    else:  # a managed Redis may not say how big its machine is
        most = budget or SHARE_OF_MACHINE * memory.get("total_system_memory", 0)
    return memory["used_memory"] / most if most else 0.0


class BudgetStore:
    def __init__(self, link: Link) -> None:
        self._link = link

    async def fullness(self, budget: int) -> float:
        """The share of its budget that the fullest primary uses. 0 asks for the default budget."""
        redis = self._link.redis
        if not self._link.clustered:
            return _fullness(await redis.info("memory"), budget)
        await redis.initialize()
        shards = [await redis.info("memory", target_nodes=node) for node in redis.get_primaries()]
        return max(_fullness(memory, budget) for memory in shards)

    async def spend(self, account: str, size: int, most: int) -> bool:
        """False, and nothing counted, if that would pass `most` in a day. A refund is negative."""
        return bool(await self._link.run(_SPEND, [f"{LOBBY}spent:{account}"], size, most))
