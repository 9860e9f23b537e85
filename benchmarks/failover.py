"""How long play stops when a node goes: `python -m benchmarks.failover [--matches N] [--think MS]`.

Two nodes with default settings share a Redis that syncs each write. One owns every match and has
every connection. Each match hurries to a random point, and with --think goes on at that pace for
a while. Then the node gets --signal, and each match's wait for an acknowledged answer is timed.
"""

import argparse
import asyncio
import random
import shutil
import signal
import statistics
import tempfile
import time
from pathlib import Path

from apnap.service.process import prepare_for_many_connections, run
from apnap.sim.build import flavour
from tests.support.duels import Duel
from tests.support.stack import Redis, Server

PACED_ANSWERS = 16


async def measure(
    owner: Server, survivor: Server, matches: int, think: float, stop: signal.Signals
) -> None:
    duels, gate = [Duel(seed) for seed in range(matches)], asyncio.Semaphore(20)

    async def begin(duel: Duel) -> None:
        async with gate:
            await duel.sit([owner, survivor], [owner, survivor])
            await duel.play(random.Random(duel.seed).randrange(100))
        for _ in range(PACED_ANSWERS if think else 0):
            await asyncio.sleep(random.uniform(0.5, 1.5) * think)
            await duel.play(1)

    async def resume(duel: Duel) -> float:
        await duel.play(2)  # the first may be stored just before the signal arrives
        return time.monotonic() - started

    await asyncio.gather(*map(begin, duels))
    before, started = survivor.metrics(), time.monotonic()
    owner.send(stop)
    waits = await asyncio.gather(*map(resume, duels))
    after = survivor.metrics()
    await asyncio.gather(*[duel.close() for duel in duels])
    spent = after["process_cpu_seconds_total"] - before["process_cpu_seconds_total"]
    print(f"{flavour()}, {matches} matches, {think * 1000:.0f} ms to think, {stop.name}")
    print(f"  median wait, s: {statistics.median(waits):.1f}")
    print(f"  longest wait, s: {max(waits):.1f}")
    print(f"  takeovers: {after['takeovers_total']:.0f}")
    print(f"  survivor's CPU ms a match: {1000 * spent / matches:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--signal", choices=["KILL", "STOP", "TERM"], default="KILL")
    parser.add_argument("--think", type=float, default=0, help="mean milliseconds for a decision")
    options = parser.parse_args()
    prepare_for_many_connections()
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(shutil.which("redis-server"), Path(folder, "redis")) as redis,
        Server(Path(folder, "owner"), "--redis", redis.url) as owner,
        Server(Path(folder, "survivor"), "--redis", redis.url) as survivor,
    ):
        stop = signal.Signals[f"SIG{options.signal}"]
        run(measure(owner, survivor, options.matches, options.think / 1000, stop))


if __name__ == "__main__":
    main()
