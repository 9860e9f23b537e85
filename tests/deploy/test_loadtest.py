import asyncio
import json
import signal

import pytest

from apnap_sdk import mirror
from apnap_sdk.loadtest import Load, Results, run_load
from tests.support.stack import Redis, Server, eventually, free_port


@pytest.fixture(scope="module")
def server(program, tmp_path_factory):
    folder = tmp_path_factory.mktemp("load")
    with (
        Redis(program("redis-server"), folder / "redis") as redis,
        Server(folder / "node", "--redis", redis.url, "--lease", "1.5") as server,
    ):
        yield server


def test_percentiles():
    results = Results()
    for milliseconds in range(1, 201):
        results.add_decision(milliseconds / 1000)
    assert [results.latency_ms(rank) for rank in (50, 99, 100)] == [100, 198, 200]


def test_the_command_reports_totals_and_leaves_no_match_open(cli, server):
    result = cli("loadtest", "--url", server.url, "--matches=3", "--seconds=2", "--json")
    totals = json.loads(result.stdout)
    assert (result.exit_code, totals["errors"]) == (0, 0)
    assert 0 < totals["p50_ms"] <= totals["p99_ms"] <= totals["max_ms"]
    assert totals["matches_stopped"] == 3
    assert totals["views_checked"] == 2 * (totals["matches_finished"] + 3)


def test_what_stops_it_from_starting_is_a_clear_error(cli, server, tmp_path):
    absent = cli("loadtest", "--url", f"127.0.0.1:{free_port()}")
    assert absent.exit_code == 1 and "cannot reach" in absent.stderr
    (tmp_path / "deck.txt").write_text("60 Moss Bear")
    refused = cli("loadtest", "--url", server.url, "--deck", tmp_path / "deck.txt")
    assert refused.exit_code == 1 and "Moss Bear" in refused.stderr


async def test_a_wrong_mirror_is_an_error(server, monkeypatch):
    monkeypatch.setattr(mirror, "apply", lambda view, diff: None)
    results = await run_load(Load(server.url, matches=1, seconds=0.5))
    assert results.errors["a mirrored view differed from the server's"] >= 2


async def test_it_rides_out_a_restart(server):
    seen = []
    load = asyncio.create_task(run_load(Load(server.url, 3, seconds=4, think=0.01), seen.append))
    await eventually(lambda: seen and seen[-1].decisions)
    server.stop(signal.SIGKILL)
    await asyncio.to_thread(server.start)
    results = await load
    assert not results.errors
    assert results.reconnects >= 6 and results.matches_stopped == 3
