"""A real Dask cluster on loopback, with a process for each worker."""

import os
import socket
import subprocess
import sys

import pytest
from distributed import Client, LocalCluster

from apnap.sim.deck_lab import cluster
from tests.support.card_records import scryfall, write_cards

# The first worker to reach turn 6 after the fuse is laid dies at once, in mid-game.
DOOMED = """
import os, signal
from pathlib import Path
from apnap_sdk.bots.chance import RandomBot

class Doomed(RandomBot):
    def choose(self, view, decision):
        if view.turn == 6:
            try:
                Path(__file__).with_name("fuse").unlink()
            except FileNotFoundError:
                pass
            else:
                os.kill(os.getpid(), signal.SIGKILL)
        return super().choose(view, decision)
"""


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    """Its address, and its two workers, which nothing restarts. One has two threads."""
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=0, **here) as local:
        url, folder = local.scheduler_address, tmp_path_factory.mktemp("workers")
        command = [sys.executable, "-m", "distributed.cli.dask_worker", url, "--host", "127.0.0.1"]
        command += ["--no-nanny", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        workers = [
            subprocess.Popen(
                [*command, "--nthreads", threads],
                cwd=folder,
                env={**os.environ, "PYTHONHASHSEED": threads},
            )
            for threads in "12"
        ]
        try:
            with Client(url) as client:
                client.wait_for_workers(2, timeout=120)
            yield url, workers
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_a_cluster_gives_the_same_result_though_a_worker_is_killed(simulate, scheduler, write):
    url, workers = scheduler
    cards = write_cards(write("cards.jsonl", ""), scryfall("Sky Bear", "Flying"))
    deck = write("mine.txt", "12 Forest\n12 Grizzly Bears\nSideboard\n4 Sky Bear")
    common = [deck, "bench", "--cards", cards, "--bots", f"{write('doomed.py', DOOMED)}:Doomed"]
    common += ["--best-of", 3, "--plan", 1, write("plan.txt", "+4 Sky Bear"), "--games", 10]
    expected = simulate(*common)
    write("fuse", "")
    assert simulate(*common, "--scheduler", url) == expected
    assert {worker.poll() for worker in workers} == {None, -9}


def test_a_worker_with_other_code_is_refused(cli, scheduler, monkeypatch):
    monkeypatch.setattr(cluster, "_code", lambda: "another")
    result = cli("simulate", "bench", "bench", "--games", 2, "--scheduler", scheduler[0])
    assert result.exit_code == 1 and "another version of Apnap" in result.stderr


def test_a_bot_that_the_workers_lack_is_named(cli, scheduler, write, monkeypatch):
    monkeypatch.syspath_prepend(write("only_here.py", DOOMED).parent)
    flags = ["--bots", "only_here:Doomed", "--games", 2, "--scheduler", scheduler[0]]
    result = cli("simulate", "bench", "bench", *flags)
    assert result.exit_code == 1 and "a worker cannot load the bot only_here" in result.stderr


def test_a_scheduler_that_is_not_there_is_named(cli, monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"tcp://127.0.0.1:{unheard.getsockname()[1]}"
        result = cli("simulate", "bench", "bench", "--scheduler", url)
    assert result.exit_code == 1 and f"no Dask scheduler answers at {url}" in result.stderr
