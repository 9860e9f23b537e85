"""One node's speed, traffic and memory: `python -m benchmarks.server [--matches N] [--think MS]`.

It starts a Redis that syncs each write and a node, as processes, and plays the bench deck with
`random` bots through the SDK. Figures cover the time after all matches have begun. Linux only.
"""

import argparse
import asyncio
import contextlib
import gc
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from apnap.service.process import run
from apnap.sim.build import flavour
from apnap_sdk import Settings
from apnap_sdk.client import Client
from tests.support.stack import Redis, Server

DECISIONS_A_GAME = 90  # about


def resident_kib(server: Server) -> int:
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.split("VmRSS:")[1].split()[0])


def reading(server: Server, redis: Redis) -> dict[str, float]:
    with redis.client() as client:
        info = client.info()
    return server.metrics() | {
        "redis_cpu": info["used_cpu_sys"] + info["used_cpu_user"],
        "redis_bytes": info["used_memory"],
        "redis_input": info["total_net_input_bytes"],
        "kib": resident_kib(server),
        "time": time.monotonic(),
    }


async def measure(
    server: Server, redis: Redis, matches: int, seconds: float, think: float, settings: Settings
) -> None:
    latencies: list[float] = []
    games: list[int] = []
    begun, gate = asyncio.Semaphore(0), asyncio.Semaphore(20)

    async def table(head_start: int) -> None:
        """At a human pace, a match first hurries to a random point, so the sample has all ages."""
        answers = 0

        def delay() -> float:
            return 0 if answers < head_start else random.uniform(0.5, 1.5) * think

        def timed(latency: float) -> None:
            nonlocal answers
            answers += 1
            latencies.append(latency)
            if answers == head_start:
                begun.release()
                gate.release()

        await gate.acquire()
        async with Client(server.url) as first, Client(server.url) as second:
            while True:
                before = answers
                await second.join((await first.create("bench", settings)).match, "bench")
                pause = delay if think else None
                await asyncio.gather(*[c.play("random", pause, timed) for c in (first, second)])
                games.append(answers - before)

    idle = reading(server, redis)
    starts = [random.randint(1, DECISIONS_A_GAME if think else 1) for _ in range(matches)]
    tables = [asyncio.create_task(table(start)) for start in starts]
    for _ in tables:
        await begun.acquire()
    gc.collect()
    gc.disable()  # the bots' own pauses would be counted as the server's
    await asyncio.sleep(2 * think)
    latencies.clear()
    start = reading(server, redis)
    await asyncio.sleep(seconds)
    cuts = statistics.quantiles(latencies, n=100)
    end = reading(server, redis)
    for task in tables:
        task.cancel()
    for task in tables:
        with contextlib.suppress(asyncio.CancelledError):
            await task
    spent = {name: end[name] - start[name] for name in end}
    decisions = spent["decisions_total"]
    print(f"{flavour()}, {matches} matches, {think * 1000:.0f} ms to think, {seconds:.0f} s")
    for name, value in {
        "decisions a second": decisions / spent["time"],
        "decisions per server CPU-second": decisions / spent["process_cpu_seconds_total"],
        "decisions per Redis CPU-second": decisions / spent["redis_cpu"],
        "decisions a game": statistics.mean(games or [0]),
        "bytes a decision, both players": spent["sent_bytes_total"] / decisions,
        "bytes a decision, to Redis": spent["redis_input"] / decisions,
        "p50 ms": cuts[49] * 1000,
        "p99 ms": cuts[98] * 1000,
        "node KiB a match": (end["kib"] - idle["kib"]) / matches,
        "Redis KiB a match, finished ones too": (end["redis_bytes"] - idle["redis_bytes"])
        / (1024 * (matches + len(games))),
    }.items():
        print(f"  {name}: {value:,.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--think", type=float, default=0, help="mean milliseconds for a decision")
    parser.add_argument("--mqtt", metavar="URL", default="", help="a broker to publish to")
    parser.add_argument("--idle", action="store_true", help="no fast passing: count idle answers")
    options = parser.parse_args()
    settings = Settings(fast_passing=not options.idle)
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(shutil.which("redis-server"), Path(folder, "redis")) as redis,
        Server(Path(folder, "node"), "--redis", redis.url, "--mqtt", options.mqtt) as server,
    ):
        run(
            measure(server, redis, options.matches, options.seconds, options.think / 1000, settings)
        )


if __name__ == "__main__":
    main()
