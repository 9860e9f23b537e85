import asyncio
import json
import os
import signal

from tests.support.duels import field
from tests.support.stack import accepts, eventually


def workers(server):
    """The process of each node that has started, by the node's id."""
    lines = [json.loads(line) for line in server.output().splitlines() if line.startswith("{")]
    return {line["node"]: line["pid"] for line in lines if line["event"] == "serving"}


async def test_workers_share_a_port_and_a_dead_one_is_replaced(redis, start_node, new_duel):
    server = await start_node(redis, "--workers", 2, "--log-format", "json")
    await eventually(lambda: len(workers(server)) == 2)
    duels = [await new_duel().sit([server], [server]) for _ in range(4)]
    await asyncio.gather(*[duel.play(10) for duel in duels])

    def counts_everyone():
        found = server.metrics()
        return [found[name] for name in ("decisions_total", "connections", "nodes")] == [40, 8, 2]

    await eventually(lambda: all(counts_everyone() for _ in range(10)))
    owner = field(redis, duels[0].match, "owner").decode()
    before = server.metrics()
    os.kill(workers(server)[owner], signal.SIGKILL)
    await asyncio.gather(*[duel.play(10) for duel in duels])
    await eventually(lambda: len(workers(server)) == 3)
    await asyncio.sleep(1)  # the new worker has shared its figures
    after = server.metrics()
    counters = [name for name in before if name.endswith("_total") or "write_seconds" in name]
    assert [name for name in counters if after[name] < before[name]] == []
    await eventually(lambda: server.metrics()["decisions_total"] == 80)
    assert await asyncio.to_thread(server.stop) == 0
    await asyncio.to_thread(server.start)
    for duel in duels:
        await duel.play(10)
        await duel.audit()
    server.stop(signal.SIGKILL)  # its workers must not outlive it
    await eventually(lambda: not accepts(server.port))
