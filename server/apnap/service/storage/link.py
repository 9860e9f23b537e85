"""The connection to a Redis or a Redis Cluster."""

from typing import Any, Self, cast

from redis.asyncio import BlockingConnectionPool, Redis, RedisCluster
from redis.asyncio.connection import AbstractConnection, parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import MasterDownError, ReadOnlyError, RedisClusterException, RedisError

REDIS_ERRORS = (RedisError, RedisClusterException)
FAULTS = (*REDIS_ERRORS, OSError)
"""What a call may raise while Redis is away, loading, full or failing over."""
SCHEMES = ("redis", "rediss", "unix", "redis+cluster", "rediss+cluster")
TIMEOUT = 3.0
CONNECTIONS = 32
LOBBY = "apnap:{lobby}:"
"""The prefix of the keys that all matches share. Like a match's keys, they have one hash tag."""
BACKING_UP, CHANGED = LOBBY + "backup", LOBBY + "backup:changed"
"""While the first exists, each script on the lobby adds its keys to the set at the second."""
RESTORING = LOBBY + "restoring"
"""Exists from the start of a restore until it is whole."""

_NOTE_CHANGES = f"""
if redis.call('EXISTS', '{BACKING_UP}') == 1 then
  for _, key in ipairs(KEYS) do redis.call('SADD', '{CHANGED}', key) end
  redis.call('PEXPIRE', '{CHANGED}', redis.call('PTTL', '{BACKING_UP}'))
end
"""


class _Primary(Redis):
    """Follows its address. A demoted primary keeps its connections open, and refuses writes."""

    async def execute_command(self, *words: Any, **options: Any) -> Any:
        execute: Any = super().execute_command
        pool: Any = self.connection_pool
        try:
            return await execute(*words, **options)
        except (ReadOnlyError, MasterDownError):
            await pool.update_active_connections_for_reconnect()
            await pool.disconnect(inuse_connections=False)
            return await execute(*words, **options)  # nothing was written


class Link:
    """`redis+cluster://` and `rediss+cluster://` name any one node of a cluster.

    Nothing that may have run is retried unseen: callers retry what is idempotent.
    """

    def __init__(self, url: str) -> None:
        scheme, _, rest = url.partition("://")
        if scheme not in SCHEMES:
            raise RedisError(f"a URL starts with one of {', '.join(s + '://' for s in SCHEMES)}")
        url = f"{scheme.removesuffix('+cluster')}://{rest}"
        try:
            parse_url(url)
        except ValueError as error:
            raise RedisError(f"the URL is malformed: {error}") from None
        self.clustered = scheme.endswith("+cluster")
        options: dict[str, Any] = {
            "socket_timeout": TIMEOUT,
            "socket_connect_timeout": TIMEOUT,
            "retry": Retry(NoBackoff(), 0),
            "protocol": 2,
        }
        self.redis: Any
        if self.clustered:
            self.redis = RedisCluster.from_url(url, max_connections=4096, **options)
        else:
            pool = BlockingConnectionPool.from_url(
                url, max_connections=CONNECTIONS, timeout=TIMEOUT * 2, **options
            )
            self.redis = _Primary.from_pool(pool)
        self._scripts: dict[str, Any] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def run(self, script: str, keys: list[str], *arguments: bytes | str | float) -> Any:
        """Whatever changes several of the lobby's keys together must be a script that names them
        in `keys`, or a backup could catch half of it."""
        if keys and keys[0].startswith(LOBBY):
            script = _NOTE_CHANGES + script
        if script not in self._scripts:
            self._scripts[script] = self.redis.register_script(script)
        return await self._scripts[script](keys, arguments)

    async def publish(self, channel: str, data: bytes) -> None:
        await self.redis.execute_command("SPUBLISH" if self.clustered else "PUBLISH", channel, data)

    async def subscribe(self, channel: str) -> AbstractConnection:
        """A connection of its own, whose responses are the channel's messages."""
        if self.clustered:
            await self.redis.initialize()
            node = self.redis.get_node_from_key(channel)
            connection = node.connection_class(**node.connection_kwargs)
        else:
            connection = self.redis.connection_pool.make_connection()
        try:
            await connection.send_command("SSUBSCRIBE" if self.clustered else "SUBSCRIBE", channel)
            await connection.read_response()
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        return cast(AbstractConnection, connection)

    async def close(self) -> None:
        await self.redis.aclose()


async def check(url: str) -> None:
    """Raises one of `REDIS_ERRORS` unless the URL leads to a Redis that a node can use."""
    async with Link(url) as link:
        info = await link.redis.info()
        if not link.clustered and info.get("cluster_enabled"):
            raise RedisError("it is a cluster, so its URL starts with redis+cluster://")
        if await link.run("return redis.call('EXISTS', KEYS[1])", [RESTORING]):
            raise RedisError("a restore into it has not finished: run `apnap admin restore` again")
        await (await link.subscribe("apnap:v1:check")).disconnect()
