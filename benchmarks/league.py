"""A whole event under faults: `python -m benchmarks.league [--bots N] [--rounds N] [--cut N]`.

SDK bots on two nodes draft the built-in cube, and play Swiss rounds and a cut. In the draft, and
again between rounds, the tournament's node is killed, and then Redis. Every pick that a bot saw
acknowledged, and every result that it saw, is then compared with what the server kept.
"""

import argparse
import shutil
import tempfile
import time
from pathlib import Path

from apnap.service.process import prepare_for_many_connections, run
from apnap.sim.build import flavour
from tests.support.league import League
from tests.support.stack import Redis, Server


async def measure(league: League, bots: int, rounds: int, cut: int) -> None:
    started = time.monotonic()
    state = await league.run(bots, rounds, cut)
    picks = sum(len(client.picks) for client in league.bots)
    print(f"{flavour()}, {bots} bots, {rounds} rounds and a top {cut}")
    print(f"  {picks} picks and {len(state.pairings)} results, each kept once")
    print(f"  {state.info.winner} won, after {time.monotonic() - started:.0f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=64, help="a multiple of 8")
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--cut", type=int, default=8)
    options = parser.parse_args()
    prepare_for_many_connections()
    with (
        tempfile.TemporaryDirectory() as folder,
        Redis(shutil.which("redis-server"), Path(folder, "redis")) as redis,
        Server(Path(folder, "one"), "--redis", redis.url) as one,
        Server(Path(folder, "other"), "--redis", redis.url) as other,
    ):
        league = League(redis, [one, other], say=print)
        run(measure(league, options.bots, options.rounds, options.cut))


if __name__ == "__main__":
    main()
