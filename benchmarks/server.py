"""One node's speed, traffic and memory: `python -m benchmarks.server [--matches N] [--think MS]`.

It starts a Redis that syncs each write and a node, as processes, and plays the bench deck with
`random` bots through the SDK. Figures cover the time after all matches have begun. Linux only.
With `--against PATH`, the build at that PYTHONPATH takes turns with this one, with its own SDK.
"""

import argparse
import asyncio
import contextlib
import gc
import json
import math
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from apnap.service.process import run
from apnap.sim.build import flavour
from apnap_sdk import Settings
from apnap_sdk.client import Client
from tests.support.stack import Redis, Server

DECISIONS_A_GAME = 90  # about
SPEED = "decisions per server CPU-second"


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
) -> dict[str, float]:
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
    return {
        "decisions a second": decisions / spent["time"],
        SPEED: decisions / spent["process_cpu_seconds_total"],
        "decisions per Redis CPU-second": decisions / spent["redis_cpu"],
        "decisions a game": statistics.mean(games or [0]),
        "bytes a decision, both players": spent["sent_bytes_total"] / decisions,
        "bytes a decision, to Redis": spent["redis_input"] / decisions,
        "p50 ms": cuts[49] * 1000,
        "p99 ms": cuts[98] * 1000,
        "node KiB a match": (end["kib"] - idle["kib"]) / matches,
        "Redis KiB a match, finished ones too": (end["redis_bytes"] - idle["redis_bytes"])
        / (1024 * (matches + len(games))),
    }


def one_round(options: argparse.Namespace) -> dict[str, float]:
    can_choose = "fast_passing" in Settings.__struct_fields__  # 0.1.0 always passes fast
    settings = Settings(fast_passing=not options.idle) if can_choose else Settings()
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(shutil.which("redis-server"), Path(folder, "redis")) as redis,
        Server(Path(folder, "node"), "--redis", redis.url, "--mqtt", options.mqtt) as server,
    ):
        think = options.think / 1000
        return run(measure(server, redis, options.matches, options.seconds, think, settings))


def round_on(path: str | None) -> dict[str, float]:
    command = [sys.executable, "-m", "benchmarks.server", *sys.argv[1:], "--one-round"]
    environment = os.environ | ({"PYTHONPATH": path} if path else {})
    figures: dict[str, float] = json.loads(subprocess.check_output(command, env=environment))
    return figures


def comparison(ratios: list[float]) -> str:
    """Rounds vary by more than builds do, so the ratio comes with its uncertainty."""
    logs = [math.log(ratio) for ratio in ratios]
    mean, error = statistics.mean(logs), 2 * statistics.stdev(logs) / math.sqrt(len(logs))
    low, middle, high = (math.exp(mean + off) for off in (-error, 0, error))
    return f"{SPEED}: {middle:.3f} times the other's ({low:.3f} to {high:.3f}, two standard errors)"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--think", type=float, default=0, help="mean milliseconds for a decision")
    parser.add_argument("--mqtt", metavar="URL", default="", help="a broker to publish to")
    parser.add_argument("--idle", action="store_true", help="no fast passing: count idle answers")
    parser.add_argument("--against", metavar="PATH")
    parser.add_argument("--rounds", type=int, default=1, help="a figure is the median round")
    parser.add_argument("--one-round", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.one_round:
        print(json.dumps(one_round(options)))
        return
    if options.against and not Path(options.against, "apnap").is_dir():
        parser.error(f"there is no apnap package in {options.against}")
    paths = [None, options.against] if options.against else [None]
    rounds = [[round_on(path) for path in paths] for _ in range(options.rounds)]
    print(f"{flavour()}, {options.matches} matches, {options.think:.0f} ms to think")
    for name in rounds[0][0]:
        builds = zip(*rounds, strict=True)
        medians = [statistics.median(each[name] for each in build) for build in builds]
        print(f"  {name:38}" + "".join(f"{median:12,.1f}" for median in medians))
    if options.against and len(rounds) > 1:
        print(comparison([ours[SPEED] / theirs[SPEED] for ours, theirs in rounds]))


if __name__ == "__main__":
    main()
